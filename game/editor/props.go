package editor

import (
	"fmt"
	"slices"
	"strconv"

	"knockback/game/internal/phrase"
	"knockback/rules/grid"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// A stock is one of the ready-made props. Its mass is in kg and its height in cells. Strength is FASERIP's.
type stock struct {
	look, material          string
	mass, def, body, height int
	strength                string
}

var stocks = []stock{
	{"car", "steel", 1600, 3, 14, 1, "Good"},
	{"taxi", "steel", 1600, 3, 14, 1, "Good"},
	{"police car", "steel", 1600, 4, 14, 1, "Excellent"},
	{"van", "steel", 3200, 3, 15, 1, "Excellent"},
	{"bus", "steel", 12000, 4, 18, 2, "Excellent"},
	{"lorry", "steel", 12000, 5, 18, 2, "Remarkable"},
	{"motorbike", "steel", 200, 3, 9, 1, "Good"},
	{"boat", "wood", 200, 3, 6, 1, "Typical"},
	{"crate", "wood", 100, 3, 4, 1, "Poor"},
	{"barrel", "steel", 200, 4, 6, 1, "Good"},
	{"dumpster", "steel", 400, 6, 8, 1, "Excellent"},
	{"girder", "steel", 800, 9, 8, 1, "Remarkable"},
	{"tree", "wood", 1600, 5, 8, 4, "Good"},
	{"lamp post", "steel", 200, 5, 3, 3, "Good"},
	{"hydrant", "steel", 100, 8, 5, 1, "Excellent"},
	{"post box", "steel", 200, 6, 5, 1, "Excellent"},
	{"bench", "wood", 50, 3, 3, 1, "Poor"},
	{"kiosk", "wood", 400, 3, 6, 2, "Typical"},
	{"planter", "concrete", 200, 4, 3, 1, "Good"},
	{"boulder", "stone", 3200, 5, 13, 1, "Incredible"},
	{"statue", "stone", 1600, 5, 10, 2, "Remarkable"},
	{"pillar", "stone", 3200, 5, 9, 3, "Incredible"},
	{"desk", "wood", 50, 3, 4, 1, "Poor"},
	{"table", "wood", 50, 3, 3, 1, "Poor"},
	{"counter", "wood", 200, 4, 5, 1, "Typical"},
	{"shelves", "wood", 100, 3, 4, 1, "Poor"},
	{"sofa", "wood", 50, 2, 4, 1, "Poor"},
	{"piano", "wood", 400, 4, 7, 1, "Typical"},
	{"safe", "steel", 800, 10, 9, 1, "Incredible"},
	{"bullion", "steel", 800, 5, 10, 1, "Excellent"},
	{"machine", "steel", 400, 5, 6, 1, "Good"},
	{"console", "steel", 100, 4, 4, 1, "Typical"},
	{"tank", "steel", 1600, 6, 8, 2, "Excellent"},
	{"speaker", "wood", 50, 3, 3, 1, "Poor"},
	{"pylon", "steel", 800, 8, 6, 3, "Remarkable"},
	{"anchor", "steel", 200, 8, 4, 1, "Remarkable"},
}

// lengths are those of the long props, in cells.
var lengths = map[string]int{"car": 2, "taxi": 2, "police car": 2, "van": 3, "bus": 5, "lorry": 4, "girder": 3}

const lookKey, colorKey, plainLook = "look", "color", "plain"

// keys are those of an object, with the figures that the rules in play ask for.
func (s stock) keys(fields []view.Field) scenario.Node {
	keys := tableOf(lookKey, s.look, "material", s.material, "mass", strconv.Itoa(s.mass))
	if _, ranked := fieldOf(fields, "strength"); ranked {
		keys = keys.With("strength", scenario.NewWord(s.strength))
	} else {
		keys = keys.With("def", scenario.NewNumber(s.def)).With("body", scenario.NewNumber(s.body))
	}
	return keys.With("height", scenario.NewNumber(s.height))
}

// propKeys is the chosen prop, with any figures that the GM has put in place of its own.
func (e *Editor) propKeys() (usual, keys scenario.Node) {
	chosen := slices.IndexFunc(stocks, func(s stock) bool { return s.look == text(e.keys[Prop], lookKey) })
	usual = stocks[max(0, chosen)].keys(e.battle.Fields(scenario.NewTable(), "object"))
	if length, long := lengths[text(usual, lookKey)]; long {
		usual = usual.With(lengthKey, scenario.NewNumber(length))
	}
	keys = usual
	for _, item := range e.keys[Prop].Items {
		keys = keys.With(item.Key, item)
	}
	return usual, keys
}

func (e *Editor) propOptions() []Entry {
	look := view.Field{Key: lookKey, Holds: view.OneOf, Label: "Prop", Usual: stocks[0].look}
	for _, s := range stocks {
		look.Choices = append(look.Choices, s.look)
	}
	usual, keys := e.propKeys()
	fields := e.battle.Fields(keys, "object")
	var figures []string
	var entries []Entry
	for _, item := range usual.Without(lookKey).Without("material").Items {
		field, _ := fieldOf(fields, item.Key)
		field.Usual, field.Blank = item.Text, ""
		entry := e.option(field)
		entry.Spread, entry.Span = false, Columns/2
		figures, entries = append(figures, item.Key), append(entries, entry)
	}
	if facing, long := fieldOf(fields, facingKey); long && slices.Contains(figures, lengthKey) {
		facing.Usual, facing.Blank = "", "as the road"
		entry := e.option(facing)
		entry.Spread, entry.Span = false, Columns/2
		figures, entries = append(figures, facingKey), append(entries, entry)
	}
	return append(entries, e.option(look, append(figures, colorKey)...), e.colorOption(colorKey))
}

// blockLooks are what a block may be drawn as. A prop's look brings its figures, and a brush that goes straight.
func (e *Editor) blockLooks() []Entry {
	fields := e.battle.Fields(e.keys[Block], "wall")
	field, _ := fieldOf(fields, lookKey)
	field.Blank, field.Usual = "", plainLook
	others := slices.DeleteFunc(slices.Clone(field.Choices), foldsLike(plainLook))
	field.Choices = append([]string{plainLook}, others...)
	look := e.option(field)
	look.Set = func(chosen string) {
		keys := usualKeys()[Block].With(lookKey, scenario.NewWord(chosen))
		if i := slices.IndexFunc(stocks, func(s stock) bool { return s.look == chosen }); i >= 0 {
			keys = stocks[i].keys(fields).Without("mass").With(brushKey, scenario.NewWord(rectangle))
		}
		e.keys[Block], e.options, e.planned = keys, nil, nil
	}
	return []Entry{look, e.colorOption(colorKey)}
}

// propSection is a prop as a sketch shows it.
func propSection(keys scenario.Node, at grid.Cell) view.Section {
	metres, _ := metresIn(text(keys, lengthKey), view.Inches)
	return view.Section{
		Block: true, Cell: at, Look: text(keys, lookKey), Color: text(keys, colorKey),
		Behind: max(0, min(int(metres/metresToTheInch), longestSide)-1),
	}
}

// planProps puts a prop in each free cell of the trail. A press on one that is there already changes or moves it.
func (e *Editor) planProps(trail []grid.Inches) plan {
	m := e.here.Map
	if i, found := sectionAt(m, trail[0], 0); found && m.Sections[i].Mass > 0 && stands(m.Sections[i]) {
		return e.planObject(m.Sections[i], trail)
	}
	_, keys := e.propKeys()
	if propSection(keys, grid.Cell{}).Behind > 0 {
		return e.planLongProp(keys, trail)
	}
	if !dragged(trail) {
		trail = trail[:1]
	}
	name := phrase.Capital(text(keys, lookKey))
	p := plan{Sketch: Sketch{Label: name}}
	var places []grid.Place
	taken := map[int]map[grid.Cell]bool{}
	for _, c := range cellsAlong(m.Grid, trail) {
		at := e.landing(c)
		if taken[at.Altitude] == nil {
			taken[at.Altitude] = e.taken(at.Altitude, "")
		}
		if !taken[at.Altitude][c] {
			places, p.Sections = append(places, at), append(p.Sections, propSection(keys, c))
		}
	}
	if len(places) == 0 {
		return plan{carry: refusing("That cell is taken. A prop needs one to itself.")}
	}
	p.carry = func() error { return e.addProps(name, keys.Without(facingKey), places) }
	return p
}

func (e *Editor) addProps(name string, keys scenario.Node, places []grid.Place) error {
	written := e.scenario()
	objects, used := items(written, "object"), breakables(written)
	for _, who := range e.table.Characters {
		used[scenario.Fold(who.Name)] = true
	}
	for _, at := range places {
		free := name
		for n := 2; used[scenario.Fold(free)]; n++ {
			free = fmt.Sprint(name, " ", n)
		}
		used[scenario.Fold(free)] = true
		object := raised(tableOf("name", free, "at", at.Cell.String()), altitudeKey, at.Altitude)
		object.Items = append(object.Items, keys.Items...)
		objects = append(objects, object)
	}
	return e.revise(withItems(written, "object", objects))
}
