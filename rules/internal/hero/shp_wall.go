package hero

import (
	"fmt"

	"knockback/rules/event"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/table"
	"knockback/rules/view"
)

// battering is the shape of a blow at a wall, which hits without a roll.
type battering struct{}

func (battering) forecast(f *Fight, p *table.Foresight, _ *Character, b *Blow) {
	wall, _ := f.Board.Obstacle(b.Step[0], b.Step[1], 0)
	chance, shown := f.chanceToBreak(wall, harmOf(&b.Attack)), p.Forecast
	shown.To, shown.Walls = b.Step[1], []view.Risk{{Section: wall.Toughest, Hit: 1, Broken: chance}}
	shown.Figures = []view.Figure{{Label: "Breaks it", Value: view.Percent(chance)}}
}

func (battering) deliver(f *Fight, c *Character, b *Blow) {
	wall, stands := f.Board.Obstacle(b.Step[0], b.Step[1], 0)
	if !stands {
		// It was a window, and the shot has broken it on the way.
		return
	}
	h := f.rollHarm(c.Counter, dice.DamageRoll, harmOf(&b.Attack))
	dent := f.dent(wall, &h)
	broke := f.wear(wall, &h)
	outcome, fate, motion := fmt.Sprintf("it has %d left", f.bodyLeft(wall)), "holds", event.Thud
	if broke {
		outcome, fate, motion = "it breaks", "breaks", event.Burst
	}
	f.Note(event.Wall, c, "%s hits %s with %s for %d BODY, and %s.", c, f.WallName(wall.Toughest), b.title(), dent, outcome).
		PublicAs("%s hits %s with %s, and it %s.", c, f.WallName(wall.Toughest), b.title(), fate)
	f.Because("An attack on a wall hits without a roll. Its BODY, less DEF, comes off the section's, which breaks at 0.")
	f.Working(func() ([]event.Sum, []event.Roll) {
		return []event.Sum{{Label: "BODY", Terms: event.Terms{}.Add(h.body, "rolled").Plus(dent-h.body, "DEF")}}, h.rolls()
	})
	f.CueAttack(c.Counter, b.Aim, !byHand(&b.Attack))
	f.Cue(event.Cue{Motion: motion, Sections: wall.Sections, Path: b.Step})
	f.recoil(c, b, h, broke)
}
