package motion

import (
	"math"
	"slices"

	"knockback/render/internal/art/ink"
	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// A Figure is a character as they are to be drawn at this moment.
type Figure struct {
	view.Character
	// Spot is the place on the mat beneath them, and Height is in cells.
	Spot   ink.Pt
	Height float64
	// Spin is in radians. Fade is 0 for solid and 1 for unseen.
	Spin, Fade float64
	// Moving says that they are between cells.
	Moving bool
	// Wake is the way from where they were hurled, while they tumble.
	Wake ink.Pt
	// Plunge runs to 1 while they are hurled straight up, and to −1 while they drop.
	Plunge float64
	// Crashing is true from the first floor that they go through until they come to rest.
	Crashing bool
	// Body is the way from Spot to each of the cells of a giant or a vehicle.
	Body []ink.Pt
	// Line is where they hang from, while they swing.
	Line *ink.Pt
}

func atRest(g grid.Grid, who view.Character) Figure {
	return Figure{Character: who, Spot: ink.Pt(g.Centre(who.At)), Height: float64(who.Altitude), Body: bodyOf(g, who.Cells)}
}

// Still gives a table's figures at rest.
func Still(table *view.Table) []Figure {
	figures := make([]Figure, len(table.Characters))
	for i, who := range table.Characters {
		figures[i] = atRest(table.Map.Grid, who)
	}
	return figures
}

// Figures gives everyone as they are now. Until a cue says otherwise, they are
// where and as they were.
func (t *Timeline) Figures() (figures []Figure) {
	settled := min(1, max(0, t.now-t.told)/fadeTime)
	for _, f := range Still(t.after) {
		was, known := t.before.Character(f.Name)
		first := slices.IndexFunc(t.beats, func(b beat) bool { return b.Who == f.Name })
		switch {
		case !known && first < 0:
			f.Fade = 1 - settled
		case !t.Busy():
		case known:
			f = t.figure(was, f.Character)
		case t.now < t.beats[first].start:
			f.Fade = 1
		default:
			f = t.figure(t.entering(f.Character), f.Character)
		}
		figures = append(figures, f)
	}
	// Those who pass out of sight play their parts first.
	for _, was := range t.before.Characters {
		if _, stays := t.after.Character(was.Name); !stays {
			f := t.figure(was, was)
			f.Fade = max(f.Fade, settled)
			figures = append(figures, f)
		}
	}
	carry(figures)
	return slices.DeleteFunc(figures, func(f Figure) bool { return f.Fade >= 1 })
}

const (
	// fadeTime is how long someone takes to come into sight, or to pass out of it.
	fadeTime = 0.3
	// lungeTime is that of a blow, there and back.
	lungeTime = 0.3
)

// entering is someone new to the table, where their first move begins.
func (t *Timeline) entering(who view.Character) view.Character {
	for _, b := range t.beats {
		if b.Who == who.Name && moves(b.Motion) && len(b.Path) > 0 {
			who.At = b.Path[0]
			break
		}
	}
	return who
}

func (t *Timeline) figure(was, will view.Character) Figure {
	f := atRest(t.after.Map.Grid, was)
	hurled, lastMove := t.survey(was.Name)
	var tumbled float64
	var way, hurledFrom ink.Pt
	for i := range t.beats {
		b := &t.beats[i]
		if b.Who != was.Name || b.start > t.now {
			continue
		}
		p := b.progress(t.now)
		if moves(b.Motion) {
			climb(&f, b, p, i == lastMove, will.Altitude)
			way = t.travel(&f, b, p, i == lastMove)
		}
		switch b.Motion {
		case event.Tumble:
			if tumbled == 0 && len(b.Path) > 0 {
				hurledFrom = t.centre(b.Path[0])
			}
			if f.Moving || i != lastMove {
				f.Wake = f.Spot.Sub(hurledFrom)
			}
			tumbled += p * float64(max(0, len(b.Path)-1))
			f.Spin = 2 * math.Pi * math.Ceil(hurled/4) * tumbled / max(1, hurled)
		case event.Strike:
			if len(b.Path) > 0 {
				p = min(1, (t.now-b.start)/lungeTime)
				toward := t.centre(b.Path[len(b.Path)-1]).Sub(f.Spot).Unit()
				f.Spot = f.Spot.Add(toward.Mul(0.55 * math.Pow(1-math.Abs(2*p-1), 1.5)))
			}
		case event.Shoot:
			if b.Load > 0 {
				f.Holds = 0
			}
		case event.Burst:
			f.Crashing = f.Crashing || b.Crashes && i < lastMove
		case event.Thud:
			f.Wake = ink.Pt{}
			if len(b.Path) > 1 {
				way = t.centre(b.Path[1]).Sub(t.centre(b.Path[0])).Unit()
			}
			f.Spot = f.Spot.Add(way.Mul(0.25 * math.Sin(3*math.Pi*p) * (1 - p)))
		case event.Hurt, event.Heal:
			f.Gauges = will.Gauges
		default:
		}
	}
	return f
}

// survey gives the steps that someone is hurled in all, and the index of the
// beat that moves them last.
func (t *Timeline) survey(who string) (hurled float64, lastMove int) {
	for i, b := range t.beats {
		if b.Who == who && moves(b.Motion) {
			lastMove = i
			if b.Motion == event.Tumble {
				hurled += float64(max(0, len(b.Path)-1))
			}
		}
	}
	return hurled, lastMove
}

// travel puts a figure that far through a move, and gives the way that it goes.
func (t *Timeline) travel(f *Figure, b *beat, p float64, last bool) ink.Pt {
	if len(b.Path) == 0 {
		return ink.Pt{}
	}
	end := len(b.Path) - 1
	from, to := t.centre(b.Path[0]), t.centre(b.Path[end])
	f.At, f.Spot, f.Moving, f.Wake, f.Fade = b.Path[end], to, p < 1, ink.Pt{}, 0
	f.Aboard, f.Line = "", nil
	switch b.Motion {
	case event.Glide:
		share := eased(p)
		f.Spot = t.along(b.Path, share)
		f.trail(t.after.Map.Grid, b.Path, share)
		if step := min(end-1, int(share*float64(end))); step >= 0 && b.Path[step] != b.Path[step+1] {
			f.Facing, _ = t.after.Map.Grid.Toward(b.Path[step], b.Path[step+1])
		}
	case event.Leap:
		f.Spot = from.Lerp(to, p)
		f.Height += 4 * p * (1 - p) * min(8, 2+to.Sub(from).Len()/2)
		if b.Effect == swingLine && p < 1 {
			swing(f, from, to, p)
		}
	case event.Blink:
		f.Fade = 1 - math.Abs(2*p-1)
		if p < 0.5 {
			f.Spot = from
		}
	case event.Tumble:
		if last {
			p *= 1.6 - 0.6*p
		}
		f.Spot = from.Lerp(to, p)
	default:
		f.Spot = from.Lerp(to, p)
	}
	return to.Sub(from).Unit()
}

// swingLine is the Effect of a Leap that is a swing.
const swingLine = "line"

// swing hangs a figure from a spot to one side of its way, and sways it as a pendulum.
func swing(f *Figure, from, to ink.Pt, p float64) {
	aside := to.Sub(from).Left()
	if aside.Y > 0 {
		aside = aside.Mul(-1)
	}
	f.Line = new(from.Lerp(to, 0.5).Add(aside.Mul(0.3)))
	f.Spot = from.Lerp(to, eased(p)).Sub(aside.Mul(0.14 * math.Sin(math.Pi*eased(p))))
}
