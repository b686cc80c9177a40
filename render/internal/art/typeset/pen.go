package typeset

import (
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

// A pen writes runs in one font, size and direction.
type pen interface {
	width(run string) float64
	// edge is how far from the run's left end the letter at a byte begins.
	edge(run string, at int) float64
	draw(dst *ebiten.Image, run string, left, baseline float64, c color.Color)
}

// A facePen has Ebiten shape and draw.
type facePen struct{ face *text.GoTextFace }

func newFacePen(source *text.GoTextFaceSource, size float64, backwards bool) facePen {
	face := &text.GoTextFace{Source: source, Size: size}
	if backwards {
		face.Direction = text.DirectionRightToLeft
	}
	return facePen{face}
}

func (b *builtIn) pen(size float64, _ int, backwards bool) pen {
	return newFacePen(b.source(), size, backwards)
}

func (p facePen) width(run string) float64 { return text.AdvanceAt(run, len(run), p.face) }

func (p facePen) edge(run string, at int) float64 { return text.AdvanceAt(run, at, p.face) }

func (p facePen) draw(dst *ebiten.Image, run string, left, baseline float64, c color.Color) {
	var options text.DrawOptions
	if p.face.Direction == text.DirectionRightToLeft {
		options.PrimaryAlign = text.AlignEnd
	}
	options.GeoM.Translate(left, baseline-p.face.Metrics().HAscent+0.01)
	options.ColorScale.ScaleWithColor(c)
	text.Draw(dst, run, p.face, &options)
}
