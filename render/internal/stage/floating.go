package stage

import (
	"image"
	"math"
	"slices"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/stage/motion"
	"knockback/rules/event"
)

// drawFloating lets a cue's label rise from its counter, inside the view and clear of the labels before it.
func (f *frame) drawFloating(e motion.Effect, who *piece) {
	if !f.sees(who.centre, who.radius) {
		return
	}
	tag := paint.Tag{Text: e.Label, Size: 1.35 * f.plateSize(), Ground: paint.Cream}
	switch e.Motion {
	case event.Hurt:
		tag.Ground = paint.DeepRed
	case event.Heal:
		tag.Ground = paint.Green
	default:
	}
	half := fromPixel(tag.Extent()).Mul(0.5)
	room := ink.Around(fromPixel(f.eye.room().Min).Add(half), fromPixel(f.eye.room().Max).Sub(half))
	at := who.centre.Off(0, -who.radius-half.Y-f.px(22)*math.Sqrt(e.Progress))
	stack := 2.1 * half.Y * e.Row
	if at.Y-6*half.Y < room.Min.Y {
		stack = -stack // No room above.
		at.Y = who.centre.Y + who.radius + 1.5*half.Y
	}
	taken := append(slices.Clip(f.floating), boxAround(who.centre, ink.P(who.radius, who.radius).Mul(0.9)))
	box := clearOf(taken, boxAround(room.Clamp(at.Off(0, -stack)), half), f.eye.room())
	f.floating = append(f.floating, box)
	tag.DrawFaded(f.dst, box, min(1, 15*e.Progress, 6*(1-e.Progress)))
}

// clearOf shifts a box as little as it can, inside within, so that it covers none of those taken.
func clearOf(taken []image.Rectangle, box, within image.Rectangle) image.Rectangle {
	shifts := []image.Point{{}}
	for _, other := range taken {
		shifts = append(shifts,
			image.Pt(0, other.Min.Y-box.Max.Y-1), image.Pt(0, other.Max.Y-box.Min.Y+1),
			image.Pt(other.Min.X-box.Max.X-1, 0), image.Pt(other.Max.X-box.Min.X+1, 0))
	}
	slices.SortStableFunc(shifts, func(a, b image.Point) int { return a.X*a.X + a.Y*a.Y - b.X*b.X - b.Y*b.Y })
	for _, shift := range shifts {
		moved := box.Add(shift)
		if (shift == image.Point{} || moved.In(within)) && !slices.ContainsFunc(taken, moved.Overlaps) {
			return moved
		}
	}
	return box
}
