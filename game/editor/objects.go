package editor

import (
	"slices"

	"knockback/game/internal/phrase"
	"knockback/rules/grid"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

const lengthKey, facingKey = "length", "facing"

// objectIndex finds a section among a scenario's objects, or gives -1.
func objectIndex(objects []scenario.Node, s view.Section) int {
	return slices.IndexFunc(objects, func(object scenario.Node) bool {
		return s.Mass > 0 && scenario.Fold(nameOf(object)) == scenario.Fold(s.Wall)
	})
}

// planObject changes or moves a block that is no wall's, being something to pick up and throw.
func (e *Editor) planObject(s view.Section, trail []grid.Inches) plan {
	moved := s
	moved.Cell = carried(e.grid(), s.Cell, trail)
	label := phrase.Capital(s.Wall) + " · " + s.Summary
	p := plan{Sketch: Sketch{Cells: moved.Cells(e.grid()), Label: label}}
	if moved.Cell == s.Cell {
		p.open = func() *Form {
			return e.tableForm(phrase.Capital(s.Wall), "object", objectIndex(items(e.scenario(), "object"), s))
		}
	} else {
		p.carry = func() error { return e.moveObject(s, moved) }
	}
	return p
}

func (e *Editor) moveObject(s, moved view.Section) error {
	if why := e.obstacle(moved, s.Wall); why != "" && s.Behind > 0 {
		return refusing(why)()
	}
	written := e.scenario()
	objects := items(written, "object")
	i := objectIndex(objects, s)
	objects[i] = objects[i].With("at", scenario.NewWord(moved.Cell.String()))
	if s.Behind > 0 {
		objects[i] = objects[i].With(facingKey, scenario.NewWord(moved.Facing.String()))
	}
	if e.storeyed() {
		objects[i] = raised(objects[i], altitudeKey, e.restingOn(moved.Cells(e.grid())))
	}
	return e.revise(withItems(written, "object", objects))
}

// restingOn is the altitude at which something that covers some cells comes to rest.
func (e *Editor) restingOn(cells []grid.Cell) (altitude int) {
	for _, c := range cells {
		altitude = max(altitude, e.landing(c).Altitude)
	}
	return altitude
}

// taken gives the cells that people and blocks fill at an altitude, but for an object of that name.
func (e *Editor) taken(altitude int, but string) map[grid.Cell]bool {
	var cells []grid.Cell
	for _, s := range e.table.Map.Sections {
		if s.Block && stands(s) && s.Wall != but && s.Base <= altitude && (s.Height == 0 || altitude < s.Base+s.Height) {
			cells = append(cells, s.Cells(e.grid())...)
		}
	}
	for _, who := range e.table.Characters {
		if who.Altitude <= altitude && altitude < who.Altitude+max(1, who.Tall) {
			cells = append(cells, cellsOf(who)...)
		}
	}
	return setOf(cells)
}

// obstacle says why a long object cannot lie where it does, if it cannot.
func (e *Editor) obstacle(s view.Section, name string) string {
	cells := s.Cells(e.grid())
	if slices.ContainsFunc(cells, func(c grid.Cell) bool { return !e.grid().Contains(c) }) {
		return "Part of it would be off the map."
	}
	taken := e.taken(e.restingOn(cells), name)
	for i, c := range cells {
		if taken[c] {
			return c.String() + " is taken. A prop needs its cells to itself."
		}
		if i > 0 && e.walled(cells[i-1], c) {
			return "A wall would run through it."
		}
	}
	return ""
}

// pivoted points a long object another way, about its middle.
func pivoted(g grid.Grid, s view.Section, facing grid.Heading) view.Section {
	return lyingAcross(g, s, s.Cells(g)[s.Behind/2], facing)
}

// lyingAcross lays a long object with its middle in a cell.
func lyingAcross(g grid.Grid, s view.Section, middle grid.Cell, facing grid.Heading) view.Section {
	s.Cell, s.Facing = middle, facing
	for range s.Behind / 2 {
		s.Cell = g.Step(s.Cell, facing)
	}
	return s
}

// Turn turns the counter or the long prop under the pointer, or else the next prop to be put down.
func (e *Editor) Turn() {
	g := e.grid()
	e.notice = ""
	var err error
	if who, found := e.characterAt(e.pointer); found && e.onMap {
		err = e.restage(who.Name, facingKey, g.Turn(who.Facing, 1).String())
	} else if i, found := sectionAt(e.here.Map, e.pointer, 0); found && e.onMap && e.here.Map.Sections[i].Behind > 0 {
		err = e.turnObject(e.here.Map.Sections[i])
	} else if e.tool == Prop {
		facing := g.Turn(e.propFacings(g.CellAt(e.pointer))[0], 1)
		e.keys[Prop], e.options, e.planned = e.keys[Prop].With(facingKey, scenario.NewWord(facing.String())), nil, nil
	}
	if err != nil {
		e.notice = err.Error()
	}
}

// turnObject goes round to the next way in which there is room.
func (e *Editor) turnObject(s view.Section) (err error) {
	for turns := 1; turns < len(e.grid().Headings()); turns++ {
		if err = e.moveObject(s, pivoted(e.grid(), s, e.grid().Turn(s.Facing, turns))); err == nil {
			break
		}
	}
	return err
}

// propFacings lists the ways that a long prop might face in a cell: the one chosen, or else along the road first.
func (e *Editor) propFacings(c grid.Cell) []grid.Heading {
	g := e.grid()
	var chosen grid.Heading
	if chosen.UnmarshalText([]byte(text(e.keys[Prop], facingKey))) == nil && slices.Contains(g.Headings(), chosen) {
		return []grid.Heading{chosen}
	}
	return e.alongTheRoad(c)
}

// alongTheRoad sorts the straight headings by how far the ground in a cell runs that way.
func (e *Editor) alongTheRoad(c grid.Cell) []grid.Heading {
	g := e.grid()
	patch, _ := patchAt(e.here.Map, g.Centre(c))
	const farthest = 20
	ground := map[grid.Cell]bool{}
	for _, other := range patch.Cells {
		if max(other.Column-c.Column, c.Column-other.Column, other.Row-c.Row, c.Row-other.Row) <= farthest {
			ground[other] = true
		}
	}
	run := func(h grid.Heading) (length int) {
		for _, way := range []grid.Heading{h, g.Turn(h, len(g.Headings())/2)} {
			for at := g.Step(c, way); ground[at]; at = g.Step(at, way) {
				length++
			}
		}
		return length
	}
	facings := slices.DeleteFunc(slices.Clone(g.Headings()), g.Diagonal)
	slices.SortStableFunc(facings, func(a, b grid.Heading) int { return run(b) - run(a) })
	return facings
}

// planLongProp lays a prop across the cell that was pressed, facing the way of any drag.
func (e *Editor) planLongProp(keys scenario.Node, trail []grid.Inches) plan {
	g := e.grid()
	from, to := ends(trail)
	facings := e.propFacings(g.CellAt(from))
	if dragged(trail) {
		facings = []grid.Heading{headingOf(g, from, to)}
	}
	s := propSection(keys, g.CellAt(from))
	lie := func(facing grid.Heading) view.Section { return lyingAcross(g, s, g.CellAt(from), facing) }
	s = lie(facings[max(0, slices.IndexFunc(facings, func(h grid.Heading) bool { return e.obstacle(lie(h), "") == "" }))])
	name := phrase.Capital(text(keys, lookKey))
	if why := e.obstacle(s, ""); why != "" {
		return plan{Sketch: Sketch{Sections: []view.Section{s}, Erasing: true, Label: name + " · no room"}, carry: refusing(why)}
	}
	keys = keys.With(facingKey, scenario.NewWord(s.Facing.String()))
	at := grid.Place{Cell: s.Cell, Altitude: e.restingOn(s.Cells(g))}
	return plan{
		Sketch: Sketch{Sections: []view.Section{s}, Label: name + " · facing " + s.Facing.String()},
		carry:  func() error { return e.addProps(name, keys, []grid.Place{at}) },
	}
}
