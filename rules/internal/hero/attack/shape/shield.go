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
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/table"
)

// A contact is one character's hands on another, whose shields strike back.
type contact struct {
	by *fight.Character
	on *victim
}

// shieldsOf lists the attacks that strike whoever lays hands on someone.
func shieldsOf(f *fight.Fight, c *fight.Character) (shields []sheet.Attack) {
	for _, name := range c.On {
		if a := c.Attack(c.Sheet.Power(name).Shield); a != nil {
			shield := blow.Ready(f, c, a, c.Place())
			shield.Area = false
			shields = append(shields, shield)
		}
	}
	return shields
}

// strikeBack lets the shields of all who were touched do their work.
func (v *volley) strikeBack() {
	f := v.f
	for _, touch := range v.touched {
		for _, shield := range touch.on.shields {
			if !effect.Touches(&shield, touch.by) {
				continue
			}
			owner, b := touch.on.Character, &fight.Blow{Attack: shield, Maneuver: edition.Strike}
			f.Credit(owner.Counter)
			f.Note(event.Power, owner, "%s's %s strikes %s.", owner, shield.Name, touch.by).Public()
			f.Because("A damage shield strikes whoever hits or grabs its owner by hand, with no roll to hit.")
			h := f.RollHarm(owner.Counter, dice.DamageRoll, effect.HarmOn(f.Edition, b, touch.by.Defender()))
			effect.Hit{Fight: f, Attacker: owner, Target: touch.by, Blow: b, Harm: h}.Do()
		}
	}
}

// handsOn reports whether a hit is the attacker's own touch on someone else.
func handsOn(c *fight.Character, b *fight.Blow) bool {
	return effect.ByHand(&b.Attack) && b.Target != c.ID && !b.Rams && !b.AtTangle && !effect.Of(&b.Attack).Benign
}

// forecastShield warns of what strikes back at a hit by hand.
func forecastShield(f *fight.Fight, p *table.Foresight, c *fight.Character, shield sheet.Attack) {
	p.Note(table.AllSheets, fmt.Sprintf("%s strikes back, for %s", shield.Name, shield.Dice))
	if toll := (odds.Toll{Of: c}); effect.Of(&shield).Hurts {
		effect.HarmOn(f.Edition, &fight.Blow{Attack: shield}, c.Defender()).EachRoll(f.Edition, func(h *damage.Harm, chance float64) {
			toll.Count(f, h, p.Forecast.Hit*chance)
		})
		p.Forecast.Figures = append(p.Forecast.Figures, toll.Figures(shield.Name)...)
	}
}
