package editor

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"knockback/game/internal/phrase"
	"knockback/rules"
	"knockback/rules/grid"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

func (e *Editor) planRoom(trail []grid.Inches) plan {
	l := latticeOf(e.grid())
	from, to := ends(trail)
	a, c := l.nearest(from), l.nearest(to)
	if a.column == c.column || a.row == c.row {
		return plan{
			Sketch: Sketch{Dots: []grid.Inches{l.spot(a), l.spot(c)}},
			carry:  refusing("Hold the button down at one corner of the room, and drag to the opposite corner."),
		}
	}
	b, d := corner{c.column, a.row}, corner{a.column, c.row}
	p := e.planLines(slices.Concat(l.line(a, b), l.line(b, c), l.line(c, d), l.line(d, a)))
	p.Dots = []grid.Inches{l.spot(a), l.spot(c)}
	p.Label = fmt.Sprintf("%d × %d cells", max(a.column-c.column, c.column-a.column), max(a.row-c.row, c.row-a.row))
	return p
}

func (e *Editor) planWall(trail []grid.Inches) plan {
	l := latticeOf(e.grid())
	from, to := ends(trail)
	sections := l.line(l.nearest(from), l.nearest(to))
	if text(e.keys[Wall], snapKey) == "false" {
		sections = cutEvenly(from, to)
	}
	if !dragged(trail) || len(sections) == 0 {
		return e.planLines([]view.Section{l.edge(from)})
	}
	dots := []grid.Inches{sections[0].From, sections[len(sections)-1].To}
	p := e.planLines(sections)
	p.Dots, p.Label = dots, phrase.Plural(len(p.Sections), "section")
	return p
}

// planLines builds those of the sections that are not there yet.
func (e *Editor) planLines(sections []view.Section) plan {
	sections = unbuilt(sections, e.table.Map.Sections)
	p := plan{Sketch: Sketch{Sections: sections, Spoilt: spoiltBy(e.grid(), sections)}}
	p.carry = func() error { return e.do(e.building(sections)...) }
	if len(sections) == 0 {
		p.carry = refusing("There is a wall there already. To change it, click it with Select.")
	}
	return p
}

// planOpening puts doors or windows in place of the sections that the trail follows, or else on a bare edge.
func (e *Editor) planOpening(trail []grid.Inches) plan {
	m := e.table.Map
	replaced := slices.DeleteFunc(sectionsAlong(m, trail, 0.45), func(i int) bool { return m.Sections[i].Block })
	if len(replaced) == 0 {
		return e.planWall(trail)
	}
	sections := sectionsOf(m, replaced)
	return plan{Sketch: Sketch{Sections: sections}, carry: func() error {
		erased, err := e.erasing(replaced)
		if err != nil {
			return err
		}
		built, err := chain(erased.Battle, e.building(sections))
		return e.commit(joined(erased, built), err)
	}}
}

func (e *Editor) planBlocks(trail []grid.Inches) plan {
	filled := map[grid.Cell]bool{}
	for _, s := range e.table.Map.Sections {
		if s.Block && stands(s) {
			filled[s.Cell] = true
		}
	}
	cells := slices.DeleteFunc(e.brushed(trail), func(c grid.Cell) bool { return filled[c] })
	if len(cells) == 0 {
		return plan{carry: refusing("There is a block there already. To change it, click it with Select.")}
	}
	return plan{Sketch: Sketch{Cells: cells}, carry: func() error { return e.do("gm wall cells=" + region(cells) + e.toolKeys()) }}
}

// building gives the commands that build sections with the tool's settings.
func (e *Editor) building(sections []view.Section) (commands []string) {
	for _, line := range lines(sections) {
		points := make([]string, len(line))
		for i, p := range line {
			points[i] = number(p.X).Text + "/" + number(p.Y).Text
		}
		commands = append(commands, "gm wall points="+strings.Join(points, ",")+e.toolKeys())
	}
	return commands
}

func number(inches float64) scenario.Node { return scenario.NewNumber(rounded(inches)) }

func point(p grid.Inches) scenario.Node { return scenario.NewList(number(p.X), number(p.Y)) }

func sectionsOf(m *view.Map, indexes []int) []view.Section {
	sections := make([]view.Section, len(indexes))
	for i, index := range indexes {
		sections[i] = m.Sections[index]
	}
	return sections
}

