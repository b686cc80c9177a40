package fog

import (
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/table"
)

// ShowsFrom reports whether a cell of the storey at some altitude is what shows there when another is in view:
// that storey itself, or what lies under it past an edge or through a hole.
func ShowsFrom(b *board.Board, inView int, cell grid.Cell, altitude int) bool {
	surface := b.Surface(board.Place{Cell: cell, Altitude: b.StoreyTop(inView)})
	return altitude <= inView && b.StoreyOf(altitude) >= b.StoreyOf(surface.Altitude)
}

// seeThrough reports whether nothing lies under a place that would stop sight of the storey below.
func seeThrough(b *board.Board, p board.Place) bool {
	floor := b.StandingFloor(p)
	return floor < 0 || b.Section(floor).Kind == board.Window
}

// An atlas has a flag for each cell of each storey.
type atlas [][]bool

func atlasOf(b *board.Board, layers []table.Layer, set func(table.Layer) table.Cells) (a atlas) {
	for _, layer := range layers {
		a = append(a, set(layer).Flags(b.Grid.Count()))
	}
	return a
}

// A chart says whether a cell of a storey is in some set, by their numbers.
type chart func(storey, index int) bool

func (a atlas) has(storey, index int) bool { return a[storey][index] }

func (has chart) holds(b *board.Board, p board.Place) bool {
	return b.Grid.Contains(p.Cell) && has(b.StoreyOf(p.Altitude), b.Grid.Index(p.Cell))
}

// borders reports whether a section lies in or beside a cell of the set, on a storey where it stands.
func (has chart) borders(b *board.Board, section *board.Section) bool {
	lowest, highest := b.StoreyOf(section.Base), b.StoreyOf(section.Base)
	if !section.Floor {
		highest = b.StoreyOf(section.Top() - 1)
	}
	if section.Walkable && section.Height > 0 {
		highest = b.StoreyOf(section.Top())
	}
	for _, cell := range section.Sides(b.Grid) {
		for storey := lowest; storey <= highest && b.Grid.Contains(cell); storey++ {
			if has(storey, b.Grid.Index(cell)) {
				return true
			}
		}
	}
	return false
}

// SectionInSight reports whether the players see a section now.
func SectionInSight(b *board.Board, f *table.Fog, section int) bool {
	layers := f.Layers(b)
	inSight := chart(func(storey, index int) bool { return layers[storey].InSight.Has(index) })
	return inSight.borders(b, b.Section(section))
}

// addLandings flags the far end of any stairs that are seen, since nobody could take them otherwise.
func (a atlas) addLandings(b *board.Board, covered atlas) {
	var landings []board.Place
	for _, s := range b.Stairs {
		if chart(a.has).holds(b, s.From) || chart(a.has).holds(b, s.To) {
			landings = append(landings, s.From, s.To)
		}
	}
	for _, end := range landings {
		storey, index := b.StoreyOf(end.Altitude), b.Grid.Index(end.Cell)
		a[storey][index] = a[storey][index] || !covered[storey][index]
	}
}
