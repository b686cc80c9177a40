// Package fog draws what the players have not seen, and what they only remember: solid for them, and faint for the GM.
package fog

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/stage"
	"knockback/rules/grid"
	"knockback/rules/view"
)

var night, dot, query = ink.RGB(0x272c52), ink.RGB(0x3a4070), ink.RGB(0x7f87bd)

// A layer keeps its shapes for as long as the map and the storey in view are the same.
type layer struct {
	stage *stage.View
	// of is the map, and flat as much of it as matters to the fog of one storey.
	of, flat *view.Map
	storey   int
	mesh     mesh
	// dots is one repeat of the halftone.
	dots     *ebiten.Image
	vertices []ebiten.Vertex
	indices  []uint32
}

// Lay has a stage draw the fog of whatever table it shows.
func Lay(v *stage.View) { v.AddLayer((&layer{stage: v}).draw) }

func (l *layer) draw(t stage.Tracing, table *view.Table) {
	// It lifts once the door has been seen to open, and not before.
	if inView := l.stage.Storey(); inView != l.storey || table.Map != l.of && (l.of == nil || !l.stage.Busy()) {
		l.of, l.storey, l.flat = table.Map, inView, storeyOf(table.Map, inView)
		l.mesh = meshOf(l.flat)
	}
	m := l.flat
	if m.Fog == nil {
		return
	}
	opacity := [...]float32{view.Unseen: 1, view.Remembered: 0.5}
	if m.Fog.Faint {
		opacity = [...]float32{view.Unseen: 0.5, view.Remembered: 0.22}
	}
	corner, far := t.At(grid.Inches{}), t.At(m.Grid.Size())
	onMat := t
	onMat.Image = paint.Clip(t.Image, image.Rect(
		int(corner.X), int(corner.Y), int(math.Round(far.X)), int(math.Round(far.Y)),
	))
	for sight := range view.InSight {
		l.print(onMat, l.mesh[sight], opacity[sight])
	}
	if !m.Fog.Faint {
		l.print(t, surround(m.Grid.Size()), 1)
		drawQueries(t, m)
	}
}

// storeyOf gives one storey's fog and walls as a map of their own.
func storeyOf(m *view.Map, altitude int) *view.Map {
	if m.Fog == nil || len(m.Storeys) == 0 {
		return m
	}
	flat := &view.Map{Grid: m.Grid, Fog: &view.Fog{Cells: m.Fog.On(altitude), Faint: m.Fog.Faint}}
	for _, s := range m.Sections {
		if !s.Floor && s.Base <= altitude && (s.Height == 0 || s.Base+s.Height > altitude) {
			flat.Sections = append(flat.Sections, s)
		}
	}
	return flat
}

// print fills shapes with the halftone, which moves with the map.
func (l *layer) print(t stage.Tracing, shapes []shape, opacity float32) {
	corner, box := t.At(grid.Inches{}), t.Image.Bounds()
	if box.Empty() {
		return
	}
	inView := ink.Around(paint.P(box.Min.X, box.Min.Y), paint.P(box.Max.X, box.Max.Y))
	l.vertices, l.indices = l.vertices[:0], l.indices[:0]
	for _, s := range shapes {
		if b := ink.Around(s...); !inView.Meets(ink.Around(t.At(grid.Inches(b.Min)), t.At(grid.Inches(b.Max)))) {
			continue
		}
		first := uint32(len(l.vertices))
		for i, spot := range s {
			p := t.At(grid.Inches(spot))
			l.vertices = append(l.vertices, ebiten.Vertex{
				DstX: float32(p.X), DstY: float32(p.Y), SrcX: float32(p.X - corner.X), SrcY: float32(p.Y - corner.Y),
				ColorR: 1, ColorG: 1, ColorB: 1, ColorA: opacity,
			})
			if i >= 2 {
				l.indices = append(l.indices, first, first+uint32(i-1), first+uint32(i))
			}
		}
	}
	options := ebiten.DrawTrianglesOptions{Address: ebiten.AddressRepeat}
	t.Image.DrawTriangles32(l.vertices, l.indices, l.halftone(max(int(12*t.Scale), 6)), &options)
}

func (l *layer) halftone(side int) *ebiten.Image {
	if l.dots == nil || l.dots.Bounds().Dx() != side {
		canvas, s := ink.New(side, side), float64(side)
		canvas.Clear(night)
		canvas.Disc(dot, ink.P(s/4, s/4), s/6)
		canvas.Disc(dot, ink.P(3*s/4, 3*s/4), s/6)
		l.dots = ebiten.NewImageFromImage(canvas.Image)
	}
	return l.dots
}

// drawQueries scatters question marks over the depths of the unseen, so that it does not read as a dark floor.
func drawQueries(t stage.Tracing, m *view.Map) {
	const apart, legible = 5, 16
	if t.Zoom < legible*t.Scale {
		return
	}
	font := paint.Heavy(math.Round(1.1 * t.Zoom))
	for column := 2; column < m.Grid.Columns-1; column += apart {
		for row := 1 + 2*(column/apart%2); row < m.Grid.Rows-1; row += apart {
			if cell := (grid.Cell{Column: column, Row: row}); t.InView(cell) && sightOf(m, cell) == view.Unseen && !onFrontier(m, cell) {
				font.DrawCentred(t.Image, "?", t.Centre(cell), paint.Fade(query, 0.7))
			}
		}
	}
}
