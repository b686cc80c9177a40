package piece

import (
	"cmp"
	"math"
	"slices"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/stage/camera"
	"knockback/render/internal/stage/motion"
	"knockback/render/internal/stage/scene"
	"knockback/rules/grid"
)

const topRight = -math.Pi / 4

// Lay lays everyone out, lowest first.
func Lay(s *scene.Scene, eye *camera.Lens) []Piece {
	if s.Table == nil {
		return nil
	}
	figures := s.Figures()
	slices.SortStableFunc(figures, func(a, b motion.Figure) int { return cmp.Compare(layer(&a), layer(&b)) })
	pieces := make([]Piece, len(figures))
	for i, figure := range figures {
		pieces[i] = Alone(s, figure, eye)
	}
	spread(s, pieces, eye)
	setAside(pieces, eye)
	seat(pieces, eye)
	return pieces
}

// Named finds someone among some pieces.
func Named(pieces []Piece, name string) (p Piece, ok bool) {
	if i := slices.IndexFunc(pieces, func(p Piece) bool { return p.Name == name }); i >= 0 {
		return pieces[i], true
	}
	return p, false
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

// spread lifts those in the air, but not over anyone. Those that share a cell shrink and fan out,
// the highest at the top right.
func spread(s *scene.Scene, pieces []Piece, eye *camera.Lens) {
	shares := func(p *Piece) bool { return !p.Moving && !p.Faint() && !p.Bulky() && p.Aboard == "" }
	sharing, placed := map[grid.Cell]float64{}, map[grid.Cell]float64{}
	for i := range pieces {
		if shares(&pieces[i]) {
			sharing[pieces[i].At]++
		}
	}
	for i := range pieces {
		p := &pieces[i]
		lift := liftOf(p.Air, eye)
		switch n := sharing[p.At]; {
		case !shares(p):
		case n > 1:
			placed[p.At]++
			outward := topRight + 2*math.Pi*placed[p.At]/n
			whole := eye.CounterRadius() // Whoever has been made smaller already is not shrunk twice.
			p.Ground = p.Ground.Add(ink.Polar(min(1, 0.66+0.08*n)*whole, outward))
			p.Radius, lift = whole*max(0.45, 1.12-0.12*n), lift/6
		case sharing[s.Grid().Step(p.At, grid.N)] > 0:
			lift /= 4
		}
		if p.Grip == nil {
			p.Centre = p.Ground.Off(0, -lift)
		}
	}
}

// setAside puts the markers of those on other storeys round the rim of their cell, whose middle can then still be clicked.
func setAside(pieces []Piece, eye *camera.Lens) {
	taken := map[grid.Cell]float64{}
	for i := range slices.Backward(pieces) {
		if p := &pieces[i]; p.Faint() {
			p.Radius = 0.66 * eye.CounterRadius()
			p.Centre = p.Ground.Add(ink.Polar(0.4*eye.Zoom, topRight+taken[p.At]*math.Pi/2))
			p.Ground = p.Centre
			taken[p.At]++
		}
	}
}

// seat puts those aboard on their vehicles, the driver first, and leaves the nose clear for a click on the vehicle.
func seat(pieces []Piece, eye *camera.Lens) {
	for i := range pieces {
		vehicle := &pieces[i]
		if vehicle.Spine == nil {
			continue
		}
		var riders []*Piece
		for k := range pieces {
			if p := &pieces[k]; p.Aboard == vehicle.Name && p.Name == vehicle.Driver {
				riders = slices.Insert(riders, 0, p)
			} else if p.Aboard == vehicle.Name {
				riders = append(riders, p)
			}
		}
		seatRiders(vehicle, riders, eye)
	}
}

func seatRiders(vehicle *Piece, riders []*Piece, eye *camera.Lens) {
	length := vehicle.Spine.Length()
	nose, pitch, abreast := min(0.5*eye.Zoom, 0.25*length), 0.6*eye.Zoom, 1
	if float64(len(riders))*pitch*0.8 > length-nose {
		abreast, pitch = 2, 0.48*eye.Zoom
	}
	pitch = min(pitch, (length-nose)/math.Ceil(float64(len(riders))/float64(abreast)))
	for k, p := range riders {
		share := (nose + pitch*(float64(k/abreast)+0.5)) / length
		aside := (float64(k%abreast) - float64(abreast-1)/2) * pitch
		p.Centre = vehicle.Spine.Along(share).Add(vehicle.Spine.Sideways(share).Mul(aside))
		p.Ground, p.Radius, p.Air = p.Centre, max(0.47*pitch, 3*eye.Scale), 0
		p.Presence, p.Cells = vehicle.Presence, vehicle.Cells
	}
}
