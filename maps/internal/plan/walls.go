package plan

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"knockback/rules/grid"
	"knockback/rules/scenario"
)

// A line is a Line, or a stretch of one, as it is being mended.
type line struct {
	*Line
	points []point
	name   string
}

// Tables gives the plan's [[wall]] and [[floor]] tables, and adds to the report. The floors are those of the
// Storeys above the ground, which it completes.
func (p *Plan) Tables() (walls, floors []scenario.Node, err error) {
	lines, err := p.clipped()
	if err != nil {
		return nil, nil, err
	}
	weld(lines)
	moveAside(lines, point{p.Size.X, p.Size.Y})
	var kept []line
	sections, numbers := 0, map[string]int{}
	for _, l := range lines {
		if l.points = simplify(l.points); len(l.points) < 2 {
			continue
		}
		sections += int(sum(l.points, func(inches float64) float64 { return math.Ceil(inches - 1e-9) }))
		if sections > mostSections {
			return nil, nil, ErrSections
		}
		numbers[l.Role.name]++
		l.name = fmt.Sprint(l.Role.name, " ", numbers[l.Role.name])
		kept, walls = append(kept, l), append(walls, l.table())
	}
	p.doubtWindows(numbers[Window.name])
	p.reportLosses(kept)
	floors, err = p.floors(kept, mostSections-sections)
	return walls, floors, err
}

func (p *Plan) clipped() (lines []line, err error) {
	size := point{p.Size.X, p.Size.Y}
	outside, length := 0, 0.0
	for i, drawn := range p.Lines {
		points := make([]point, len(drawn.Points))
		for j, spot := range drawn.Points {
			points[j] = point{spot.X, spot.Y}
		}
		parts := clip(points, size)
		if len(parts) == 0 && len(points) > 0 && points[0].within(size) != points[0] {
			outside++
		}
		for _, part := range parts {
			lines = append(lines, line{Line: &p.Lines[i], points: part})
			length += sum(part, func(inches float64) float64 { return inches })
		}
		if length > mostSections || len(lines) > mostSections {
			return nil, ErrSections
		}
	}
	if outside > 0 {
		p.Skip("walls and doors that lie outside the picture (%d)", outside)
	}
	return lines, nil
}

func (p *Plan) doubtWindows(count int) {
	switch {
	case !p.UnsureWindows || count == 0:
	case count == 1:
		p.Skip("whether Window 1 is a window: it may be an open door, as the file says only that light passes")
	default:
		p.Skip("whether Windows 1 to %d are windows: each may be an open door, as the file says only that light passes", count)
	}
}

func (p *Plan) reportLosses(lines []line) {
	const mostNamed = 20
	var losses []string
	named := map[string][]string{}
	for _, l := range lines {
		for _, loss := range l.Losses {
			if named[loss] == nil {
				losses = append(losses, loss)
			}
			named[loss] = append(named[loss], l.name+" at "+p.placeOf(l).String())
		}
	}
	for _, loss := range losses {
		names := named[loss]
		if more := len(names) - mostNamed; more > 0 {
			names = append(slices.Clip(names[:mostNamed]), fmt.Sprintf("and %d more", more))
		}
		p.Skip("%s (%s)", loss, strings.Join(names, ", "))
	}
}

// placeOf is a cell beside a line, with its altitude if that is above the ground.
func (p *Plan) placeOf(l line) fmt.Stringer {
	g, middle := p.Grid(), l.points[0].plus(l.points[1]).times(0.5)
	cell := grid.Cell{Column: min(int(middle.x), g.Columns-1), Row: min(int(middle.y), g.Rows-1)}
	if l.Base == 0 {
		return cell
	}
	return grid.Place{Cell: cell, Altitude: l.Base}
}

// sum adds up some measure of the length of each leg.
func sum(points []point, measure func(inches float64) float64) (total float64) {
	for i := 1; i < len(points); i++ {
		total += measure(points[i].distance(points[i-1]))
	}
	return total
}

func (l line) table() scenario.Node {
	table := scenario.NewTable().With("name", scenario.NewWord(l.name))
	if l.Role.kind != "" {
		table = table.With("kind", scenario.NewWord(l.Role.kind))
	}
	if l.Role.kind == Door.kind {
		table = table.With("open", scenario.NewSwitch(l.Open))
	}
	table = table.With("material", scenario.NewWord(l.Role.material))
	if l.Base > 0 {
		table = table.With("base", scenario.NewNumber(l.Base))
	}
	if l.Height > 0 {
		table = table.With("height", scenario.NewNumber(l.Height))
	}
	points := make([]scenario.Node, len(l.points))
	for i, p := range l.points {
		points[i] = scenario.NewList(scenario.NewNumber(p.x), scenario.NewNumber(p.y))
	}
	return table.With("points", scenario.NewList(points...))
}
