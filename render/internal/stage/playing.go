package stage

import (
	"time"

	"knockback/game"
	"knockback/render/internal/sound"
	"knockback/render/internal/stage/motion"
	"knockback/rules/event"
	"knockback/rules/view"
)

// Play acts out the cues that led from before to the table being shown, which
// may be given to Show just before or just after this call.
func (v *View) Play(before *view.Table, cues []event.Cue) {
	v.Skip()
	if v.scene.Table != nil && before != nil && before.Map.Grid == v.scene.Grid() && len(cues) > 0 {
		v.scene.Timeline, v.scene.Former = motion.New(before, v.scene.Table, cues), v.album.Counters(before)
	}
}

// Cues are those of some events, in order.
func Cues(events []event.Event) []event.Cue {
	var cues []event.Cue
	for _, e := range events {
		cues = append(cues, e.Cues...)
	}
	return cues
}

// Skip ends the animation at once.
func (v *View) Skip() {
	if v.Busy() {
		v.scene.Timeline.Finish()
		v.follow(v.scene.Timeline.Altitude())
	}
	v.stale = v.stale || v.scene.Timeline != nil
	v.scene.Timeline = nil
}

// Busy reports whether the story is still being acted out. Dust and figures may
// drift on for a moment after.
func (v *View) Busy() bool { return v.scene.Timeline != nil && v.scene.Timeline.Busy() }

// Update lets time pass.
func (v *View) Update(elapsed time.Duration) {
	// After a stall or an idle spell, carry on from where the picture was.
	seconds := min(elapsed.Seconds(), 0.1)
	v.ground.Wait(seconds)
	v.Drift(seconds)
	if v.scene.Timeline == nil {
		return
	}
	v.stale = true
	telling := v.scene.Timeline.Busy()
	for _, noise := range v.scene.Timeline.Advance(seconds) {
		if v.sound && !v.hushed {
			sound.Play(noise)
		}
	}
	if telling {
		v.follow(v.scene.Timeline.Altitude())
	}
	if spot, ok := v.scene.Timeline.Focus(); ok {
		v.Reveal(spot)
	}
	if v.scene.Timeline.Over() {
		v.scene.Timeline = nil
	}
}

// FollowBodies says whether the storey in view goes with whoever is being acted out. It stays where they end.
func (v *View) FollowBodies(follow bool) { v.following = follow }

func (v *View) follow(altitude int, moved bool) {
	if moved && v.following {
		v.SetStorey(v.scene.Table.Map.StoreyOf(altitude))
	}
}

// effects are the parts of an impact that can be switched off.
type effects struct{ sound, shake, lettering, hushed bool }

// Suit gives a view the effects that the settings ask for. A new one has all but sound.
func (e *effects) Suit(settings *game.Settings) {
	e.sound, e.shake, e.lettering = !settings.NoSound, !settings.NoShake, !settings.NoLettering
}

// Hush silences a view whatever the settings say, as when the players' screen makes the sounds.
func (e *effects) Hush(hushed bool) { e.hushed = hushed }
