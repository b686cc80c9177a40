package setup

import (
	"reflect"
	"slices"
	"strings"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/internal/table"
	"knockback/rules/scenario"
)

// OrderKeys are those of a character that tell a bot how to play them.
var OrderKeys = []string{"bot_level", "go_for", "guard", "get_to", "flee_when", "give_up_when"}

// ReadBotOrders reads the OrderKeys. It gives nil for the usual way.
func ReadBotOrders(t *table.Table, keys *form.Form) *table.Orders {
	choice := func(key, usual string, choices ...string) string {
		if chosen := keys.Choice(key, usual, choices...); chosen != usual {
			return chosen
		}
		return ""
	}
	plight := func(key string) table.Plight {
		return table.Plight(choice(key, "never", "never",
			string(table.Hurt), string(table.BadlyHurt), string(table.Alone)))
	}
	orders := table.Orders{
		Level: table.Level(choice("bot_level", "normal", string(table.Easy), "normal", string(table.Hard))),
		GoFor: keys.Name("go_for", ""), Guard: keys.Name("guard", ""), GetTo: readDestination(t, keys),
		FleeWhen: plight("flee_when"), GiveUpWhen: plight("give_up_when"),
	}
	if reflect.ValueOf(orders).IsZero() {
		return nil
	}
	return &orders
}

// readDestination only warns of cells off the map, as a sheet outlives the map that it was written for.
func readDestination(t *table.Table, keys *form.Form) (zone board.Zone) {
	items := keys.List("get_to")
	if len(items) == 0 {
		return nil
	}
	g := t.Board.Grid
	largest := grid.Grid{Hex: g.Hex, Columns: table.LongestSide, Rows: table.LongestSide}
	for _, room := range readZone(largest, keys, "get_to", items) {
		if g.Contains(room.To) {
			zone = append(zone, room)
		} else {
			keys.Warn("get_to", "%s is not all on this map, so it is ignored", room)
		}
	}
	return zone
}

// warnOfStrangers points out orders that name nobody.
func warnOfStrangers(t *table.Table, sheets []*form.Form) {
	for _, keys := range sheets {
		for _, key := range []string{"go_for", "guard"} {
			if name, given := keys.Node.Get(key); given && name.Text != "" && t.Named(name.Text) == nil &&
				!Expected(t, name.Text) {
				keys.Warn(key, "there is no character called %q; %s", name.Text, form.Offer(name.Text, t.Names()))
			}
		}
	}
}

// recastBotOrders follows a change of name, or with none forgets someone.
func recastBotOrders(t *table.Table, old, name string) {
	for _, c := range t.Counters {
		if !slices.ContainsFunc([]string{c.Ordered().GoFor, c.Ordered().Guard}, called(old)) {
			continue
		}
		orders, source := *c.Orders, *c.Source
		for key, named := range map[string]*string{"go_for": &orders.GoFor, "guard": &orders.Guard} {
			switch {
			case !strings.EqualFold(*named, old):
			case name == "":
				*named, source = "", source.Without(key)
			default:
				*named, source = name, source.With(key, scenario.NewWord(name))
			}
		}
		c.Orders, c.Source = &orders, &source
	}
}
