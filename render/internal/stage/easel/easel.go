// Package easel is what every painter of the stage works at: where to draw, the scene, what is being pointed at, and
// the measures and strokes that they share.
package easel

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/stage/camera"
	"knockback/render/internal/stage/piece"
	"knockback/render/internal/stage/pixel"
	"knockback/render/internal/stage/place"
	"knockback/render/internal/stage/scene"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// An Easel is one frame in the making.
type Easel struct {
	// Dst is the part of the screen that the view fills.
	Dst *ebiten.Image
	camera.Lens
	*scene.Scene
	Overlay
	// Growth is how much larger than usual the lettering is.
	Growth float64
	// Everyone is laid out, in view or not.
	Everyone, InView []piece.Piece

	// Clutter is what labels and cards keep off, and Discs what signs do: the counters and the landings.
	// Whoever draws such a thing adds it.
	Clutter place.Clutter
	Discs   []place.Disc
}

// New lays the pieces out, ready to draw.
func New(dst *ebiten.Image, eye *camera.Lens, s *scene.Scene, overlay Overlay, growth float64) *Easel {
	e := &Easel{Dst: dst, Lens: *eye, Scene: s, Overlay: overlay, Growth: growth, Everyone: piece.Lay(s, eye)}
	e.InView = slices.DeleteFunc(slices.Clone(e.Everyone), func(p piece.Piece) bool {
		return !e.Sees(p.Centre, 3*p.Radius+p.Spine.Length())
	})
	return e
}

// Piece finds someone by name.
func (e *Easel) Piece(name string) (p piece.Piece, ok bool) { return piece.Named(e.Everyone, name) }

// Detailed reports whether a counter is large and solid enough to carry signs.
func (e *Easel) Detailed(p *piece.Piece) bool { return p.Fade == 0 && p.Radius >= e.Px(5) }

// Lettered is a size of type at the interface scale, grown for a TV.
func (e *Easel) Lettered(size float64) float64 { return e.Px(size) * e.Growth }

// PlateSize is the type of a name: it follows the zoom a little, and is always large enough to read.
func (e *Easel) PlateSize() float64 {
	return e.Growth * min(e.Px(12.5), e.Inch(0.22, 10))
}

// LandingRadius is that of the mark where a body may land.
func (e *Easel) LandingRadius() float64 {
	return min(0.48*e.Zoom, max(0.34*e.Zoom, e.Lettered(18)))
}

// At is the middle of a cell.
func (e *Easel) At(cell grid.Cell) ink.Pt { return e.ToScreen(ink.Pt(e.Grid().Centre(cell))) }

// Path is the middles of some cells.
func (e *Easel) Path(cells []grid.Cell) []ink.Pt {
	points := make([]ink.Pt, len(cells))
	for i, cell := range cells {
		points[i] = e.At(cell)
	}
	return points
}

// Outline is a cell's corners, drawn in towards its centre to that share.
func (e *Easel) Outline(cell grid.Cell, share float64) []ink.Pt {
	var points []ink.Pt
	for _, corner := range e.Grid().Corners(cell) {
		points = append(points, e.At(cell).Lerp(e.ToScreen(ink.Pt(corner)), share))
	}
	return points
}

// SectionOutline goes round the cells of a block or a floor.
func (e *Easel) SectionOutline(s view.Section, share float64) []ink.Pt {
	cells := s.Cells(e.Grid())
	if len(cells) < 2 {
		return e.Outline(s.Cell, share)
	}
	head, tail := e.At(cells[0]), e.At(cells[len(cells)-1])
	past := head.Sub(tail).Unit().Mul(0.54 * share * e.Zoom)
	return ink.Rounded(ink.Bar(tail.Sub(past), head.Add(past), 2*past.Len()), 0.2*e.Zoom)
}

// Avoid has labels keep off a spot, the more so for a greater weight.
func (e *Easel) Avoid(centre ink.Pt, radius, weight float64) {
	if e.Sees(centre, radius) {
		e.Clutter = e.Clutter.With(weight, pixel.Around(centre, ink.P(radius, radius)))
	}
}

// AvoidLine is Avoid, all along a line.
func (e *Easel) AvoidLine(points []ink.Pt, weight float64) {
	radius := e.Px(8)
	for i := 1; i < len(points); i++ {
		length := points[i].Sub(points[i-1]).Len()
		for along := 0.0; along <= length && length > 0; along += 2 * radius {
			e.Avoid(points[i-1].Lerp(points[i], along/length), radius, weight)
		}
	}
}

// Reserve has signs keep off a spot.
func (e *Easel) Reserve(centre ink.Pt, radius float64) {
	e.Discs = append(e.Discs, place.Disc{Centre: centre, Radius: radius})
}
