package attack

import (
	"slices"

	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/faserip/blow"
	"knockback/rules/internal/faserip/feat"
	"knockback/rules/internal/faserip/fight"
	"knockback/rules/internal/faserip/harm"
	"knockback/rules/internal/faserip/sheet"
	"knockback/rules/internal/faserip/slam"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/fall"
	"knockback/rules/internal/table/space"
)

// overrun follows a charge that misses.
func overrun(f *fight.Fight, b *blow.Blow) {
	c := b.By
	if !b.Foe.Done {
		b.Foe.MissedBy = append(slices.Clip(b.Foe.MissedBy), c.ID)
	}
	if c.Diving && !feat.Manage(f, c, "to pull out of the dive") {
		force := blow.Damage(f, b)
		from := c.Place()
		space.Put(f.Table, c.Counter, f.Board.Resting(c.Footprint()))
		fall.Prone(f.Table, c.Counter)
		slam.TellImpact(f, c, "ground", "ploughs into the ground", force, false)
		f.Cue(table.CueOf(event.Fall, c.Name, board.Place{Cell: c.At, Altitude: from.Altitude}, c.Place()))
		harm.Hurt(f, c, harm.Impact, sheet.Charge, harm.Collision(force.Total(), f.Materials[f.Scene.Ground]))
		return
	}
	veer := b.Veer
	if veer != 0 && !feat.Manage(f, c, "to veer") {
		veer = 0
	}
	f.Note(event.Overrun, c, "%s overruns.", c).Public()
	f.Because("A charger who misses goes on for half their speed. " +
		"A target who has yet to act may still strike back in this round.")
	slam.Hurl(f, blow.Overrun(f, b, veer), event.Glide, false)
}

func ram(f *fight.Fight, b *blow.Blow) {
	f.Note(event.Charge, b.By, "%s charges %s.", b.By, f.NameOf(b.Aim)).Public()
	slam.Hurl(f, blow.IntoWall(f, b), event.Glide, false)
}
