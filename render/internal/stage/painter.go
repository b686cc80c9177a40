package stage

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/art/mat"
	"knockback/render/internal/stage/acting"
	"knockback/render/internal/stage/bodies"
	"knockback/render/internal/stage/camera"
	"knockback/render/internal/stage/easel"
	"knockback/render/internal/stage/outline"
	"knockback/render/internal/stage/place"
	"knockback/render/internal/stage/preview"
	"knockback/render/internal/stage/tags"
	"knockback/render/internal/stage/tiles"
	"knockback/render/internal/stage/writing"
	"knockback/render/internal/ui"
	"knockback/rules/view"
)

// A painter puts a frame together from its parts, and keeps what is dear to make from one frame to the next.
type painter struct {
	ground tiles.Ground
	reach  outline.Reach
	area   outline.Area
	layers []Layer
	style  Style
	stale  bool
	last   frame
}

// A frame is what is remembered of the last drawing.
type frame struct {
	camera camera.Camera
	// clutter is what a card would rather not cover.
	clutter place.Clutter
	signs   []place.Sign
	// labels are the map's own.
	labels, panels []image.Rectangle
}

// A Style suits a view to its screen. The zero value is the GM's.
type Style struct {
	// Far makes plates, tags and labels large enough to be read on a TV.
	Far bool
	// Bare leaves the coordinates out.
	Bare bool
}

// growth is how much larger than usual the lettering is.
func (s Style) growth() float64 {
	if s.Far {
		return 1.4
	}
	return 1
}

// SetStyle costs nothing while the style stays the same.
func (p *painter) SetStyle(style Style) { p.stale, p.style = p.stale || style != p.style, style }

// A Layer draws on the ground and the walls in every frame, below reach, plans and counters.
// It is given the table on show, and may add no zones.
type Layer func(t Tracing, table *view.Table)

// AddLayer adds a layer for good, above the others.
func (p *painter) AddLayer(draw Layer) { p.layers, p.stale = append(p.layers, draw), true }

// Spoil says that a layer has something new to draw.
func (p *painter) Spoil() { p.stale = true }

// LieUnder says which pixels panels are likely to cover in the next frame.
func (p *painter) LieUnder(panels []image.Rectangle) { p.ground.LieUnder(panels) }

// Close frees the view's pictures without waiting for the garbage collector.
func (p *painter) Close() { p.ground.Discard() }

// Signs are those of the last frame. While its panels are being drawn, they are where they would be with none.
func (p *painter) Signs() []place.Sign { return p.last.signs }

// Labels are the pixels that the map's own labels took in the last frame.
func (p *painter) Labels() []image.Rectangle { return p.last.labels }

func (p *painter) outdated(now camera.Camera) bool {
	return p.stale || now != p.last.camera || p.ground.Unfinished() || p.reach.Coming()
}

// drawMap draws all that lies under the signs, and lays them out.
func (p *painter) drawMap(screen *ebiten.Image, e *easel.Easel, pictures mat.Pictures) *tags.Set {
	p.ground.Draw(e.Dst, &e.Lens, e.Plan(), e.Storey, pictures)
	c := ui.NewCanvas(screen, e.Scale, image.Point{}, &ui.Zones{}).Inert()
	c.Image = e.Dst
	for _, draw := range p.layers {
		draw(tracing(c, e.Grid(), &e.Lens), e.Table)
	}
	if !p.style.Bare {
		writing.Coordinates(e)
	}
	zones := p.reach.Of(e.Scene, e.Reach, e.Uncut)
	for i := range zones {
		zones[i].Draw(e, 0.12)
	}
	p.last.labels = writing.Labels(e)
	e.Clutter = e.Clutter.With(place.OfCounter, p.last.labels...)
	preview.Draw(e, &p.area)
	acting.DrawUnder(e)
	bodies.Draw(e)
	bodies.DrawGhosts(e)
	preview.DrawRuler(e)
	signs := tags.Lay(e, zones, p.last.labels)
	e.Clutter = signs.AddTo(e.Clutter)
	p.last.clutter, p.last.signs = e.Clutter, signs.Signs()
	return signs
}

// letter draws the pointer's labels clear of the panels, and the signs clear of both.
func (p *painter) letter(e *easel.Easel, signs *tags.Set) {
	e.Clutter = e.Clutter.With(place.Never, p.last.panels...)
	signs = signs.ClearOf(slices.Concat(p.last.panels, preview.DrawLabels(e)))
	signs.Draw()
	p.last.signs = signs.Signs()
}
