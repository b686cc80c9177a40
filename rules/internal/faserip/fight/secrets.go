package fight

import (
	"slices"

	"knockback/rules/internal/faserip/sheet"
	"knockback/rules/internal/faserip/universal"
	"knockback/rules/internal/table"
)

// Forget blanks all that the fight knows of someone, and drops a side that they leave empty.
func (f *Fight) Forget(counter *table.Counter) {
	*f.Of(counter) = Character{Counter: counter, Sheet: &sheet.Sheet{}}
	for _, c := range f.All {
		if c.Hold.By == counter.ID+1 {
			c.Hold.By = 0
		}
		if c.Evasion.Foe == counter.ID+1 {
			c.Evasion = Evasion{}
		}
		if c.Opening.Foe == counter.ID+1 {
			c.Opening = Evasion{}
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

// StandIn keeps of a character only what shows in play. It is too weak to hold anyone, until it has to lift.
func (f *Fight) StandIn(counter *table.Counter) {
	const good = 10
	c, s := f.Of(counter), &sheet.Sheet{Fighting: good, Agility: good, Endurance: good, Running: 2}
	if f.Ready(c) {
		s.Strength, s.Running, s.Flight, s.Swimming = universal.Highest, c.Running, c.Flight, c.Swimming
		for _, a := range c.Attacks {
			s.Attacks = append(s.Attacks, sheet.Attack{Name: a.Name, Kind: a.Kind, Rank: good, Range: sheet.Unlimited})
		}
	}
	seen := Character{
		Counter: counter, Sheet: s, Health: s.FullHealth(),
		Done: c.Done, Busy: c.Busy, Diving: c.Diving, Burnt: c.Burnt,
		MissedBy: c.MissedBy, Earlier: c.Earlier, Aside: c.Aside, Hold: c.Hold, Escaped: c.Escaped,
		Evasion: Evasion{Foe: c.Evasion.Foe},
	}
	*c = seen
}
