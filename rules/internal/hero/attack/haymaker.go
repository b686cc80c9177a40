package attack

import (
	"errors"
	"slices"
	"strings"

	"knockback/rules/event"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/attack/blow"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/check"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/wound"
	"knockback/rules/internal/table"
)

// windUp sets a Haymaker, or any blow that lands late, going. It keeps the rolls that were typed with it.
func windUp(f *fight.Fight, c *fight.Character, b *fight.Blow) {
	vetRolls(f, c, b)
	b.Due, b.Command, b.Rolls, f.Roller.Typed = f.Moment()+1, f.Roller.Command, f.Roller.Typed, nil
	c.Delayed = b
	c.Become(table.WindingUp)
	f.Note(event.Windup, c, "%s winds up to strike %s with %s.", c, f.NameOf(b.Aim), b.Title()).About(f.Aimed(b.Aim)).Public()
	f.Because(f.Explain("winding-up"))
	if c.Is(table.Unconscious) {
		wound.Spoil(f, c, "knocked out")
	}
}

// vetRolls tries a delayed blow's typed rolls to hit and of damage, so that a slip is refused now
// rather than when it lands.
func vetRolls(f *fight.Fight, c *fight.Character, b *fight.Blow) {
	roller := f.Roller
	f.Roller.Real = nil
	misses := false
	if b.Step == nil && !blow.Unresisted(f, c, b) {
		roll := f.Roller.Total(c.Ask(dice.HitRoll, ""), check.ThreeDice)
		misses = roll.Typed && !b.Area && !dice.Succeeds(roll.Total, blow.ToHit(f, c, b).Total())
	}
	h := effect.HarmOf(&b.Attack)
	if b.Target != table.Nobody && !b.AtTangle {
		h = effect.HarmOn(f.Edition, b, f.All[b.Target].Defender())
	}
	if !misses && !b.Maneuver.Grapples() {
		f.RollHarm(c.Counter, dice.DamageRoll, h)
	}
	roller.Err = f.Roller.Err
	f.Roller = roller
}

// LandDelayed lands a late blow whose time has come, unless its target has gone.
func LandDelayed(f *fight.Fight, c *fight.Character) {
	// The blow that waited is shared with earlier moments of the battle, and landing it changes it.
	own := *c.Delayed
	b := &own
	c.Delayed = nil
	c.Cease(table.WindingUp)
	var gone bool
	switch {
	case b.Step != nil:
		gone = f.Gone(b.Aim)
	case b.Target != table.Nobody && !b.Area:
		gone = f.All[b.Target].Removed || f.All[b.Target].Place() != b.At || !effect.Touches(&b.Attack, f.All[b.Target])
	}
	if gone {
		f.Note(event.Spoiled, c, "%s's %s is spoiled: the target is no longer there.", c, b.Title()).Public()
		return
	}
	f.Note(event.Delayed, c, "At the end of segment %d, %s's %s lands.", f.Segment, c, b.Title()).Public()
	sound := f.Roller.Err == nil
	f.Roller.WithRolls(b.Rolls, func() { land(f, c, b) })
	if sound && b.Command != f.Roller.Command {
		forgiveRolls(f, c, b)
	}
}

// forgiveRolls lets the program's dice stand in for a kept roll that does not fit the blow as it landed.
// To refuse it would refuse someone else's command, and the clock could never pass this segment.
func forgiveRolls(f *fight.Fight, c *fight.Character, b *fight.Blow) {
	bad, _ := errors.AsType[dice.BadRoll](f.Roller.Err)
	blamed := func(kept dice.Typed) bool { return strings.HasPrefix(string(bad), kept.Name+"="+kept.Value+" ") }
	if slices.ContainsFunc(b.Rolls, blamed) {
		f.Roller.Err = nil
		f.Note(event.Rerolled, c, "A roll typed with the %s was made afresh, because %s", b.Title(), bad).Private()
	}
}
