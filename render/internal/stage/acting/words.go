package acting

import (
	"math"
	"slices"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/stage/motion"
	"knockback/render/internal/stage/piece"
	"knockback/render/internal/stage/pixel"
	"knockback/render/internal/stage/place"
	"knockback/rules/event"
)

// drawWord letters a big impact, beside the way that things are flying and inside the clear room.
func (a *actor) drawWord() {
	if a.Timeline == nil {
		return
	}
	word, showing := a.Timeline.Word()
	at, room := a.ToScreen(word.Spot), a.Room
	if !showing || !a.Sees(at, 0) {
		return
	}
	size := min(a.Lettered(50), a.Inch(0.7+0.5*word.Force, 34))
	half := paint.LetteringExtent(word.Text, size).Mul(0.5)
	half.Y += 0.17 * half.X // It leans.
	gap := a.Inch(0.5+0.9*word.Force, 20)
	off := ink.P(0.7*half.X*word.Way.X, -gap-half.Y)
	if math.Abs(word.Way.Y) > 0.8 {
		off = ink.P(math.Copysign(gap+half.X, paint.Middle(room).X-at.X), -0.5*half.Y)
	} else if word.Way.Y < -0.2 && at.Y+gap+2*half.Y < float64(room.Max.Y) || at.Y+off.Y-half.Y < float64(room.Min.Y) {
		off.Y = -off.Y
	}
	centre := ink.Around(pixel.Pt(room.Min).Add(half), pixel.Pt(room.Max).Sub(half)).Clamp(at.Add(off))
	p := word.Progress
	pose := paint.Pose{Turn: -0.17, Fade: max(0, 6*p-5), Grow: min(0, 9*p-0.6) + 0.04*p}
	paint.Lettering(a.Dst, word.Text, centre, size, pose)
	a.floating = append(a.floating, pixel.Around(centre, half))
}

// drawFloating lets a cue's label rise from its counter, inside the view and clear of the labels before it.
func (a *actor) drawFloating(e motion.Effect, who *piece.Piece) {
	if !a.Sees(who.Centre, who.Radius) {
		return
	}
	tag := paint.Tag{Text: e.Label, Size: 1.35 * a.PlateSize(), Ground: paint.Cream}
	switch e.Motion {
	case event.Hurt:
		tag.Ground = paint.DeepRed
	case event.Heal:
		tag.Ground = paint.Green
	default:
	}
	half := pixel.Pt(tag.Extent()).Mul(0.5)
	room := ink.Around(pixel.Pt(a.Room.Min).Add(half), pixel.Pt(a.Room.Max).Sub(half))
	at := who.Centre.Off(0, -who.Radius-half.Y-a.Px(22)*math.Sqrt(e.Progress))
	stack := 2.1 * half.Y * e.Row
	if at.Y-6*half.Y < room.Min.Y {
		stack = -stack // No room above.
		at.Y = who.Centre.Y + who.Radius + 1.5*half.Y
	}
	taken := append(slices.Clip(a.floating), pixel.Around(who.Centre, ink.P(who.Radius, who.Radius).Mul(0.9)))
	box := place.ClearOf(taken, pixel.Around(room.Clamp(at.Off(0, -stack)), half), a.Room)
	a.floating = append(a.floating, box)
	tag.DrawFaded(a.Dst, box, min(1, 15*e.Progress, 6*(1-e.Progress)))
}
