package recovery

import (
	"fmt"

	"knockback/rules/event"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/limit"
	"knockback/rules/internal/hero/power"
	"knockback/rules/internal/hero/wound"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/script"
)

// AfterSegment12 gives the free Recovery; then the dying bleed and fire spreads.
func AfterSegment12(f *fight.Fight) {
	f.Note(event.Turn, nil, "Turn %d ends, with a free Recovery for all who can take one.", f.Turn).Public()
	for _, c := range f.Those(func(c *fight.Character) bool { return c.Is(table.Flying) }) {
		wound.DropIfFelled(f, c)
	}
	for _, c := range f.Present {
		if c.Stun >= f.Recovery.EachTurnTo || c.Stun >= f.Recovery.SlowlyTo && f.Turn%f.Recovery.SlowTurns == 0 {
			Take(f, c, false)
		}
	}
	for _, c := range f.Present {
		if c.Is(table.Dying) {
			c.Body--
			f.Note(event.Bled, c, "%s is dying, and drops to %d BODY.", c, c.Body).Private()
			f.Because(f.Explain("dying"))
			wound.Bleed(f, c)
		}
	}
	for _, c := range f.Present {
		regenerate(f, c)
		limit.Recharge(f, c)
	}
	for _, c := range f.Those(func(c *fight.Character) bool { return len(c.Adjustments) > 0 }) {
		power.Fade(f, c)
	}
	for _, c := range f.Those(func(c *fight.Character) bool { return len(c.Changes) > 0 }) {
		power.Expire(f, c, fight.TurnEnds)
	}
	script.SpreadFire(f.Table)
}

func regenerate(f *fight.Fight, c *fight.Character) {
	healed := min(c.Regeneration, c.FullBody-c.Body)
	if healed <= 0 || c.Is(table.Dead) || f.Turn%max(1, c.RegenerationTurns) != 0 {
		return
	}
	c.Body += healed
	if c.Body > f.Damage.DyingAt {
		c.Cease(table.Dying)
	}
	f.Note(event.Healed, c, "%s regenerates %d BODY.", c, healed).Private()
	f.Cue(event.Cue{Motion: event.Heal, Who: c.Name, Label: fmt.Sprintf("+%d BODY", healed)})
}
