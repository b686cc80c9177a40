package sight

import (
	"slices"
	"strconv"
	"strings"

	"knockback/rules/grid"
	"knockback/rules/view"
)

// A Storey is one that can be brought into view.
type Storey struct {
	Altitude int
	// Name is short: "Ground", "1st", "Roof".
	Name string
}

// Roof names the top storey, if its floor is called one or looks like one.
const Roof = "Roof"

// A Building is what a map has above the ground, sorted for pointing at. A flat map's is empty.
type Building struct {
	m       *view.Map
	storeys []Storey
	// floors has the index of each floor's section, and tops the walkable blocks over each cell.
	floors map[grid.Place]int
	tops   map[grid.Cell][]int
}

// BuildingOn sorts a map's floors and walkable blocks.
func BuildingOn(m *view.Map) *Building {
	b := &Building{m: m, floors: map[grid.Place]int{}, tops: map[grid.Cell][]int{}}
	for i := range m.Sections {
		switch section := &m.Sections[i]; {
		case section.Gone:
		case section.Floor:
			b.floors[grid.Place{Cell: section.Cell, Altitude: section.Base}] = i
		case section.Walkable && section.Height > 0:
			for _, cell := range section.Cells(m.Grid) {
				b.tops[cell] = append(b.tops[cell], i)
			}
		}
	}
	b.storeys = StoreysOf(m)
	return b
}

// StoreysOf names a map's storeys, from the ground up.
func StoreysOf(m *view.Map) []Storey {
	if len(m.Storeys) == 0 {
		return nil
	}
	storeys := []Storey{{Name: "Ground"}}
	for i, altitude := range m.Storeys {
		storeys = append(storeys, Storey{altitude, ordinal(i + 1)})
	}
	top := &storeys[len(storeys)-1]
	if slices.ContainsFunc(m.Sections, func(s view.Section) bool {
		return s.Floor && s.Base == top.Altitude && strings.Contains(strings.ToLower(s.Wall+" "+s.Look), "roof")
	}) {
		top.Name = Roof
	}
	return storeys
}

func ordinal(n int) string {
	if last := n % 10; last >= 1 && last <= 3 && n%100/10 != 1 {
		return strconv.Itoa(n) + []string{"st", "nd", "rd"}[last-1]
	}
	return strconv.Itoa(n) + "th"
}

// Of reports whether it is that map's.
func (b *Building) Of(m *view.Map) bool { return b != nil && b.m == m }

// Storeyed reports whether there is anywhere to stand but the ground.
func (b *Building) Storeyed() bool { return len(b.storeys)+len(b.tops) > 0 }

// Storeys lists them from the ground up. There are none on a map without floors.
func (b *Building) Storeys() []Storey { return b.storeys }

// StoreyOf is the altitude of the highest storey at or below an altitude.
func (b *Building) StoreyOf(altitude int) int { return b.m.StoreyOf(altitude) }

// Floor is the index of the floor's section under a place, broken or not.
func (b *Building) Floor(p grid.Place) (index int, found bool) {
	index, found = b.floors[p]
	return index, found
}

// Ceiling is the index of the lowest floor's section that stands over a place.
func (b *Building) Ceiling(p grid.Place) (index int, found bool) {
	for _, altitude := range b.m.Storeys {
		if over := (grid.Place{Cell: p.Cell, Altitude: altitude}); altitude > p.Altitude && b.stands(over) {
			return b.Floor(over)
		}
	}
	return 0, false
}

func (b *Building) stands(p grid.Place) bool {
	i, found := b.floors[p]
	return found && Standing(b.m.Sections[i])
}

// Seen is the surface that shows at a cell from a storey: its floor, what lies below a hole or past an edge,
// or the top of a walkable block on any of those. The players' fog is no hole, so in it that is the storey itself.
func (b *Building) Seen(cell grid.Cell, storey int) grid.Place {
	seen := grid.Place{Cell: cell}
	for _, altitude := range b.m.Storeys {
		if p := (grid.Place{Cell: cell, Altitude: altitude}); altitude <= storey && b.stands(p) {
			seen = p
		}
	}
	if b.m.Hides(cell, storey) {
		seen.Altitude = b.StoreyOf(storey)
	}
	for _, i := range b.tops[cell] {
		if block := b.m.Sections[i]; Standing(block) && b.StoreyOf(block.Base) <= storey {
			seen.Altitude = max(seen.Altitude, block.Base+block.Height)
		}
	}
	return seen
}

// Flights lists where the stairs from a place lead, the highest first.
func (b *Building) Flights(p grid.Place) (ends []grid.Place) {
	for _, stairs := range b.m.Stairs {
		switch p {
		case stairs.From:
			ends = append(ends, stairs.To)
		case stairs.To:
			ends = append(ends, stairs.From)
		}
	}
	slices.SortStableFunc(ends, func(x, y grid.Place) int { return y.Altitude - x.Altitude })
	return ends
}

// OnStorey reports whether some of a wall or a block is on a storey. A floor is on none.
func (b *Building) OnStorey(section view.Section, storey int) bool {
	return !section.Floor && b.StoreyOf(section.Base) <= storey && (section.Height == 0 || section.Base+section.Height > storey)
}
