package shape

import (
	"fmt"

	"knockback/rules/event"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/attack/blow"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/attack/odds"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/wall"
	"knockback/rules/internal/table"
	"knockback/rules/view"
)

// battering is the shape of a blow at a wall, which hits without a roll.
type battering struct{}

func (battering) forecast(f *fight.Fight, p *table.Foresight, c *fight.Character, b *fight.Blow) {
	obstacle, _ := f.Struck(b.Aim)
	shown, h := p.Forecast, harmToWall(b)
	chance := shown.Hit * wall.ChanceToBreak(f, obstacle, h, max(1, b.Shots))
	shown.To, shown.Walls = b.Step[1], []view.Risk{{Section: obstacle.Toughest, Hit: shown.Hit, Broken: chance}}
	shown.Figures = append(shown.Figures, view.ChanceOf("Breaks it", chance))
	if f.Rule(b.Maneuver).RecoilDivisor > 0 {
		toll := odds.Toll{Of: f.Striker(c, b)}
		h.EachRoll(f.Edition, func(h *damage.Harm, chance float64) {
			share := blow.Recoil(f.Edition, b, h, wall.Breaks(f, obstacle, h))
			toll.Count(f, &share, shown.Hit*chance)
		})
		shown.Figures = append(shown.Figures, toll.Figures("Mean recoil")...)
	}
	if len(b.Along) > 0 && effect.Wounds(&b.Along[0]) {
		shown.Omits = "Leaves out " + b.Along[0].Name + "."
	}
}

// deliver lands every shot, as a wall needs no roll, until it breaks.
func (battering) deliver(v *volley, b *fight.Blow) {
	for shot := range max(1, b.Shots) {
		batter(v.f, v.c, b, shot == 0)
	}
	for _, a := range b.Along {
		if effect.Wounds(&a) {
			batter(v.f, v.c, b.With(a), false)
		}
	}
}

func batter(f *fight.Fight, c *fight.Character, b *fight.Blow, first bool) {
	obstacle, stands := f.Struck(b.Aim)
	if !stands {
		// An earlier shot has broken it or, if it was a window, this one has on the way.
		return
	}
	h := f.RollHarm(c.Counter, dice.DamageRoll, harmToWall(b))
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
	f.Working(func() ([]event.Sum, []event.Roll) { return h.DentSums(dent), h.Rolls() })
	if first {
		blow.Cue(f, c, b)
	}
	f.Cue(event.Cue{Motion: motion, Sections: obstacle.Sections, Path: b.Step})
	if first {
		recoil(f, c, b, h, broke)
	}
}

// harmToWall is a blow's harm. With no roll to hit, one that is pulled is always held back.
func harmToWall(b *fight.Blow) damage.Harm {
	h := effect.HarmOf(&b.Attack)
	h.Pulled = b.Maneuver == edition.Pull
	return h
}
