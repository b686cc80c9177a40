// Package motion turns a command's cues into where everything is at each moment
// of its animation. Places are in inches and times in seconds. It draws nothing.
package motion

import (
	"math"
	"slices"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/sound"
	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// A Timeline plays the cues that lead from one table to the next.
type Timeline struct {
	before, after *view.Table
	beats         []beat
	// The story is told at told; the last dust has settled at end.
	now, told, end float64

	staged  *view.Map
	pending int
}

// A beat is a cue with its place in time.
type beat struct {
	event.Cue
	Look
	// hold is how long it takes to make its point.
	start, length, hold float64
	// noise is made as it makes its point if it is a blow, and otherwise as it starts.
	noise sound.Noise
	heard bool
	word  string
}

func (b *beat) progress(now float64) float64 { return max(0, min(1, (now-b.start)/b.length)) }

func (b *beat) flight(now float64) float64 {
	return max(0, min(1, (now-b.start)/max(0.01, min(b.hold, b.length))))
}

// landingTime keeps the view on the storey where a body has come down, before it leaves for the next to act.
const landingTime = 0.9

// New starts a timeline.
func New(before, after *view.Table, cues []event.Cue) *Timeline {
	t := &Timeline{before: before, after: after}
	flat := len(before.Map.Storeys) == 0 && !slices.ContainsFunc(cues, steep)
	for i, cue := range cues {
		if flat {
			cue.Altitudes = nil // Only where everyone ends matters.
		}
		length, hold := timing(before.Map.Grid, cue)
		if crashes(before.Map, &cue) {
			hold = 0.4 // Long enough to see the hole, before the view goes through it.
		}
		if spreads(before.Map.Grid, cues[i:]) {
			hold = 0
		}
		t.beats = append(t.beats, beat{Cue: cue, start: t.told, length: length, hold: hold})
		t.end = max(t.end, t.told+length)
		t.told += hold
	}
	// A long story, such as a blast among a crowd, is told faster.
	const longest = 5
	if k := longest / t.told; k < 1 {
		for i := range t.beats {
			t.beats[i].start *= k
			if moves(t.beats[i].Motion) {
				t.beats[i].length *= k
			}
		}
		t.told, t.end = longest, longest+t.end-t.told
	}
	if !flat && slices.ContainsFunc(cues, func(cue event.Cue) bool { return plunge(&cue) != 0 }) {
		t.told += landingTime
	}
	t.stageAll()
	t.end = max(t.end, t.told+fadeTime)
	return t
}

// timing gives how long a cue lasts, and how long it holds up the next.
func timing(g grid.Grid, cue event.Cue) (length, hold float64) {
	steps := float64(max(0, len(cue.Path)-1))
	if plunge(&cue) != 0 {
		length = min(0.85, 0.34+0.07*math.Abs(float64(rise(&cue))))
		return length, length
	}
	switch cue.Motion {
	case event.Glide:
		length = min(0.9, 0.16+0.05*steps)
	case event.Tumble:
		length = min(0.9, 0.04+0.1*steps)
	case event.Leap:
		if length = 0.55; cue.Effect == swingLine {
			length = 0.9
		}
	case event.Blink, event.Fall:
		length = 0.4
	case event.Shoot:
		if steps > 0 {
			steps = float64(g.Distance(cue.Path[0], cue.Path[len(cue.Path)-1]))
		}
		hold = min(0.4, 0.16+0.015*steps) + 0.05*float64(min(5, cue.Shots))
		return hold + 0.55, hold
	case event.Strike:
		return 0.5, lungeTime / 2
	case event.Blast:
		return 0.85, 0.35
	case event.Burst:
		return 1.2, 0.09
	case event.Thud:
		return 0.55, 0.18
	default:
		return 1.3, 0.22
	}
	return length, length
}

func moves(m event.Motion) bool {
	return m == event.Glide || m == event.Leap || m == event.Blink || m == event.Tumble || m == event.Fall
}

func floats(m event.Motion) bool { return m == event.Hurt || m == event.Heal || m == event.Say }

// LeadTo replaces the table that the cues lead to.
func (t *Timeline) LeadTo(after *view.Table) { t.after, t.staged = after, nil }

// Advance lets time pass, and gives the noises that are made in it.
func (t *Timeline) Advance(seconds float64) (noises []sound.Noise) {
	t.now += seconds
	for i := range t.beats {
		b := &t.beats[i]
		due := b.start
		if b.Motion == event.Strike || b.Motion == event.Fall {
			due += b.hold
		}
		if b.noise.Kind != 0 && !b.heard && t.now >= due {
			b.heard, noises = true, append(noises, b.noise)
		}
	}
	return noises
}

// Busy reports whether any cue has yet to make its point.
func (t *Timeline) Busy() bool { return t.now < t.told }

// Over reports whether nothing is left to see.
func (t *Timeline) Over() bool { return t.now >= t.end }

// Map is the mat as it stands now: a section changes only when its cue comes.
// It is the same pointer for as long as it is unchanged.
func (t *Timeline) Map() *view.Map {
	var pending []int
	for _, b := range t.beats {
		if b.start > t.now {
			pending = append(pending, b.Sections...)
		}
		if b.Load > 0 && t.now < b.start+b.hold {
			pending = append(pending, b.Load-1) // It is still in the air.
		}
	}
	if len(pending) == 0 {
		return t.after.Map
	}
	if t.staged == nil || t.pending != len(pending) {
		staged := *t.after.Map
		staged.Sections, staged.Terrain = slices.Clone(staged.Sections), t.before.Map.Terrain
		for _, i := range pending {
			if i >= 0 && i < min(len(staged.Sections), len(t.before.Map.Sections)) {
				staged.Sections[i] = t.before.Map.Sections[i]
			}
		}
		t.staged, t.pending = &staged, len(pending)
	}
	return t.staged
}

// An Effect is a cue that is playing.
type Effect struct {
	event.Cue
	Look
	// Progress runs from 0 to 1. So does Flight, until the cue makes its point, and then After.
	Progress, Flight, After float64
	// Row counts the labels still floating from the same character that began later.
	Row float64
}

// Effects lists the cues that are playing, oldest first.
func (t *Timeline) Effects() []Effect {
	var effects []Effect
	for i, b := range t.beats {
		if b.Motion == event.Fall && b.noise.Kind != 0 && t.now >= b.start+b.length {
			b = b.thud()
		}
		if t.now < b.start || t.now >= b.start+b.length {
			continue
		}
		effect := Effect{Cue: b.Cue, Look: b.Look, Progress: b.progress(t.now), Flight: b.flight(t.now)}
		if age := t.now - b.start; age > b.hold {
			effect.After = (age - b.hold) / (b.length - b.hold)
		}
		for _, later := range t.beats[i+1:] {
			if later.Who == b.Who && floats(later.Motion) {
				// A label makes room just before the next one appears.
				effect.Row += max(0, min(1, (t.now-later.start)/0.08+1))
			}
		}
		effects = append(effects, effect)
	}
	return effects
}

// Shake is how far the whole mat is jolted, from −1 to 1 each way.
func (t *Timeline) Shake() ink.Pt {
	const lasts = 0.28
	var shake ink.Pt
	for _, b := range t.beats {
		if b.Motion == event.Fall && b.noise.Kind != 0 {
			b = b.thud()
		}
		jolts := b.Motion == event.Thud || b.Motion == event.Burst || b.noise.Kind == sound.Boom
		if age := t.now - b.start; jolts && age >= 0 && age < lasts {
			shake = ink.P(math.Sin(age*75), math.Cos(age*58)).Mul(b.Force * (1 - age/lasts))
		}
	}
	return shake
}

// Focus is where the movement is, if anything is on the move.
func (t *Timeline) Focus() (ink.Pt, bool) {
	for _, b := range t.beats {
		if t.now >= b.start && b.flight(t.now) < 1 && len(b.Path) > 0 &&
			(moves(b.Motion) || b.Motion == event.Shoot) {
			return t.along(b.Path, b.flight(t.now)), true
		}
	}
	return ink.Pt{}, false
}

func (t *Timeline) centre(c grid.Cell) ink.Pt { return ink.Pt(t.after.Map.Grid.Centre(c)) }

// along is the spot that share of the way down a path.
func (t *Timeline) along(path []grid.Cell, share float64) ink.Pt {
	steps := share * float64(len(path)-1)
	i := int(steps)
	return t.centre(path[i]).Lerp(t.centre(path[min(i+1, len(path)-1)]), steps-float64(i))
}
