// Package hold is laying hands on people and things: holds, escapes, carrying and first aid.
package hold

import (
	"knockback/rules/event"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/faserip/feat"
	"knockback/rules/internal/faserip/fight"
	"knockback/rules/internal/faserip/turn"
	"knockback/rules/internal/faserip/universal"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/words"
)

var escapeResults = universal.Results{"held", "held", "free", "free to attack"}

// escapeSeen does not tell yellow from red, which would give away the column.
var escapeSeen = [4]string{", and is still held", ", and is still held", ", and breaks free", ", and breaks free"}

// Seize puts someone in a hold, in place of any that they were in.
func Seize(f *fight.Fight, c, target *fight.Character, full bool) {
	release(f, target)
	target.Hold = fight.Hold{By: c.ID + 1, Full: full}
	target.Become(table.Grabbed)
	c.Become(table.Grabbing)
	kind := universal.PartialHold
	if full {
		kind = universal.FullHold
	}
	f.Announce(target, words.Capital(string(kind)), "%s has %s in a %s.", c, target, kind).Public()
	f.Because(f.HoldRule(full))
}

// release ends the hold that someone is in.
func release(f *fight.Fight, c *fight.Character) {
	holder := f.Holder(c)
	c.Hold = fight.Hold{}
	c.Cease(table.Grabbed)
	if holder != nil && len(f.Captives(holder)) == 0 {
		holder.Cease(table.Grabbing)
	}
}

// letGo ends a hold, and says so.
func letGo(f *fight.Fight, c *fight.Character) {
	holder := f.Holder(c)
	f.Note(event.Released, c, "%s no longer holds %s.", holder, c).Public()
	f.Because(f.Explain("grabbed"))
	release(f, c)
	if c.Rides == holder.ID+1 {
		putDown(f, c, c.Place())
	}
}

// Loosen ends the holds that cannot last, and has the unconscious drop what they carry.
func Loosen(f *fight.Fight) {
	for _, c := range f.All {
		if f.Holder(c) != nil && !holdLasts(f, c) {
			letGo(f, c)
		}
	}
	for _, c := range f.Present {
		if c.Is(table.Unconscious) {
			unload(f, c, c.Place())
		}
	}
}

func holdLasts(f *fight.Fight, c *fight.Character) bool {
	holder := f.Holder(c)
	together := !c.Removed && holder.Able() && f.Touching(c.Counter, holder.Counter)
	return together && c.Is(table.Grabbed) && holder.Is(table.Grabbing)
}

// Escape is a Strength FEAT against a hold. Someone who is only being carried just gets down.
func Escape(f *fight.Fight, cmd *syntax.Command) error {
	c := f.Who(cmd)
	if err := refuse.First(turn.CheckReady(f, c), feat.CheckKarma(f, c, cmd)); err != nil {
		return err
	}
	switch {
	case c.Is(table.Grabbed):
		return struggle(f, c, cmd.Number("karma"))
	case c.Rides == 0:
		return refuse.Cannot("%s is in no hold.", c.Name)
	}
	putDown(f, c, c.Place())
	return nil
}

func struggle(f *fight.Fight, c *fight.Character, karma int) error {
	if err := turn.Busy(f, c, "An escape"); err != nil || !c.Able() {
		return err
	}
	outcome := feat.Attempt(f, c, feat.Feat{
		Name: dice.PlainRoll, Kind: "escape", Purpose: "to escape",
		Column: f.RankOf(c.Strength), Results: escapeResults, Seen: escapeSeen, Karma: karma,
	})
	f.Because("An escape is rolled on Strength. Yellow frees, with half the speed left; red also allows an attack.")
	if outcome < universal.Yellow {
		f.Finish(c)
		return nil
	}
	f.Cue(event.Cue{Motion: event.Say, Who: c.Name, Label: "Free"})
	c.Escaped = outcome
	release(f, c)
	if c.Rides > 0 {
		putDown(f, c, c.Place())
	}
	return nil
}
