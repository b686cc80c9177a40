package table

import "knockback/rules/view"

// A Tally counts what happens to each character, by ID, in a simulated battle.
type Tally struct {
	Fates []view.Fate
	// By is whose attack is being resolved, if anyone's.
	By *Counter
}

func (t *Table) fate(c *Counter) *view.Fate {
	if t.Tally == nil {
		return &view.Fate{}
	}
	for len(t.Tally.Fates) <= c.ID {
		t.Tally.Fates = append(t.Tally.Fates, view.Fate{})
	}
	return &t.Tally.Fates[c.ID]
}

// Credit says whose attack is being resolved. Nil is nobody's.
func (t *Table) Credit(c *Counter) {
	t.Behind = c
	if t.Tally != nil {
		t.Tally.By = c
	}
}

// CountDamage tallies damage to the gauge that knocks out.
func (t *Table) CountDamage(c *Counter, amount int) {
	if t.Tally == nil {
		return
	}
	t.fate(c).Taken += amount
	if t.Tally.By != nil && t.Tally.By != c {
		t.fate(t.Tally.By).Dealt += amount
	}
}

// CountLostPhase tallies a phase or an action that passed by itself.
func (t *Table) CountLostPhase(c *Counter) { t.fate(c).PhasesLost++ }

// CountKnockouts tallies those who have been knocked out, where they lie.
func (t *Table) CountKnockouts() {
	if t.Tally == nil {
		return
	}
	for _, c := range t.Counters {
		if fate := t.fate(c); c.Is(Unconscious) && !fate.KnockedOut {
			fate.KnockedOut, fate.FellAt = true, c.At
		}
	}
}

// Fates gives what has become of everyone who has been on the map.
func (t *Table) Fates() []view.Fate {
	for _, c := range t.Seats {
		t.fate(c).Name, t.fate(c).Side = c.Name, c.Side
	}
	return t.Tally.Fates
}
