package faserip

import (
	"knockback/rules/event"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/words"
)

// A hold is what a grabbed character is in. By is the holder's ID plus 1, or 0 if the GM gave the condition.
type hold struct {
	By   int  `json:"by"`
	Full bool `json:"full"`
}

var escapeResults = results{"held", "held", "free", "free to attack"}

func (f *Fight) holder(c *Character) *Character {
	if c.Hold.By == 0 {
		return nil
	}
	return f.All[c.Hold.By-1]
}

// captives lists those whom a character holds.
func (f *Fight) captives(c *Character) (held []*Character) {
	for _, other := range f.Present {
		if other.Hold.By == c.ID+1 {
			held = append(held, other)
		}
	}
	return held
}

func (c *Character) pinned() bool { return c.Hold.Full && c.Is(table.Grabbed) }

func checkUnpinned(c *Character) error {
	if c.pinned() {
		return refuse.Cannot("%s is in a full hold, and can only escape or end the action.", c.Name)
	}
	return nil
}

func (f *Fight) outmatchesHolder(c *Character) bool {
	holder := f.holder(c)
	return holder != nil && c.Strength > holder.Strength
}

func (b *Book) holdRule(full bool) string {
	if full {
		return "In a full hold one can only try to escape, and the holder's blows hit with no roll."
	}
	return "A partial hold is " + columns(b.Shifts.PartialHold) + " to all but escaping, and only the stronger can move."
}

// seize puts someone in a hold, in place of any that they were in.
func (f *Fight) seize(c, target *Character, full bool) {
	f.release(target)
	target.Hold = hold{By: c.ID + 1, Full: full}
	target.Become(table.Grabbed)
	c.Become(table.Grabbing)
	kind := partialHold
	if full {
		kind = fullHold
	}
	f.Announce(target, words.Capital(kind), "%s has %s in a %s.", c, target, kind).Public()
	f.Because(f.holdRule(full))
}

// release ends the hold that someone is in.
func (f *Fight) release(c *Character) {
	holder := f.holder(c)
	c.Hold = hold{}
	c.Cease(table.Grabbed)
	if holder != nil && len(f.captives(holder)) == 0 {
		holder.Cease(table.Grabbing)
	}
}

// letGo ends a hold, and says so.
func (f *Fight) letGo(c *Character) {
	holder := f.holder(c)
	f.Note(event.Released, c, "%s no longer holds %s.", holder, c).Public()
	f.Because(f.Explain("grabbed"))
	f.release(c)
	if c.Rides == holder.ID+1 {
		f.putDown(c, c.At)
	}
}

// loosen ends the holds that cannot last, and has the unconscious drop what they carry.
func (f *Fight) loosen() {
	for _, c := range f.All {
		if f.holder(c) != nil && !f.holdLasts(c) {
			f.letGo(c)
		}
	}
	for _, c := range f.Present {
		if c.Is(table.Unconscious) {
			f.unload(c, c.At)
		}
	}
}

func (f *Fight) holdLasts(c *Character) bool {
	holder := f.holder(c)
	together := !c.Removed && holder.able() && f.Board.Adjacent(c.Place(), holder.Place())
	return together && c.Is(table.Grabbed) && holder.Is(table.Grabbing)
}

func justEscaped(c *Character) error {
	if c.Escaped == red {
		return refuse.NoTime("%s has just escaped, which leaves half the speed and an attack.", c.Name)
	}
	return refuse.NoTime("%s has just escaped, which leaves half the speed and nothing else.", c.Name)
}

// escape is a Strength FEAT against a hold. Someone who is only being carried just gets down.
func (f *Fight) escape(cmd *syntax.Command) error {
	c := f.who(cmd)
	if err := refuse.First(f.checkReady(c), f.checkKarma(c, cmd)); err != nil {
		return err
	}
	switch {
	case c.Is(table.Grabbed):
		return f.struggle(c, cmd.Number("karma"))
	case c.Rides == 0:
		return refuse.Cannot("%s is in no hold.", c.Name)
	}
	f.putDown(c, c.At)
	return nil
}

func (f *Fight) struggle(c *Character, karma int) error {
	if err := f.busy(c, "An escape"); err != nil || !c.able() {
		return err
	}
	outcome := f.attempt(c, feat{
		name: "roll", kind: "escape", purpose: "to escape",
		column: f.rankOf(c.Strength), results: escapeResults, karma: karma,
	})
	f.Because("An escape is rolled on Strength. Yellow frees, with half the speed left; red also allows an attack.")
	if outcome < yellow {
		f.finish(c)
		return nil
	}
	f.Cue(event.Cue{Motion: event.Say, Who: c.Name, Label: "Free"})
	c.Escaped = outcome
	f.release(c)
	if c.Rides > 0 {
		f.putDown(c, c.At)
	}
	return nil
}
