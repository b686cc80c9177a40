package mat

import (
	"cmp"
	"slices"

	"knockback/render/internal/art/ink"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// Bands is a reach made ready for drawing. Its zero value draws nothing.
type Bands struct {
	Bounds ink.Bounds
	// regions are the half move, the full move and noncombat speed.
	regions [3]region
}

// NewBands outlines a reach, which may be nil.
func NewBands(g grid.Grid, reach *view.Reach) Bands {
	var b Bands
	if reach == nil {
		return b
	}
	var cells [3][]grid.Cell
	for cell, cost := range reach.Cells {
		band := bandOf(reach, cost)
		cells[band] = append(cells[band], cell)
	}
	for band := range cells {
		if len(cells[band]) > 0 {
			slices.SortFunc(cells[band], func(a, b grid.Cell) int { return cmp.Compare(g.Index(a), g.Index(b)) })
			b.regions[band] = trace(g, cells[band]).inset(0.025)
			b.Bounds = b.Bounds.With(b.regions[band].bounds.Min, b.regions[band].bounds.Max)
		}
	}
	return b
}

func bandOf(reach *view.Reach, cost int) int {
	switch {
	case reach.Combat > 0 && reach.Combat < reach.Full && cost > reach.Combat:
		return 2
	case cost > reach.Half:
		return 1
	}
	return 0
}

// Draw tints and outlines the bands.
func (b *Bands) Draw(c *ink.Canvas) {
	for band, hex := range [3]uint32{0x2fcf6e, 0xffcb1f, 0x3d9bff} {
		if r := b.regions[band]; r.bounds.Meets(c.Seen().Grown(c.Px(2))) {
			loops := r.on(c)
			c.Fill(ink.Fade(ink.RGB(hex), 0.24), loops...)
			c.Outline(ink.Fade(ink.Shade(ink.RGB(hex), -0.22), 0.9), max(c.Px(1.5), 0.045), loops...)
		}
	}
}
