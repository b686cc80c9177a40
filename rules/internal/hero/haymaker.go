package hero

import (
	"errors"
	"slices"
	"strings"

	"knockback/rules/event"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/table"
)

// windUp sets a Haymaker or Kick going. It keeps the rolls that were typed with it.
func (f *Fight) windUp(c *Character, b *Blow) {
	f.vetRolls(c, b)
	b.Due, b.Command, b.Rolls, f.Cup.Typed = f.moment()+1, f.Cup.Command, f.Cup.Typed, nil
	c.Delayed = b
	c.Become(table.WindingUp)
	f.Note(event.Windup, c, "%s winds up a %s at %s.", c, b.title(), f.NameOf(b.Aim)).About(f.Aimed(b.Aim)).Public()
	f.Because(f.Explain("winding-up"))
	if c.Is(table.Unconscious) {
		f.spoil(c, "knocked out")
	}
}

// vetRolls tries a delayed blow's typed rolls to hit and of damage, so that a slip is refused now rather than when it lands.
func (f *Fight) vetRolls(c *Character, b *Blow) {
	cup := f.Cup
	f.Cup.Real = nil
	misses := false
	if b.Step == nil {
		roll := f.Cup.Total(c.Ask(dice.HitRoll, ""), threeDice)
		misses = roll.Typed && !b.Area && !dice.Succeeds(roll.Total, f.toHit(c, b).Total())
	}
	if !misses {
		f.rollHarm(c.Counter, dice.DamageRoll, harmOf(&b.Attack))
	}
	cup.Err = f.Cup.Err
	f.Cup = cup
}

// spoil ends a delayed blow, if there is one, because its attacker has been Stunned or the like.
func (f *Fight) spoil(c *Character, been string) {
	if b := c.Delayed; b != nil {
		c.Delayed = nil
		c.Cease(table.WindingUp)
		f.Note(event.Spoiled, c, "%s has been %s, which spoils the %s.", c, been, b.title()).Public()
	}
}

func (f *Fight) landDelayed(c *Character) {
	b := c.Delayed
	c.Delayed = nil
	c.Cease(table.WindingUp)
	var gone bool
	switch {
	case b.Step != nil:
		gone = !f.Board.Stops(b.Step[0], b.Step[1], 0)
	case b.Target != table.Nobody && !b.Area:
		gone = f.All[b.Target].Removed || f.All[b.Target].Place() != b.At
	}
	if gone {
		f.Note(event.Spoiled, c, "%s's %s is spoiled: the target is no longer there.", c, b.title()).Public()
		return
	}
	f.Note(event.Delayed, c, "At the end of segment %d, %s's %s lands.", f.Segment, c, b.title()).Public()
	sound := f.Cup.Err == nil
	f.WithRolls(b.Rolls, func() { f.deliver(c, b) })
	if sound && b.Command != f.Cup.Command {
		f.forgiveRolls(c, b)
	}
}

// forgiveRolls lets the program's dice stand in for a kept roll that does not fit the blow as it landed.
// To refuse it would refuse someone else's command, and the clock could never pass this segment.
func (f *Fight) forgiveRolls(c *Character, b *Blow) {
	bad, _ := errors.AsType[dice.BadRoll](f.Cup.Err)
	if slices.ContainsFunc(b.Rolls, func(kept dice.Typed) bool { return strings.HasPrefix(string(bad), kept.Name+"="+kept.Value+" ") }) {
		f.Cup.Err = nil
		f.Note(event.Rerolled, c, "A roll typed with the %s was made afresh, because %s", b.title(), bad).Private()
	}
}
