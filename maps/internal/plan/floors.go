package plan

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"knockback/rules/grid"
	"knockback/rules/scenario"
)

const mostStoreys, highest = 50, 500

var (
	errStoreys = fmt.Errorf("it is over the limit of %d storeys", mostStoreys)
	errHeight  = fmt.Errorf("its storeys go up beyond the limit of %d″", highest)
)

// floors lays each storey over what its own walls enclose, and what those of the storey below do, whose roof it is.
func (p *Plan) floors(lines []line, room int) (tables []scenario.Node, err error) {
	if err := p.findStoreys(lines); err != nil || len(p.Storeys) == 1 {
		return nil, err
	}
	g := p.Grid()
	inside := func(s Storey) []bool {
		return enclosed(g, lines, func(b Build) bool { return b.fills(s.Altitude) })
	}
	below := inside(p.Storeys[0])
	for _, storey := range p.Storeys[1:] {
		own := inside(storey)
		bare := !slices.Contains(own, true) && !slices.Contains(below, true)
		if bare {
			p.Skip("the shape of %s: no walls enclose it, so its floor covers the whole map", storey.Name)
		}
		cells, count := rectangles(g, func(i int) bool { return bare || own[i] || below[i] })
		if room -= count; room < 0 {
			return nil, fmt.Errorf("with its floors, %w", ErrSections)
		}
		tables = append(tables, scenario.NewTable().With("name", scenario.NewWord(storey.Name)).
			With("altitude", scenario.NewNumber(storey.Altitude)).With("material", scenario.NewWord("wood")).With("cells", cells))
		below = own
	}
	p.Skip("stairs: none could be read, so add them with the editor’s Stairs tool")
	p.Skip("the floors’ edges: each is wood, and covers what its own walls or those below enclose; look over balconies and courtyards")
	if slices.Contains(below, true) {
		p.Skip("a roof: the top storey is open to the sky until you lay a floor over it")
	}
	return tables, nil
}

// findStoreys adds one at each altitude where walls begin that enclose a room.
func (p *Plan) findStoreys(lines []line) error {
	bases := map[int]bool{}
	for _, l := range lines {
		bases[l.Base] = true
	}
	top := p.Storeys[len(p.Storeys)-1].Altitude
	if top > highest || slices.ContainsFunc(lines, func(l line) bool { return l.Base > highest }) {
		return errHeight
	}
	for _, storey := range p.Storeys {
		delete(bases, storey.Altitude)
	}
	if len(bases)+len(p.Storeys) > mostStoreys {
		return errStoreys
	}
	for base := range bases {
		if slices.Contains(enclosed(p.Grid(), lines, func(b Build) bool { return b.Base == base }), true) {
			p.Storeys = append(p.Storeys, Storey{Altitude: base})
		}
	}
	slices.SortStableFunc(p.Storeys, func(a, b Storey) int { return a.Altitude - b.Altitude })
	for i := range p.Storeys {
		p.Storeys[i].Name = cmp.Or(p.Storeys[i].Name, fmt.Sprint("Floor ", i))
	}
	return nil
}

// A gap is the step from a cell to the next one across, or down.
type gap struct {
	from grid.Cell
	down bool
}

func (g gap) to() grid.Cell {
	if g.down {
		return grid.Cell{Column: g.from.Column, Row: g.from.Row + 1}
	}
	return grid.Cell{Column: g.from.Column + 1, Row: g.from.Row}
}

func centreOf(c grid.Cell) point { return point{float64(c.Column) + 0.5, float64(c.Row) + 0.5} }

// shutBy finds the steps that some lines stop. Furniture and hedges make no rooms.
func shutBy(lines []line, counts func(Build) bool) map[gap]bool {
	shut := map[gap]bool{}
	for _, l := range lines {
		for i := 1; i < len(l.points) && l.Role != Object && counts(l.Build); i++ {
			from, to := l.points[i-1], l.points[i]
			strides := max(1, math.Ceil(2*from.distance(to)))
			for stride := 0.0; stride <= strides; stride++ {
				at := from.plus(to.minus(from).times(stride / strides))
				for n := range 18 {
					step := gap{grid.Cell{Column: int(at.x) + n%3 - 1, Row: int(at.y) + n/3%3 - 1}, n >= 9}
					if meet(from, to, centreOf(step.from), centreOf(step.to())) {
						shut[step] = true
					}
				}
			}
		}
	}
	return shut
}

// enclosed flags the cells that cannot be walked to from beyond the map, with every door shut.
func enclosed(g grid.Grid, lines []line, counts func(Build) bool) []bool {
	shut := shutBy(lines, counts)
	wider := grid.Grid{Columns: g.Columns + 2, Rows: g.Rows + 2}
	inWider := func(c grid.Cell) grid.Cell { return grid.Cell{Column: c.Column + 1, Row: c.Row + 1} }
	outside := make([]bool, wider.Count())
	for open := []grid.Cell{{Column: -1, Row: -1}}; len(open) > 0; open = open[1:] {
		c := open[0]
		left, up := grid.Cell{Column: c.Column - 1, Row: c.Row}, grid.Cell{Column: c.Column, Row: c.Row - 1}
		for _, step := range [...]gap{{c, false}, {c, true}, {left, false}, {up, true}} {
			next := step.from
			if next == c {
				next = step.to()
			}
			if there := inWider(next); wider.Contains(there) && !outside[wider.Index(there)] && !shut[step] {
				outside[wider.Index(there)], open = true, append(open, next)
			}
		}
	}
	inside := make([]bool, g.Count())
	for i := range inside {
		inside[i] = !outside[wider.Index(inWider(g.Cell(i)))]
	}
	return inside
}

// rectangles writes the cells that has is true of, by their index, and counts them.
func rectangles(g grid.Grid, has func(index int) bool) (list scenario.Node, count int) {
	var boxes [][2]grid.Cell
	// growing finds, by its first and last columns, the box that the next row may add to.
	growing := map[[2]int]int{}
	in := func(c grid.Cell) bool { return g.Contains(c) && has(g.Index(c)) }
	for row := range g.Rows {
		for first := (grid.Cell{Row: row}); first.Column < g.Columns; first.Column++ {
			if !in(first) {
				continue
			}
			last := first
			for in(gap{from: last}.to()) {
				last.Column++
			}
			columns := [2]int{first.Column, last.Column}
			if i, found := growing[columns]; found && boxes[i][1].Row == row-1 {
				boxes[i][1] = last
			} else {
				growing[columns], boxes = len(boxes), append(boxes, [2]grid.Cell{first, last})
			}
			count, first = count+last.Column-first.Column+1, last
		}
	}
	list = scenario.NewList()
	for _, box := range boxes {
		list.Items = append(list.Items, scenario.NewWord(box[0].String()+":"+box[1].String()))
	}
	return list, count
}
