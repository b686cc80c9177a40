package editor

import (
	"fmt"
	"slices"
	"strings"

	"knockback/game/internal/phrase"
	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// plotted is the rectangle of a drag, with its corners sketched. It reports false while that holds no cell.
func (e *Editor) plotted(trail []grid.Inches) (plot, Sketch, bool) {
	l := latticeOf(e.grid())
	from, to := ends(trail)
	p := plot{l, l.nearest(from), l.nearest(to)}
	sketch := Sketch{Dots: []grid.Inches{l.spot(p.from), l.spot(p.to)}}
	columns, rows := p.size()
	if columns*rows > 0 {
		sketch.Label = fmt.Sprintf("%d × %d cells", columns, rows)
	}
	return p, sketch, columns*rows > 0
}

func (e *Editor) planRoom(trail []grid.Inches) plan {
	room, sketch, dragged := e.plotted(trail)
	if !dragged {
		const how = "Hold the button down at one corner of the room, and drag to the opposite corner."
		return plan{Sketch: sketch, carry: refusing(how)}
	}
	p := e.planLines(slices.Concat(room.sides()...))
	p.Dots, p.Label = sketch.Dots, sketch.Label
	if len(p.Sections) > 0 {
		p.carry = func() error { return e.commit(e.flooring(room.cells(), e.building(p.Sections))) }
	}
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
	sections = unbuilt(sections, e.here.Map.Sections)
	p := plan{Sketch: Sketch{Sections: sections, Spoilt: spoiltBy(e.grid(), sections)}}
	switch {
	case len(sections) == 0:
		p.carry = refusing("There is a wall there already. To change it, click it with Select.")
	case e.unfloored():
		p.carry = refusing(needsFloor)
	default:
		p.carry = func() error { return e.do(e.building(sections)...) }
	}
	return p
}

// planOpening puts doors or windows in place of the sections that the trail follows, or else on a bare edge.
func (e *Editor) planOpening(trail []grid.Inches) plan {
	m := e.here.Map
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
		orders := e.buildingTo(e.openingHeight(sections[0]), sections)
		for _, s := range sections {
			orders = append(orders, e.remnants(s)...)
		}
		built, err := chain(erased.Battle, orders)
		return e.commit(joined(erased, built), err)
	}}
}

// building gives the commands that build sections with the tool's settings.
func (e *Editor) building(sections []view.Section) []command.Command {
	return e.buildingTo(e.headroom(sections), sections)
}

func (e *Editor) buildingTo(height int, sections []view.Section) (commands []command.Command) {
	for _, line := range lines(sections) {
		commands = append(commands, e.erecting(command.New(gmWall, "").With("points", pointsOf(line)), height))
	}
	return commands
}

func pointsOf(line []grid.Inches) command.Value {
	points := make([]string, len(line))
	for i, p := range line {
		points[i] = number(p.X).Text + "/" + number(p.Y).Text
	}
	return command.Word(strings.Join(points, ","))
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
