package stage

import (
	"cmp"
	"math"
	"slices"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/storey"
	"knockback/render/internal/stage/motion"
	"knockback/rules/grid"
)

// A piece is a figure with its place on the screen.
type piece struct {
	motion.Figure
	// ground is beneath the counter's centre.
	centre, ground ink.Pt
	radius         float64
	presence       storey.Presence
	// air is the cells between it and the surface under it.
	air float64
	// spine runs down the middle of a vehicle, from its head, and grip is where a clinger holds on.
	spine []ink.Pt
	grip  *ink.Pt
}

func (p *piece) aloft() bool { return p.air > 0.05 && p.grip == nil }

// faint is someone on another storey, who is only a marker.
func (p *piece) faint() bool { return !p.presence.Shows() }

func (p *piece) giant() bool { return len(p.Cells) > 1 && !p.Vehicle && p.Aboard == "" && !p.faint() }

// bulky is drawn over its cells, and not as a counter.
func (p *piece) bulky() bool { return p.giant() || p.spine != nil }

func (p *piece) covers(cell grid.Cell) bool { return p.At == cell || slices.Contains(p.Cells, cell) }

const topRight = -math.Pi / 4

func (c *camera) counterRadius() float64 { return max(0.43*c.zoom, 4.5*c.scale) }

// pieces lays the counters out, lowest first.
func (v *View) pieces(eye *camera) []piece {
	if v.table == nil {
		return nil
	}
	figures := motion.Still(v.table)
	if v.timeline != nil {
		figures = v.timeline.Figures()
	}
	slices.SortStableFunc(figures, func(a, b motion.Figure) int { return cmp.Compare(layer(&a), layer(&b)) })
	pieces := make([]piece, len(figures))
	for i, figure := range figures {
		pieces[i] = v.pieceFor(figure, eye)
	}
	v.spread(pieces, eye)
	setAside(pieces, eye)
	seat(pieces, eye)
	return pieces
}

func layer(f *motion.Figure) float64 {
	height := f.Height
	switch {
	case f.Aboard != "":
		return height + 0.6 // Over their vehicle, even as it moves.
	case len(f.Cells) > 1:
		height -= 0.2
	case f.Crashing || f.Plunge != 0:
		return math.MaxFloat64 // The view goes down with them, past whoever hovers over the hole.
	}
	switch {
	case f.Moving:
		return height + 0.5
	case f.Out():
		return height - 0.5
	}
	return height
}

// pieceFor sets a figure down by itself.
func (v *View) pieceFor(figure motion.Figure, eye *camera) piece {
	p := piece{Figure: figure, ground: eye.toScreen(figure.Spot), radius: eye.counterRadius(), presence: storey.Covered}
	surface := 0
	for _, offset := range append([]ink.Pt{{}}, figure.Body...) {
		cell := v.grid().CellAt(grid.Inches(figure.Spot.Add(offset)))
		surface = max(surface, v.plan().Surface(cell, figure.Altitude))
		if presence := v.presence(cell, figure.Altitude); p.presence != storey.Lifted {
			if p.presence = min(p.presence, presence); presence == storey.Lifted {
				p.presence = presence
			}
		}
	}
	if !figure.Crashing {
		p.air = figure.Height - float64(surface)
	}
	switch {
	case p.faint():
		p.air = 0
	case p.Vehicle:
		p.spine = spineOf(&figure, v.grid())
		for i, spot := range p.spine {
			p.spine[i] = eye.toScreen(spot).Off(0, -liftOf(p.air, eye))
		}
		p.ground = along(p.spine, 0.5).Off(0, liftOf(p.air, eye))
	case p.giant():
		p.radius = eye.zoom * (float64(slices.MaxFunc(p.Cells, byColumn).Column-p.Cells[0].Column) + 0.5)
	case p.Clinging && !p.Moving:
		v.cling(&p, eye)
	case p.presence == storey.Below && !p.Moving:
		if _, through := v.plan().Floor(p.At, v.storey); through {
			p.radius *= 0.75 // The hole should show round them.
		}
	}
	p.centre = p.ground
	return p
}

func byColumn(a, b grid.Cell) int { return a.Column - b.Column }

// liftOf is how far a flyer is lifted: never as far as the middle of the next cell.
func liftOf(air float64, eye *camera) float64 {
	return 0.52 * eye.zoom * min(1, max(0, air)/(0.75*math.Abs(air)+0.6))
}

// spread lifts those in the air, but not over anyone. Those that share a cell shrink and fan out,
// the highest at the top right.
func (v *View) spread(pieces []piece, eye *camera) {
	shares := func(p *piece) bool { return !p.Moving && !p.faint() && !p.bulky() && p.Aboard == "" }
	sharing, placed := map[grid.Cell]float64{}, map[grid.Cell]float64{}
	for i := range pieces {
		if shares(&pieces[i]) {
			sharing[pieces[i].At]++
		}
	}
	for i := range pieces {
		p := &pieces[i]
		lift := liftOf(p.air, eye)
		switch n := sharing[p.At]; {
		case !shares(p):
		case n > 1:
			placed[p.At]++
			outward := topRight + 2*math.Pi*placed[p.At]/n
			p.ground = p.ground.Add(ink.Polar(min(1, 0.5+0.12*n)*p.radius, outward))
			p.radius, lift = p.radius*max(0.45, 0.92-0.08*n), lift/6
		case sharing[v.grid().Step(p.At, grid.N)] > 0:
			lift /= 4
		}
		if p.grip == nil {
			p.centre = p.ground.Off(0, -lift)
		}
	}
}

// setAside puts the markers of those on other storeys round the rim of their cell, whose middle can then still be clicked.
func setAside(pieces []piece, eye *camera) {
	taken := map[grid.Cell]float64{}
	for i := range slices.Backward(pieces) {
		if p := &pieces[i]; p.faint() {
			p.radius = 0.66 * eye.counterRadius()
			p.centre = p.ground.Add(ink.Polar(0.4*eye.zoom, topRight+taken[p.At]*math.Pi/2))
			p.ground = p.centre
			taken[p.At]++
		}
	}
}

// cling presses someone against the nearest wall that comes up to their feet.
func (v *View) cling(p *piece, eye *camera) {
	nearest, band := 1.1, storey.Band{Low: p.Altitude - 1, High: p.Altitude + 1}
	for i := range v.plan().Sections {
		s := &v.plan().Sections[i]
		if !band.Meets(s) || s.Broken || s.Gone || s.Open {
			continue
		}
		hold := nearestOn(p.Spot, pt(s.From), pt(s.To))
		if s.Block {
			hold = p.Spot.Lerp(middle(v.grid(), *s), 0.55)
		}
		if far := hold.Sub(p.Spot).Len(); far < nearest {
			nearest, p.grip = far, new(eye.toScreen(hold))
		}
	}
	if p.grip != nil {
		p.radius *= 0.86
		p.ground = p.grip.Add(p.ground.Sub(*p.grip).Unit().Mul(1.3 * p.radius))
	}
}

func nearestOn(p, from, to ink.Pt) ink.Pt {
	way := to.Sub(from)
	return from.Lerp(to, max(0, min(1, p.Sub(from).Dot(way)/max(1e-9, way.Dot(way)))))
}
