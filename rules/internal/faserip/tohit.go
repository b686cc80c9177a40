package faserip

import (
	"fmt"

	"knockback/rules/event"
	"knockback/rules/internal/story"
	"knockback/rules/internal/table"
	"knockback/rules/internal/words"
)

// rolledOn is the ability that an attack is rolled on.
func (a *Attack) rolledOn() string {
	switch {
	case a.Kind == charge:
		return "endurance"
	case a.Kind == grapple:
		return "strength"
	case a.ranged():
		return "agility"
	}
	return "fighting"
}

// shiftsOf gives the column shifts that come of the attack itself.
func (f *Fight) shiftsOf(b *blow) (shifts event.Terms) {
	c, target := b.by, b.target
	switch {
	case b.Kind == charge:
		shifts = shifts.Add(min(f.areas(c.Path.Cost), f.Charge.MostShift), "run-up")
	case b.beam():
		shifts = shifts.Plus(-max(0, f.rangeOf(b)-b.free), "range")
	case b.ranged():
		shifts = shifts.Plus(-f.rangeOf(b), "range")
	}
	if band := reached(f.areas(target.Earlier+target.Path.Cost), f.Shifts.MovingFrom); band > 0 {
		shifts = shifts.AddIf(b.ranged(), f.Shifts.MovingTarget[band-1], "moving target")
	}
	return shifts.
		AddIf(target.Is(table.Dodging) && (b.ranged() || b.Kind == charge), target.Dodge, "dodge").
		AddIf(b.usesOpening(), f.Feats.Evade[c.Opening.Color], "last round's evasion").
		AddIf(b.dodging, f.Shifts.Dodging, "while dodging").
		AddIf(c.Escaped == red, f.Shifts.AfterEscape, "after escaping").
		Plus(b.haste, "two attacks").
		Plus(b.modifier, "GM's modifier")
}

// certain reports whether a blow is a plain hit with no roll, being the holder's at someone in a full hold.
func (b *blow) certain() bool {
	return b.handBlow() && b.target.pinned() && b.target.Hold.By == b.by.ID+1
}

func (b *blow) evaded() bool { return b.handBlow() && b.target.Evasion.Foe == b.by.ID+1 }

func (b *blow) usesOpening() bool { return b.handBlow() && b.by.Opening.Foe == b.target.ID+1 }

// countsAs is the colour that a roll counts as. A failed evasion walks into the blow.
func (b *blow) countsAs(rolled color) color {
	if b.evaded() && b.target.Evasion.Color == white {
		return max(rolled, green)
	}
	return rolled
}

func (b *blow) resultOf(rolled color) string {
	switch {
	case b.certain():
		return hit
	case b.evaded() && b.target.Evasion.Color > white:
		return miss
	}
	return attackResults[b.Kind][min(b.countsAs(rolled), b.most)]
}

// featOf is the roll to hit, with the results that the attacker will take.
func (f *Fight) featOf(b *blow) feat {
	ft := feat{name: "hit", shifts: f.shiftsOf(b), karma: b.karma}
	for c := range ft.results {
		ft.results[c] = b.resultOf(color(c))
	}
	return f.deed(b.by, b.rolledOn(), ft)
}

func (f *Fight) rollToHit(b *blow) string {
	c, ft := b.by, f.featOf(b)
	if b.usesOpening() {
		c.Opening = evasion{}
	}
	result := hit
	if b.certain() {
		f.Note(event.Held, c, "%s hits %s with %s, and needs no roll.", c, b.target, b.Name).Public()
		f.Because(f.holdRule(true))
	} else {
		ft.purpose, ft.other = "to hit "+b.target.Name, b.target.Counter
		r := f.roll(c, ft)
		result = r.result()
		outcome := "Hit"
		if result == miss {
			outcome = "Miss"
		}
		f.Tell(func() event.Event { return f.attackEvent(b, &r) }, c, b.target).
			PublicAs("%s attacks %s with %s: rolls %d. %s.", c, b.target, b.Name, r.die.Total, outcome)
	}
	f.CueAttack(c.Counter, b.Aim, b.ranged())
	if result == miss {
		f.Cue(event.Cue{Motion: event.Say, Who: b.target.Name, Label: "Miss"})
	}
	return result
}

func (f *Fight) attackEvent(b *blow, r *reading) event.Event {
	c, ability, counted := b.by, b.rolledOn(), b.countsAs(r.color)
	outcome := r.color.String()
	switch {
	case counted != r.color:
		outcome += ", which the failed evasion makes " + counted.String()
	case b.evaded() && r.color > white && r.result() == miss:
		outcome += ", but evaded"
	}
	return event.Event{
		Type: event.Attack, Who: c.Name, Rolls: r.shown(), Sums: r.sums(),
		Text: fmt.Sprintf("%s attacks %s with %s: %s on %s is %s. %s.",
			c.Name, b.target.Name, b.Name, r, r.column.name, outcome, words.Capital(r.result())),
		Rule: fmt.Sprintf("This is d100 on %s, %s, after column shifts. White misses.",
			words.Capital(ability), f.written(f.number(c, ability))),
		Fields: story.Fields(struct {
			Target string `json:"target"`
			Rank   string `json:"rank"`
			Rolled int    `json:"rolled"`
			Color  string `json:"color"`
			Result string `json:"result"`
		}{b.target.Name, r.column.name, r.total, counted.String(), r.result()}),
	}
}