// erasing takes sections away. Commands leave the rest of the map as it is, rubble
// and cracks included, but they name steps; where no step meets a section alone,
// as on the map's edge, the scenario is written anew.
func (e *Editor) erasing(indexes []int) (rules.Step, error) {
	m := e.table.Map
	var steps []string
	for _, index := range indexes {
		steps = append(steps, stepThrough(m.Grid, m.Sections[index]))
	}
	if step, err := e.battle.Do("gm wall erase " + strings.Join(steps, " ")); err == nil {
		after, exact := step.Battle.Table().Map.Sections, true
		for i, s := range m.Sections {
			exact = exact && after[i].Gone == (s.Gone || slices.Contains(indexes, i))
		}
		if exact {
			return step, nil
		}
	}
	unwanted := sectionsOf(m, indexes)
	return demolishing(e.battle, e.scenario(), e.rebuilt(func(_ int, sections []view.Section) []view.Section {
		return slices.DeleteFunc(sections, func(s view.Section) bool {
			return slices.ContainsFunc(unwanted, func(other view.Section) bool { return same(s, other) })
		})
	}))
}

// stepThrough names the step that passes nearest to a section's middle.
func stepThrough(g grid.Grid, s view.Section) string {
	spot := middle(s)
	if s.Block {
		spot = g.Centre(s.Cell)
	}
	step, nearest := "", 2.0
	for _, a := range g.Within(g.CellAt(spot), 1) {
		for _, heading := range g.Headings() {
			b := g.Step(a, heading)
			if far := distance(spot, between(g.Centre(a), g.Centre(b), 0.5)); g.Contains(b) && far < nearest {
				step, nearest = a.String()+"/"+b.String(), far
			}
		}
	}
	return step
}

func same(a, b view.Section) bool {
	if a.Block || b.Block {
		return a.Block == b.Block && a.Cell == b.Cell
	}
	return a.Kind == b.Kind && distance(middle(a), middle(b)) < 0.02
}

// rebuilt is the scenario with each wall's sections passed through change.
func (e *Editor) rebuilt(change func(wall int, sections []view.Section) []view.Section) scenario.Node {
	written := e.scenario()
	laid := layOut(written)
	var walls []scenario.Node
	for i, wall := range items(written, "wall") {
		if sections := change(i, slices.Clone(laid.walls[i])); slices.Equal(sections, laid.walls[i]) {
			walls = append(walls, wall)
		} else {
			walls = append(walls, reshaped(wall, sections)...)
		}
	}
	return withItems(written, "wall", walls)
}

// reshaped writes a wall with other sections: a table for its blocks, and one for each line.
func reshaped(wall scenario.Node, sections []view.Section) (tables []scenario.Node) {
	wall = wall.Without("between").Without("points").Without("cells")
	var blocks []scenario.Node
	for _, s := range sections {
		if s.Block {
			blocks = append(blocks, scenario.NewWord(s.Cell.String()))
		}
	}
	if len(blocks) > 0 {
		tables = append(tables, withItems(wall, "cells", blocks))
	}
	for _, line := range lines(sections) {
		points := scenario.NewList()
		for _, p := range line {
			points.Items = append(points.Items, point(p))
		}
		tables = append(tables, wall.With("points", points))
	}
	return tables
}

// A layout says which sections and cells each of a scenario's wall and terrain tables makes.
type layout struct {
	walls   map[int][]view.Section
	terrain map[int][]grid.Cell
}

// layOut has the rules open the bare map, with each table named by its number.
func layOut(written scenario.Node) layout {
	laid := layout{map[int][]view.Section{}, map[int][]grid.Cell{}}
	bare := scenario.NewTable()
	for _, key := range []string{"rules", "map", "house_rules"} {
		if value, found := written.Get(key); found {
			bare = bare.With(key, value)
		}
	}
	for key, naming := range map[string]string{"wall": "name", "terrain": "label"} {
		tables := items(written, key)
		for i := range tables {
			tables[i] = tables[i].With(naming, scenario.NewNumber(i))
		}
		bare = withItems(bare, key, tables)
	}
	opening, err := rules.Open(bare)
	if err != nil {
		return laid // Nothing is found, so nothing is changed.
	}
	m := opening.Battle.Table().Map
	for _, s := range m.Sections {
		laid.walls[whole(s.Wall)] = append(laid.walls[whole(s.Wall)], s)
	}
	for _, patch := range m.Terrain {
		laid.terrain[whole(patch.Label)] = patch.Cells
	}
	return laid
}

// region writes cells as a command takes them, with runs along a row joined.
func region(cells []grid.Cell) string {
	cells = slices.SortedFunc(slices.Values(cells), func(a, b grid.Cell) int { return cmp.Or(a.Row-b.Row, a.Column-b.Column) })
	var runs []string
	for len(cells) > 0 {
		n := 1
		for n < len(cells) && cells[n] == (grid.Cell{Column: cells[0].Column + n, Row: cells[0].Row}) {
			n++
		}
		run := cells[0].String()
		if n > 1 {
			run += ":" + cells[n-1].String()
		}
		runs, cells = append(runs, run), cells[n:]
	}
	return strings.Join(runs, ",")
}
