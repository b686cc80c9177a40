// Package turn is one character's action: whether it is theirs, what it has time for, and its beginning and end.
package turn

import (
	"knockback/rules/event"
	"knockback/rules/internal/faserip/fight"
	"knockback/rules/internal/faserip/harm"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/goal"
)

// CheckReady refuses someone who may not act now. The GM's leave is no help to the stunned or unconscious.
func CheckReady(f *fight.Fight, c *fight.Character) error {
	err := CheckTurn(f, c)
	if err != nil && f.Anyway && !c.Able() {
		return refuse.Cannot("%s is in no state to act.", c.Name)
	}
	return f.Unless(err)
}

// CheckActs is CheckReady for all that a full hold forbids.
func CheckActs(f *fight.Fight, c *fight.Character) error {
	return refuse.First(CheckReady(f, c), CheckUnpinned(c))
}

// CheckTurn says why it is not a character's turn, whatever the GM allows.
func CheckTurn(f *fight.Fight, c *fight.Character) error {
	switch {
	case f.Ready(c):
		return nil
	case f.FreePlay:
		return refuse.Cannot("%s is unconscious.", c.Name)
	case f.Pending():
		return refuse.NotYourPhase("Initiative has yet to be rolled for round %d.", f.Round)
	case c.Side != f.Active():
		return refuse.NotYourPhase("%s must wait: it is for %s to act.", c.Name, f.Active())
	case f.Acting != table.Nobody:
		return refuse.NotYourPhase("%s has begun, and must finish the action first.", f.All[f.Acting].Name)
	case c.Is(table.Withdrawn):
		return refuse.Cannot("%s has left the fight.", c.Name)
	case c.Done:
		return refuse.NotYourPhase("%s has already acted in this round.", c.Name)
	}
	unable := c.Conditions & (table.Stunned | table.Unconscious)
	return refuse.Cannot("%s is %s, and loses this action.", c.Name, unable.Names()[0])
}

// CheckUnpinned refuses someone in a full hold.
func CheckUnpinned(c *fight.Character) error {
	if c.Pinned() {
		return refuse.Cannot("%s is in a full hold, and can only escape or end the action.", c.Name)
	}
	return nil
}

// Begin starts a character's action, unless it is under way.
func Begin(f *fight.Fight, c *fight.Character) {
	if f.Acting != c.ID {
		f.Acting = c.ID
		Renew(f, c)
		harm.Burn(f, c, c.Place())
	}
}

// Renew ends what lasts until a character's next action.
func Renew(f *fight.Fight, c *fight.Character) {
	c.DropGuard()
	if f.FreePlay {
		c.Evasion = fight.Evasion{}
	}
	if c.FieldDown {
		c.FieldDown = false
		f.Note(event.Field, c, "%s's force field is up again.", c).Public()
	}
}

// End ends an action that has time left.
func End(f *fight.Fight, cmd *syntax.Command) error {
	c := f.Who(cmd)
	if err := CheckReady(f, c); err != nil {
		return err
	}
	Begin(f, c)
	f.Note(event.Ended, c, "%s ends the action.", c).Public()
	f.Finish(c)
	return nil
}

// Withdraw is the command to leave the fight in that way.
func Withdraw(how table.Condition) func(*fight.Fight, *syntax.Command) error {
	return func(f *fight.Fight, cmd *syntax.Command) error {
		c := f.Who(cmd)
		if err := refuse.First(CheckReady(f, c), goal.Withdraw(f.Table, c.Counter, how)); err != nil {
			return err
		}
		f.Finish(c)
		return nil
	}
}
