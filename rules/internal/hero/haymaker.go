package hero

import "knockback/rules/internal/table"

// windUp sets a Haymaker or Kick going. It keeps the rolls that were typed with it.
func (f *Fight) windUp(c *Character, b *Blow) {
	b.Due, b.Rolls, f.Cup.Typed = f.moment()+1, f.Cup.Typed, nil
	c.Delayed = b
	c.Become(table.WindingUp)
	f.Note("windup", c.Counter, "%s winds up a %s at %s.", c.Name, b.title(), f.targetName(b))
	f.Because(f.Explain("winding-up"))
	if c.Is(table.Unconscious) {
		f.spoil(c, "knocked out")
	}
}

// spoil ends a delayed blow, if there is one, because its attacker has been Stunned or the like.
func (f *Fight) spoil(c *Character, been string) {
	if b := c.Delayed; b != nil {
		c.Delayed = nil
		c.Cease(table.WindingUp)
		f.Note("spoiled", c.Counter, "%s has been %s, which spoils the %s.", c.Name, been, b.title())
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
		gone = f.all[b.Target].Removed || f.all[b.Target].Place() != b.At
	}
	if gone {
		f.Note("spoiled", c.Counter, "%s's %s is spoiled: the target is no longer there.", c.Name, b.title())
		return
	}
	f.WithRolls(b.Rolls, func() { f.deliver(c, b) })
}
