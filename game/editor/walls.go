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
	p := e.planLines(slices.Concat(l.line(a, b), l.line(b, c), l.line(c, d), l.line(d, a)), e.flooring(a, c)...)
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

// planLines builds those of the sections that are not there yet, after any other orders.
func (e *Editor) planLines(sections []view.Section, first ...command.Command) plan {
	sections = unbuilt(sections, e.table.Map.Sections)
	p := plan{Sketch: Sketch{Sections: sections, Spoilt: spoiltBy(e.grid(), sections)}}
	p.carry = func() error { return e.do(append(first, e.building(sections)...)...) }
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

// building gives the commands that build sections with the tool's settings.
func (e *Editor) building(sections []view.Section) (commands []command.Command) {
	for _, line := range lines(sections) {
		points := make([]string, len(line))
		for i, p := range line {
			points[i] = number(p.X).Text + "/" + number(p.Y).Text
		}
		build := command.New(gmWall, "").With("points", command.Word(strings.Join(points, ",")))
		commands = append(commands, build.WithKeys(e.toolKeys()...))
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
