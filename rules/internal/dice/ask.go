package dice

import "fmt"

// An Ask names a roll and says whose it is.
type Ask struct {
	Name      string
	Who, Side string
	// For completes "Ember rolls 8d6 …": "for damage".
	For string
	// Needs is the most that 3d6 may show to succeed, if Under is set.
	Needs int
	Under bool
	// On is the column that a d100 is read on, if it is.
	On string
	// Unseen says that the roll concerns someone hidden.
	Unseen bool
}

func (a Ask) prompt(dice fmt.Stringer, watched bool) string {
	switch {
	case watched:
	case a.Under:
		return fmt.Sprintf("%s needs %d or less %s", a.Who, a.Needs, a.For)
	case a.On != "":
		return fmt.Sprintf("%s rolls %s on %s %s", a.Who, dice, a.On, a.For)
	}
	return fmt.Sprintf("%s rolls %s %s", a.Who, dice, a.For)
}

// An Owed is a roll that the players must make themselves.
type Owed struct {
	Name, Prompt, Example string
	// After counts the earlier rolls of that name that were not typed.
	After int
}

func (o *Owed) Error() string { return o.Prompt }

// A BadRoll is a typed value that its dice cannot show.
type BadRoll string

func (b BadRoll) Error() string { return string(b) }
