package piece

import (
	"math"
	"slices"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/stage/motion"
	"knockback/rules/grid"
)

// A Spine is a smooth line down a vehicle, from bumper to bumper.
type Spine []ink.Pt

// overhang is how far a vehicle reaches past the middles of its first and last cells.
const overhang = 0.47

// spineOf is in inches.
func spineOf(f *motion.Figure, g grid.Grid) Spine {
	spine := Spine(slices.Clone(f.Body))
	ahead := ink.Pt(g.Centre(g.Step(f.At, f.Facing))).Sub(ink.Pt(g.Centre(f.At))).Unit()
	behind := ahead.Mul(-1)
	if last := len(spine) - 1; last > 0 {
		ahead, behind = spine[0].Sub(spine[1]).Unit(), spine[last].Sub(spine[last-1]).Unit()
	} else {
		spine = Spine{{}}
	}
	spine = slices.Concat(Spine{spine[0].Add(ahead.Mul(overhang))}, spine,
		Spine{spine[len(spine)-1].Add(behind.Mul(overhang))})
	spine = smoothed(smoothed(spine))
	pivot := spine.Along(0.5)
	for i, p := range spine {
		arm := p.Sub(pivot)
		// A hurled vehicle slews, where a person would spin.
		spine[i] = f.Spot.Add(pivot).Add(ink.Polar(arm.Len(), arm.Angle()+0.4*math.Sin(f.Spin)))
	}
	return spine
}

// smoothed cuts the corners of a line, and keeps its ends.
func smoothed(line []ink.Pt) []ink.Pt {
	smooth := []ink.Pt{line[0]}
	for i := 1; i < len(line); i++ {
		smooth = append(smooth, line[i-1].Lerp(line[i], 0.25), line[i-1].Lerp(line[i], 0.75))
	}
	return append(smooth, line[len(line)-1])
}

// Length is 0 for what is no vehicle.
func (spine Spine) Length() (length float64) {
	for i := 1; i < len(spine); i++ {
		length += spine[i].Sub(spine[i-1]).Len()
	}
	return length
}

// Along is the point that share of the way from the head. Beyond either end, the line goes straight on.
func (spine Spine) Along(share float64) ink.Pt {
	left := share * spine.Length()
	for i := 1; ; i++ {
		step := spine[i].Sub(spine[i-1])
		if left <= step.Len() || i == len(spine)-1 {
			return spine[i-1].Add(step.Unit().Mul(left))
		}
		left -= step.Len()
	}
}

// Sideways is the unit vector to a vehicle's right, that share of the way from its head.
func (spine Spine) Sideways(share float64) ink.Pt {
	return spine.Along(share + 0.04).Sub(spine.Along(share - 0.04)).Unit().Left()
}
