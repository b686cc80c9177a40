package table

import "knockback/rules/view"

// A Tally counts what happens to each character in a simulated battle. A nil one counts nothing.
type Tally struct {
	// fates are by ID.
	fates []view.Fate
	// By is whose attack is being resolved, if anyone's.
	By *Counter
}

func (t *Tally) fate(c *Counter) *view.Fate {
	for len(t.fates) <= c.ID {
		t.fates = append(t.fates, view.Fate{})
	}
	return &t.fates[c.ID]
}

// Damage counts damage to the gauge that knocks out.
func (t *Tally) Damage(c *Counter, amount int) {
	if t == nil {
		return
	}
	t.fate(c).Taken += amount
	if t.By != nil && t.By != c {
		t.fate(t.By).Dealt += amount
	}
}

// LostPhase counts a phase or an action that passed by itself.
func (t *Tally) LostPhase(c *Counter) {
	if t != nil {
		t.fate(c).PhasesLost++
	}
}

// Knockouts counts those who have been knocked out, where they lie.
func (t *Tally) Knockouts(counters []*Counter) {
	if t == nil {
		return
	}
	for _, c := range counters {
		if fate := t.fate(c); c.Is(Unconscious) && !fate.KnockedOut {
			fate.KnockedOut, fate.FellAt = true, c.At
		}
	}
}

// Fates gives what has become of everyone who has had a seat.
func (t *Tally) Fates(seats []*Counter) []view.Fate {
	for _, c := range seats {
		fate := t.fate(c)
		fate.Name, fate.Side, fate.Withdrew = c.Name, c.Side, c.Is(Withdrawn)
	}
	return t.fates
}
