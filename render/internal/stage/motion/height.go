package motion

import (
	"cmp"
	"math"
	"slices"

	"knockback/render/internal/art/ink"
	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// rise is how much higher a cue ends than it begins.
func rise(cue *event.Cue) int {
	if len(cue.Altitudes) == 0 || len(cue.Path) == 0 {
		return 0
	}
	return cue.Altitudes[len(cue.Altitudes)-1] - cue.Altitudes[0]
}

// steep reports whether a cue hurls someone straight up or down.
func steep(cue event.Cue) bool {
	return cue.Motion == event.Tumble && rise(&cue) != 0 && cue.Path[0] == cue.Path[len(cue.Path)-1]
}

// plunge is 1 for a cue that goes straight up, −1 for one straight down, and 0 for any other.
func plunge(cue *event.Cue) int {
	if cue.Motion != event.Fall && !steep(*cue) {
		return 0
	}
	return cmp.Compare(rise(cue), 0)
}

// altitude is that of a move with Altitudes, so far through it.
func (b *beat) altitude(p float64) float64 {
	first, end := float64(b.Altitudes[0]), len(b.Altitudes)-1
	switch b.Motion {
	case event.Glide:
		steps := eased(p) * float64(end)
		from, to := float64(b.Altitudes[int(steps)]), float64(b.Altitudes[min(end, int(steps)+1)])
		return from + (to-from)*math.Mod(steps, 1)
	case event.Fall:
		p *= p
	case event.Blink:
		p = math.Round(p)
	default:
	}
	return first + p*float64(rise(&b.Cue))
}

// storey is the altitude from which a move is best watched, so far through it. One that passes
// many floors without touching them shows only its two ends.
func (b *beat) storey(p float64) int {
	first, last := b.Altitudes[0], b.Altitudes[len(b.Altitudes)-1]
	switch {
	case b.Motion == event.Glide:
		return int(math.Round(b.altitude(p)))
	case b.Motion == event.Leap && p < 1:
		return max(first, last)
	case p < 0.45:
		return first
	}
	return last
}

func eased(p float64) float64 { return p * p * (3 - 2*p) }

// climb puts a figure at its height, so far through a move. A flyer's climb and dive are not among the
// cue's altitudes, so they are worked into its start and its end.
func climb(f *Figure, b *beat, p float64, last bool, final int) {
	if len(b.Altitudes) == 0 {
		if last {
			f.Height += (float64(final) - f.Height) * p * p
			f.Altitude = int(math.Round(f.Height))
		}
		return
	}
	const ramp = 0.3
	f.Height = b.altitude(p) + (f.Height-b.altitude(0))*max(0, 1-p/ramp)
	f.Altitude = b.storey(p)
	if last {
		f.Height += (float64(final) - b.altitude(1)) * max(0, 1-(1-p)/ramp)
	}
	if last && p == 1 {
		f.Altitude, f.Crashing = final, false
	}
	if f.Plunge = 0; p < 1 {
		f.Plunge = float64(plunge(&b.Cue)) * math.Sin(math.Pi*p)
	}
}

// Altitude is that of whoever was moved last, by now, and whether anyone has been.
func (t *Timeline) Altitude() (altitude int, moved bool) {
	for _, b := range slices.Backward(t.beats) {
		if b.start > t.now || !moves(b.Motion) {
			continue
		}
		will, stays := t.after.Character(b.Who)
		was, known := t.before.Character(b.Who)
		if stays && known {
			return t.figure(was, will).Altitude, true
		}
	}
	return 0, false
}

// Finish jumps to the end, in silence.
func (t *Timeline) Finish() { t.now = t.end }

// bodyOf gives the middles of some cells, from that of the first.
func bodyOf(g grid.Grid, cells []grid.Cell) (body []ink.Pt) {
	for _, cell := range cells {
		body = append(body, ink.Pt(g.Centre(cell)).Sub(ink.Pt(g.Centre(cells[0]))))
	}
	return body
}

// trail has a vehicle's tail follow its head, that share of the way down a path. One that backs keeps its shape.
func (f *Figure) trail(g grid.Grid, path []grid.Cell, share float64) {
	centre := func(cell grid.Cell) ink.Pt { return ink.Pt(g.Centre(cell)) }
	if !f.Vehicle || len(f.Body) < 2 || len(path) < 2 || centre(path[1]).Sub(centre(path[0])).Dot(f.Body[1].Unit()) > 0.9 {
		return
	}
	var track []ink.Pt
	for _, offset := range slices.Backward(f.Body[1:]) {
		track = append(track, centre(path[0]).Add(offset))
	}
	for _, cell := range path {
		track = append(track, centre(cell))
	}
	head, body := float64(len(f.Body)-1)+share*float64(len(path)-1), make([]ink.Pt, len(f.Body))
	for k := range body {
		steps := max(0, head-float64(k))
		body[k] = track[int(steps)].Lerp(track[min(len(track)-1, int(steps)+1)], math.Mod(steps, 1)).Sub(f.Spot)
	}
	f.Body = body
}

// After is the figure as it would stand at the end of a path.
func (f *Figure) After(g grid.Grid, path []grid.Cell) Figure {
	after := *f
	after.At = path[len(path)-1]
	after.Spot = ink.Pt(g.Centre(after.At))
	after.trail(g, path, 1)
	return after
}

// crashes reports whether a cue is of a body that goes up or down through a floor.
func crashes(m *view.Map, cue *event.Cue) bool {
	upright := len(cue.Path) == 0 || cue.Path[0] == cue.Path[len(cue.Path)-1]
	return cue.Motion == event.Burst && cue.Who != "" && upright && slices.ContainsFunc(cue.Sections, func(i int) bool {
		return i >= 0 && i < len(m.Sections) && m.Sections[i].Floor
	})
}

// thud is the end of a fall, which has no cue of its own.
func (b *beat) thud() beat {
	end := beat{Cue: event.Cue{Motion: event.Thud, Who: b.Who}, Look: b.Look, start: b.start + b.length}
	end.length, end.hold = timing(grid.Grid{}, end.Cue)
	return end
}

// carry takes those aboard along with their vehicles.
func carry(figures []Figure) {
	for i := range figures {
		f := &figures[i]
		if f.Aboard == "" {
			continue
		}
		if k := slices.IndexFunc(figures, func(v Figure) bool { return v.Name == f.Aboard }); k >= 0 {
			f.At, f.Spot, f.Altitude, f.Height = figures[k].At, figures[k].Spot, figures[k].Altitude, figures[k].Height
		}
	}
}
