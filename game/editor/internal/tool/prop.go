package tool

import (
	"slices"

	"knockback/game/editor/internal/form"
	"knockback/game/editor/internal/geometry"
	"knockback/game/editor/internal/scene"
	"knockback/game/editor/internal/spell"
	"knockback/game/internal/node"
	"knockback/game/internal/phrase"
	"knockback/game/internal/sight"
	"knockback/rules/grid"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// A propTool puts down things to break and throw.
type propTool struct{ *settings }

func newPropTool(b *bench) propTool { return propTool{&settings{b, Prop, scenario.NewTable()}} }

// chosen is the chosen prop, with any figures that the GM has put in place of its own.
func (t propTool) chosen() (usual, keys scenario.Node) {
	chosen := slices.IndexFunc(stocks, func(s stock) bool { return s.look == t.setting(lookKey) })
	usual = stocks[max(0, chosen)].keys(t.scene.Battle().Fields(scenario.NewTable(), "object"))
	if length, long := lengths[node.Text(usual, lookKey)]; long {
		usual = usual.With(lengthKey, scenario.NewNumber(length))
	}
	keys = usual
	for _, item := range t.keys.Items {
		keys = keys.With(item.Key, item)
	}
	return usual, keys
}

func (t propTool) options() []form.Entry {
	look := view.Field{Key: lookKey, Holds: view.OneOf, Label: "Prop", Usual: stocks[0].look}
	for _, s := range stocks {
		look.Choices = append(look.Choices, s.look)
	}
	usual, keys := t.chosen()
	fields := t.scene.Battle().Fields(keys, "object")
	var figures []string
	var entries []form.Entry
	for _, item := range usual.Without(lookKey).Without("material").Items {
		field, _ := form.FieldOf(fields, item.Key)
		field.Usual, field.Blank = item.Text, ""
		figures, entries = append(figures, item.Key), append(entries, boxed(t.option(field)))
	}
	if facing, long := form.FieldOf(fields, facingKey); long && slices.Contains(figures, lengthKey) {
		facing.Usual, facing.Blank = "", "as the road"
		figures, entries = append(figures, facingKey), append(entries, boxed(t.option(facing)))
	}
	return append(entries, t.option(look, append(figures, colorKey)...), t.colorOption(colorKey))
}

// propSection is a prop as a sketch shows it.
func propSection(keys scenario.Node, at grid.Cell) view.Section {
	metres, _ := geometry.MetresIn(node.Text(keys, lengthKey), view.Inches)
	return view.Section{
		Block: true, Cell: at, Look: node.Text(keys, lookKey), Color: node.Text(keys, colorKey),
		Behind: max(0, min(int(metres/geometry.MetresToTheInch), geometry.LongestSide)-1),
	}
}

// plan puts a prop in each free cell of the trail. A press on one that is there already changes or moves it.
func (t propTool) plan(trail geometry.Trail) plan {
	m := t.here.Map
	if i, found := geometry.SectionAt(m, trail[0], 0); found && m.Sections[i].Mass > 0 && sight.Standing(m.Sections[i]) {
		return t.planChange(m.Sections[i], trail)
	}
	_, keys := t.chosen()
	if propSection(keys, grid.Cell{}).Behind > 0 {
		return t.planLong(keys, trail)
	}
	if !trail.Dragged() {
		trail = trail[:1]
	}
	name := phrase.Capital(node.Text(keys, lookKey))
	p := plan{Sketch: Sketch{Label: name}}
	var places []grid.Place
	taken := map[int]map[grid.Cell]bool{}
	for _, c := range trail.Cells(m.Grid) {
		at := t.here.Landing(c)
		if taken[at.Altitude] == nil {
			taken[at.Altitude] = t.here.Site.Taken(at.Altitude, "")
		}
		if !taken[at.Altitude][c] {
			places, p.Sections = append(places, at), append(p.Sections, propSection(keys, c))
		}
	}
	if len(places) == 0 {
		return plan{carry: refusing("That cell is taken. A prop needs one to itself.")}
	}
	p.carry = func() error { return t.add(name, keys.Without(facingKey), places) }
	return p
}

// planLong lays a prop across the cell that was pressed, facing the way of any drag.
func (t propTool) planLong(keys scenario.Node, trail geometry.Trail) plan {
	g := t.grid()
	from := trail[0]
	facings := t.facings(g.CellAt(from))
	if trail.Dragged() {
		facings = []grid.Heading{trail.Heading(g)}
	}
	s := propSection(keys, g.CellAt(from))
	lie := func(facing grid.Heading) view.Section { return geometry.LyingAcross(g, s, g.CellAt(from), facing) }
	fits := func(facing grid.Heading) bool { return t.obstacle(lie(facing), "") == "" }
	s = lie(facings[max(0, slices.IndexFunc(facings, fits))])
	name := phrase.Capital(node.Text(keys, lookKey))
	if why := t.obstacle(s, ""); why != "" {
		sketch := Sketch{Sections: []view.Section{s}, Erasing: true, Label: name + " · no room"}
		return plan{Sketch: sketch, carry: refusing(why)}
	}
	keys = keys.With(facingKey, scenario.NewWord(s.Facing.String()))
	at := grid.Place{Cell: s.Cell, Altitude: t.here.RestingOn(s.Cells(g))}
	return plan{
		Sketch: Sketch{Sections: []view.Section{s}, Label: name + " · facing " + s.Facing.String()},
		carry:  func() error { return t.add(name, keys, []grid.Place{at}) },
	}
}

// facings lists the ways that a long prop might face in a cell: the one chosen, or else along the road first.
func (t propTool) facings(c grid.Cell) []grid.Heading {
	g := t.grid()
	var chosen grid.Heading
	if chosen.UnmarshalText([]byte(t.setting(facingKey))) == nil && slices.Contains(g.Headings(), chosen) {
		return []grid.Heading{chosen}
	}
	return geometry.AlongTheRoad(t.here.Map, c)
}

// turnNext turns the next long prop from the way that it would face in a cell.
func (t propTool) turnNext(c grid.Cell) {
	t.set(t.keys.With(facingKey, scenario.NewWord(t.grid().Turn(t.facings(c)[0], 1).String())))
}

func (t propTool) add(name string, keys scenario.Node, places []grid.Place) error {
	written := t.scene.Written()
	objects, names := node.Items(written, "object"), scene.NamesIn(written)
	for _, at := range places {
		object := spell.Raised(node.TableOf("name", names.Claim(name), "at", at.Cell.String()), altitudeKey, at.Altitude)
		object.Items = append(object.Items, keys.Items...)
		objects = append(objects, object)
	}
	return t.scene.Revise(node.WithItems(written, "object", objects))
}

// obstacle says why a long object cannot lie where it does, if it cannot.
func (t propTool) obstacle(s view.Section, name string) string {
	cells := s.Cells(t.grid())
	if slices.ContainsFunc(cells, func(c grid.Cell) bool { return !t.grid().Contains(c) }) {
		return "Part of it would be off the map."
	}
	taken := t.here.Site.Taken(t.here.RestingOn(cells), name)
	for i, c := range cells {
		if taken[c] {
			return c.String() + " is taken. A prop needs its cells to itself."
		}
		if i > 0 && t.here.Walled(cells[i-1], c) {
			return "A wall would run through it."
		}
	}
	return ""
}
