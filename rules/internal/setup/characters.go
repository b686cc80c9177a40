package setup

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/space"
	"knockback/rules/internal/words"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// readCharacters seats everyone. Numbered copies take the nearest cells that are free once the rest are down.
func readCharacters(t *table.Table, tables []*form.Form) {
	var copies []*table.Counter
	var sheets []*form.Form
	for _, keys := range tables {
		count := keys.Int("count", 1, 1, mostCharacters)
		if len(t.Seats)+count > mostCharacters {
			keys.Fault("count", "this takes the map over the limit of %d characters", mostCharacters)
			break
		}
		if count == 1 {
			sheets = append(sheets, keys)
			readCharacter(t, t.Seat(), keys)
			continue
		}
		for n := 1; n <= count; n++ {
			c := t.Seat()
			// Until they have a cell, they ride on themselves and take no room.
			c.Rides, copies = c.ID+1, append(copies, c)
			name := fmt.Sprint(keys.Name("name", "Agent"), " ", n)
			sheets = append(sheets, keys)
			readCharacter(t, c, keys.Again(keys.Node.Without("count").With("name", scenario.NewWord(name)), n > 1))
		}
	}
	for i, keys := range sheets {
		embark(t, t.Seats[i], keys)
	}
	for _, c := range copies {
		if !c.Aboard() {
			space.Dismount(t, c, c.Place())
		}
	}
}

// readCharacter fills in a new counter, and the system's sheet for it.
func readCharacter(t *table.Table, c *table.Counter, keys *form.Form) {
	keys.Need("name", `"Ember"`)
	readIdentity(t, c, keys)
	if keys.Bool("flying", false) {
		c.Become(table.Flying)
	}
	c.Hidden, c.Facing = keys.Bool("hidden", false), readFacing(t, keys)
	inside := keys.Name("aboard", "") != ""
	var at board.Place
	var onMap bool
	if !inside || keys.Has("at") {
		at, onMap = readAt(t, keys)
	}
	c.MoveTo(at)
	if inside {
		keys.Ignore("altitude")
		c.Rides = c.ID + 1
	}
	t.System.ReadSheet(c, keys)
	if onMap && !inside {
		checkPlace(t, c, keys)
	}
	keys.Close()
	t.Reseat()
}

// embark puts someone in the vehicle that they start aboard, if any.
func embark(t *table.Table, c *table.Counter, keys *form.Form) {
	name := keys.Name("aboard", "")
	if name == "" {
		return
	}
	var vehicles []string
	for _, other := range t.Counters {
		if other.Vehicle {
			vehicles = append(vehicles, other.Name)
		}
	}
	switch vehicle := t.Named(name); {
	case vehicle == nil || !vehicle.Vehicle:
		keys.Fault("aboard", "there is no vehicle called %q; %s", name, form.Offer(name, vehicles))
	case c.Vehicle || c.Shape.Extent() > 0:
		keys.Fault("aboard", "%s is too big to ride in %s", c.Name, vehicle.Name)
	case len(t.Passengers(vehicle)) >= t.System.SeatsIn(vehicle):
		keys.Fault("aboard", "%s has only %s", vehicle.Name, words.Plural(t.System.SeatsIn(vehicle), "seat"))
	default:
		t.Embark(c, vehicle)
	}
}

// readIdentity reads the keys that may also change in the middle of a battle.
func readIdentity(t *table.Table, c *table.Counter, keys *form.Form) {
	name := keys.Name("name", "")
	if other := t.Named(name); other != nil && other != c && name != "" {
		keys.Fault("name", "there is already a character called %s", other.Name)
	}
	c.Name, c.Side = name, t.SideCalled(keys.Name("side", table.UsualSide))
	for _, side := range t.Sides() {
		distance := levenshtein.ComputeDistance(strings.ToLower(side), strings.ToLower(c.Side))
		if side != c.Side && len(side) > 4 && len(c.Side) > 4 && distance <= 2 {
			keys.Warn("side", "%q is a side of its own, apart from %q", c.Side, side)
		}
	}
	warnOfCell(t, keys, name)
	c.Color = keys.Color("color")
	c.Emblem = readEmblem(keys)
	c.Player = keys.Choice("player", "person", "person", "bot")
	c.Orders = ReadBotOrders(t, keys)
	c.Portrait, c.Notes = keys.Text("portrait", ""), keys.Texts("notes")
	for _, skipped := range keys.Texts("skipped") {
		c.Notes = append(c.Notes, "Left out of the import: "+skipped)
	}
	c.Source = &keys.Node
}

func readEmblem(keys *form.Form) string {
	const guessed = "auto"
	choices := []string{guessed}
	for _, emblem := range view.Emblems() {
		choices = append(choices, string(emblem))
	}
	help := "The sign on the counter. Auto guesses it from the name and the sheet."
	keys.Label("emblem", form.Common("Emblem", help).Under(view.IdentityHeading).Wide(1))
	if emblem := keys.Choice("emblem", guessed, choices...); emblem != guessed {
		return emblem
	}
	return ""
}

// warnOfCell points out a name that a command could also take for a cell.
func warnOfCell(t *table.Table, keys *form.Form, name string) {
	if cell, err := grid.ParseCell(name); err == nil && t.Board.Grid.Contains(cell) {
		keys.Warn("name", "%s is also a cell of the map; in a command it is the name, so write cell:%s for the cell",
			name, cell)
	}
}

func checkPlace(t *table.Table, c *table.Counter, keys *form.Form) {
	body := c.Footprint()
	switch other := t.Occupant(body, c); {
	case other == nil || c.Rides > 0:
	case other.Shape == nil && c.Shape == nil:
		keys.Fault("at", "%s is already at %s", other.Name, c.At)
	default:
		keys.Fault("at", "at %s, %s and %s would overlap", c.At, c.Name, other.Name)
	}
	if t.TerrainOf(c)&board.Pit != 0 && !c.Is(table.Flying) {
		keys.Warn("at", "%s is a pit, so they start at the bottom of it", c.At)
	}
	switch {
	case t.Board.Fits(body):
	case c.Shape == nil:
		keys.Warn("at", "%s is filled by a wall, so there is no way out of it", c.At)
	case c.Rides > 0:
	case !t.Board.OnMap(body):
		keys.Fault("at", "at %s, part of %s is off the map", c.At, c.Name)
	default:
		keys.Warn("at", "at %s, %s runs through %s", c.At, t.WallName(t.Board.Piercing(body)[0]), c.Name)
	}
}
