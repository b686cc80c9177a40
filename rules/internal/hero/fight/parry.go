package fight

import "slices"

// A Parry is a successful Block, kept until the blocker or the attacker next really gets a phase.
type Parry struct {
	Blocker  int `json:"blocker"`
	Attacker int `json:"attacker"`
	// Due says that both of those phases fall in the running segment.
	Due bool `json:"due,omitempty"`
}

// ParriesDue fixes which parries count in a segment, from who gets a phase in it.
// Two who blocked each other cancel out.
func ParriesDue(parries []Parry, getsPhase func(id int) bool) []Parry {
	fixed := slices.Clone(parries)
	for i, p := range parries {
		mutual := slices.ContainsFunc(parries, func(other Parry) bool {
			return other.Blocker == p.Attacker && other.Attacker == p.Blocker
		})
		fixed[i].Due = !mutual && getsPhase(p.Blocker) && getsPhase(p.Attacker)
	}
	return fixed
}

// LapseParries drops the parries of someone who has got a phase.
func LapseParries(parries []Parry, id int) []Parry {
	return slices.DeleteFunc(slices.Clone(parries), func(p Parry) bool { return p.Blocker == id || p.Attacker == id })
}

// BlockersFirst moves each blocker whose parry is due up to just before their attacker.
func BlockersFirst(order []*Character, parries []Parry) []*Character {
	var moved, seen []*Character
	var place func(c *Character)
	place = func(c *Character) {
		if slices.Contains(seen, c) {
			return
		}
		seen = append(seen, c)
		for _, blocker := range order {
			if slices.Contains(parries, Parry{Blocker: blocker.ID, Attacker: c.ID, Due: true}) {
				place(blocker)
			}
		}
		moved = append(moved, c)
	}
	for _, c := range order {
		place(c)
	}
	return moved
}
