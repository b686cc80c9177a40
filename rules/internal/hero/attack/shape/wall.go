package shape

import (
	"fmt"

	"knockback/rules/event"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/wall"
	"knockback/rules/internal/table"
	"knockback/rules/view"
)

// battering is the shape of a blow at a wall, which hits without a roll.
type battering struct{}

func (battering) forecast(f *fight.Fight, p *table.Foresight, _ *fight.Character, b *fight.Blow) {
	obstacle, _ := f.Board.Obstacle(b.Step[0], b.Step[1], 0)
	chance, shown := wall.ChanceToBreak(f, obstacle, effect.HarmOf(&b.Attack)), p.Forecast
	shown.To, shown.Walls = b.Step[1], []view.Risk{{Section: obstacle.Toughest, Hit: 1, Broken: chance}}
	shown.Figures = []view.Figure{view.ChanceOf("Breaks it", chance)}
}

func (battering) deliver(f *fight.Fight, c *fight.Character, b *fight.Blow) {
	obstacle, stands := f.Board.Obstacle(b.Step[0], b.Step[1], 0)
	if !stands {
		// It was a window, and the shot has broken it on the way.
		return
	}
	h := f.RollHarm(c.Counter, dice.DamageRoll, effect.HarmOf(&b.Attack))
	dent := wall.Dent(f, obstacle, &h)
	broke := wall.Wear(f, obstacle, &h)
	outcome, fate, motion := fmt.Sprintf("it has %d left", wall.BodyLeft(f, obstacle)), "holds", event.Thud
	if broke {
		outcome, fate, motion = "it breaks", "breaks", event.Burst
	}
	f.Note(event.Wall, c, "%s hits %s with %s for %d BODY, and %s.",
		c, f.WallName(obstacle.Toughest), b.Title(), dent, outcome).
		PublicAs("%s hits %s with %s, and it %s.", c, f.WallName(obstacle.Toughest), b.Title(), fate)
	f.Because("An attack on a wall hits without a roll. " +
		"Its BODY, less DEF, comes off the section's, which breaks at 0.")
	f.Working(func() ([]event.Sum, []event.Roll) {
		body := event.Terms{}.Add(h.Body, "rolled").Plus(dent-h.Body, "DEF")
		return []event.Sum{{Label: "BODY", Terms: body}}, h.Rolls()
	})
	f.CueAttack(c.Counter, b.Aim, !effect.ByHand(&b.Attack))
	f.Cue(event.Cue{Motion: motion, Sections: obstacle.Sections, Path: b.Step})
	recoil(f, c, b, h, broke)
}
