package fight

import (
	"knockback/rules/internal/faserip/book"
	"knockback/rules/internal/faserip/sheet"
	"knockback/rules/internal/faserip/universal"
	"knockback/rules/internal/path"
	"knockback/rules/internal/table"
)

// A Character is a counter with its sheet and its state.
type Character struct {
	*table.Counter `json:"-"`
	*sheet.Sheet   `json:"sheet"`
	Health         int `json:"health"`
	// Done says that this round's action is spent, and Busy that it has had more in it than moving.
	Done bool `json:"done"`
	Busy bool `json:"busy"`
	// Diving says that the last leg lost altitude.
	Diving bool `json:"diving"`
	Burnt  bool `json:"burnt"`
	// Lost counts the actions still to be lost to a stun, and Out those to unconsciousness.
	Lost int `json:"lost"`
	Out  int `json:"out"`
	// Dodge is a column shift and Block is armour, until the next action.
	Dodge int `json:"dodge"`
	Block int `json:"block"`
	// MissedBy lists the IDs of chargers who may be struck back at in this round.
	MissedBy []int `json:"missed_by"`
	// Earlier counts the cells moved in this round before the path that the counter has now.
	Earlier int `json:"earlier"`
	// Aside says that the counter's path was taken out of turn, and so is no part of their own action.
	Aside bool `json:"aside"`
	// KarmaSpent is below 0 if the GM has given more than the sheet has.
	KarmaSpent int  `json:"karma_spent"`
	FieldDown  bool `json:"field_down"`
	// Hold is the one that the character is in, and Escaped how well they got out of one in this action.
	Hold    Hold            `json:"hold"`
	Escaped universal.Color `json:"escaped"`
	// Evasion is this round's, and Opening last round's until a blow uses it.
	Evasion Evasion `json:"evasion"`
	Opening Evasion `json:"opening"`
	// DyingSince is a round, and RanksLost is what dying has taken off Endurance.
	DyingSince int `json:"dying_since"`
	RanksLost  int `json:"ranks_lost"`
}

// A Hold is what a grabbed character is in. By is the holder's ID plus 1, or 0 if the GM gave the condition.
type Hold struct {
	By   int  `json:"by"`
	Full bool `json:"full"`
}

// An Evasion is how well someone evaded a foe, whose ID plus 1 it has. It has 0 for none.
type Evasion struct {
	Foe   int             `json:"foe"`
	Color universal.Color `json:"color"`
}

// Able reports whether a character is in a state to act.
func (c *Character) Able() bool { return !c.Removed && !c.Is(table.Stunned|table.Unconscious) }

// Pinned reports whether a character is in a full hold.
func (c *Character) Pinned() bool { return c.Hold.Full && c.Is(table.Grabbed) }

// KarmaLeft is what may still be spent.
func (c *Character) KarmaLeft() int { return c.Karma - c.KarmaSpent }

// FieldFallsTo reports whether that damage would bring a force field down.
func (c *Character) FieldFallsTo(damage int) bool {
	return c.ForceField > 0 && !c.FieldDown && damage > c.ForceField
}

// DropGuard ends a dodge or a block.
func (c *Character) DropGuard() {
	c.Dodge, c.Block = 0, 0
	c.Cease(table.Dodging | table.Blocking)
}

// KnockOut leaves a character unconscious and prone, with no defence.
func (c *Character) KnockOut() {
	c.DropGuard()
	c.Evasion = Evasion{}
	c.Become(table.Unconscious | table.Prone)
}

// Restart gives a character all of their movement again.
func (c *Character) Restart() {
	c.Earlier += c.Path.Cost
	c.Mode, c.Path = "", path.Path{}
	c.Busy, c.Diving, c.Aside = false, false, false
	c.Escaped = universal.White
}

// FreshAction gives a character a whole action again.
func (c *Character) FreshAction() {
	c.Restart()
	c.Done, c.Burnt = false, false
	c.Cease(table.Aborted)
}

// TakeSheet gives a character a sheet. One who is already playing keeps their wounds.
func (c *Character) TakeSheet(s *sheet.Sheet) {
	if c.Sheet == nil {
		c.Health = s.FullHealth()
	} else {
		c.Health = max(0, c.Health+s.FullHealth()-c.FullHealth())
	}
	c.KarmaSpent = min(c.KarmaSpent, s.Karma)
	c.Sheet = s
}

// Endurance is the number of what dying has left of a character's Endurance.
func Endurance(b *book.Book, c *Character) int {
	if c.RanksLost <= 0 {
		return c.Endurance
	}
	return b.Ladder[max(0, b.Rung(c.Endurance)-c.RanksLost)].Number
}

// Number is that of an ability as it is now.
func Number(b *book.Book, c *Character, ability string) int {
	if ability == "endurance" {
		return Endurance(b, c)
	}
	return *c.Ability(ability)
}

// Charge is the attack that a body makes, before its speed is added.
func Charge(b *book.Book, c *Character) sheet.Attack {
	return sheet.Attack{Name: "Charge", Kind: sheet.Charge, Rank: max(Endurance(b, c), c.Armor)}
}
