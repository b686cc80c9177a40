// Package piece gives each character a place and a size on the screen. It draws nothing.
package piece

import (
	"math"
	"slices"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/storey"
	"knockback/render/internal/stage/camera"
	"knockback/render/internal/stage/motion"
	"knockback/render/internal/stage/scene"
	"knockback/rules/grid"
)

// A Piece is a figure with its place on the screen.
type Piece struct {
	motion.Figure
	// Ground is beneath the counter's centre.
	Centre, Ground ink.Pt
	Radius         float64
	Presence       storey.Presence
	// Air is the cells between it and the surface under it.
	Air float64
	// Spine runs down the middle of a vehicle, from its head, and Grip is where a clinger holds on.
	Spine Spine
	Grip  *ink.Pt
}

// Aloft is in the air, and holding on to nothing.
func (p *Piece) Aloft() bool { return p.Air > 0.05 && p.Grip == nil }

// Faint is someone on another storey, who is only a marker.
func (p *Piece) Faint() bool { return !p.Presence.Shows() }

// Giant is someone who takes more than one cell.
func (p *Piece) Giant() bool { return len(p.Cells) > 1 && !p.Vehicle && p.Aboard == "" && !p.Faint() }

// Bulky is drawn over its cells, and not as a counter.
func (p *Piece) Bulky() bool { return p.Giant() || p.Spine != nil }

// Covers reports whether any of it is in a cell.
func (p *Piece) Covers(cell grid.Cell) bool { return p.At == cell || slices.Contains(p.Cells, cell) }

// Alone sets a figure down by itself.
func Alone(s *scene.Scene, figure motion.Figure, eye *camera.Lens) Piece {
	p := Piece{Figure: figure, Ground: eye.ToScreen(figure.Spot), Radius: eye.CounterRadius(), Presence: storey.Covered}
	surface := 0
	for _, offset := range append([]ink.Pt{{}}, figure.Body...) {
		cell := s.Grid().CellAt(grid.Inches(figure.Spot.Add(offset)))
		surface = max(surface, s.Plan().Surface(cell, figure.Altitude))
		if presence := s.Presence(cell, figure.Altitude); p.Presence != storey.Lifted {
			if p.Presence = min(p.Presence, presence); presence == storey.Lifted {
				p.Presence = presence
			}
		}
	}
	if !figure.Crashing {
		p.Air = figure.Height - float64(surface)
	}
	switch {
	case p.Faint():
		p.Air = 0
	case p.Vehicle:
		p.Spine = spineOf(&figure, s.Grid())
		for i, spot := range p.Spine {
			p.Spine[i] = eye.ToScreen(spot).Off(0, -liftOf(p.Air, eye))
		}
		p.Ground = p.Spine.Along(0.5).Off(0, liftOf(p.Air, eye))
	case p.Giant():
		p.Radius = eye.Zoom * (float64(slices.MaxFunc(p.Cells, byColumn).Column-p.Cells[0].Column) + 0.5)
	case p.Clinging && !p.Moving:
		cling(s, &p, eye)
	case p.Presence == storey.Below && !p.Moving:
		if _, through := s.Plan().Floor(p.At, s.Storey); through {
			p.Radius *= 0.75 // The hole should show round them.
		}
	}
	p.Centre = p.Ground
	return p
}

func byColumn(a, b grid.Cell) int { return a.Column - b.Column }

// liftOf is how far a flyer is lifted: never as far as the middle of the next cell.
func liftOf(air float64, eye *camera.Lens) float64 {
	return 0.52 * eye.Zoom * min(1, max(0, air)/(0.75*math.Abs(air)+0.6))
}

// cling presses someone against the nearest wall that comes up to their feet.
func cling(s *scene.Scene, p *Piece, eye *camera.Lens) {
	nearest, band := 1.1, storey.Band{Low: p.Altitude - 1, High: p.Altitude + 1}
	for i := range s.Plan().Sections {
		wall := &s.Plan().Sections[i]
		if !band.Meets(wall) || wall.Broken || wall.Gone || wall.Open {
			continue
		}
		hold := nearestOn(p.Spot, ink.Pt(wall.From), ink.Pt(wall.To))
		if wall.Block {
			hold = p.Spot.Lerp(s.Middle(*wall), 0.55)
		}
		if far := hold.Sub(p.Spot).Len(); far < nearest {
			nearest, p.Grip = far, new(eye.ToScreen(hold))
		}
	}
	if p.Grip != nil {
		p.Radius *= 0.86
		p.Ground = p.Grip.Add(p.Ground.Sub(*p.Grip).Unit().Mul(1.3 * p.Radius))
	}
}

func nearestOn(p, from, to ink.Pt) ink.Pt {
	way := to.Sub(from)
	return from.Lerp(to, max(0, min(1, p.Sub(from).Dot(way)/max(1e-9, way.Dot(way)))))
}
