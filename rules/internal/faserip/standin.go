package faserip

import (
	"slices"

	"knockback/rules/command"
	"knockback/rules/internal/table"
	"knockback/rules/view"
)

// Forget blanks all that the fight knows of someone, and drops a side that they leave empty.
func (f *Fight) Forget(counter *table.Counter) {
	*f.of(counter) = Character{Counter: counter, Sheet: &Sheet{}}
	for _, c := range f.All {
		if c.Hold.By == counter.ID+1 {
			c.Hold.By = 0
		}
		if c.Evasion.Foe == counter.ID+1 {
			c.Evasion = evasion{}
		}
		if c.Opening.Foe == counter.ID+1 {
			c.Opening = evasion{}
		}
	}
	sides, finished := f.Order, f.Finished
	f.Order, f.Finished = nil, 0
	for i, side := range sides {
		switch manned := slices.ContainsFunc(f.All, func(c *Character) bool { return c.Side == side && !c.Removed }); {
		case manned && i < finished:
			f.Order, f.Finished = append(f.Order, side), f.Finished+1
		case manned:
			f.Order = append(f.Order, side)
		case i == finished:
			f.Order = append(f.Order, counter.Name)
		}
	}
}

// seenAmong leaves out the sides that have nobody in sight.
func (f *Fight) seenAmong(sides []string) []string {
	return slices.DeleteFunc(slices.Clone(sides), func(side string) bool {
		return !slices.ContainsFunc(f.Present, func(c *Character) bool { return c.Side == side && !c.Hidden })
	})
}

// StandIn keeps of a character only what shows in play. It is too weak to hold anyone, until it has to lift.
func (f *Fight) StandIn(counter *table.Counter) {
	const good = 10
	c, s := f.of(counter), &Sheet{Fighting: good, Agility: good, Endurance: good, Running: 2}
	if f.ready(c) {
		s.Strength, s.Running, s.Flight, s.Swimming = highest, c.Running, c.Flight, c.Swimming
		for _, a := range c.Attacks {
			s.Attacks = append(s.Attacks, Attack{Name: a.Name, Kind: a.Kind, Rank: good, Range: unlimited})
		}
	}
	seen := Character{
		Counter: counter, Sheet: s, Health: s.fullHealth(), Done: c.Done, Busy: c.Busy, Diving: c.Diving, Burnt: c.Burnt,
		MissedBy: c.MissedBy, Earlier: c.Earlier, Aside: c.Aside, Hold: c.Hold, Escaped: c.Escaped,
		Evasion: evasion{Foe: c.Evasion.Foe},
	}
	*c = seen
}

// Orders offers the GM damage.
func (f *Fight) Orders(c *table.Counter) []view.Order {
	return []view.Order{{
		Label: "Damage…", Title: "Damage " + c.Name,
		Questions: []view.Question{{Label: "Damage", Usual: "10", Help: "Armour comes off it."}},
		Write:     func(answers []string) command.Command { return c.Does("gm damage", command.Word(answers[0])) },
	}}
}
