package aim

import (
	"cmp"
	"slices"

	"knockback/rules/internal/board"
	"knockback/rules/internal/table"
)

// A prospect is a weapon and a target, with a rough idea of their worth.
type prospect struct {
	weapon *table.Weapon
	target *table.Counter
	hope   float64
}

// findTargets lists the nearest enemies, the vehicles that they are in, and friends if there is a way to help them.
func (p *Picker) findTargets() {
	p.targets = p.targets[:0]
	helps := slices.ContainsFunc(p.weapons, func(w table.Weapon) bool { return w.Friendly })
	for _, other := range p.Counters {
		if Hostile(p.Table, p.Who, other) && !other.Is(table.Dead|table.Wrecked) || helps && other.Side == p.Who.Side && !other.Vehicle {
			p.targets = append(p.targets, other)
		}
	}
	if most := p.breadth().targets; len(p.targets) > most {
		far := func(c *table.Counter) int {
			if c.Is(table.Unconscious) || c == p.Who {
				return board.Unlimited / 2
			}
			return p.Apart(p.Who, c)
		}
		slices.SortStableFunc(p.targets, func(x, y *table.Counter) int { return far(x) - far(y) })
		p.targets = p.targets[:most]
	}
}

// Hostile reports whether a counter is a character's enemy, or a vehicle that one is driving.
func Hostile(t *table.Table, c, other *table.Counter) bool {
	if other.Vehicle {
		other = t.Driver(other)
	}
	return other != nil && c.Opposes(other)
}

// findProspects lists each weapon with each target that it might reach in this phase, the most hopeful first.
func (p *Picker) findProspects() {
	p.prospects = p.prospects[:0]
	for _, target := range p.targets {
		apart, weight := p.Apart(p.Body, target), p.weightOf(target)
		for i := range p.weapons {
			w := &p.weapons[i]
			closer := min(p.stride(w), max(0, apart-1))
			if w.Friendly == Hostile(p.Table, p.Who, target) || w.Reach > 0 && apart-closer > w.Reach {
				continue
			}
			if hope := weight * p.Tactics.Prospect(p.Who, w, target, closer); hope > 0 {
				p.prospects = append(p.prospects, prospect{w, target, hope})
			}
		}
	}
	slices.SortStableFunc(p.prospects, func(x, y prospect) int { return cmp.Compare(y.hope, x.hope) })
}

// weightOf is how much more than usual it matters to deal with someone.
func (p *Picker) weightOf(target *table.Counter) float64 {
	const menacing = 6
	weight := 1.0
	if p.wanted(target) {
		weight *= 1.5
	}
	if p.carriesOff(target) {
		weight *= 2.5
	}
	if p.ward != nil && p.Apart(p.ward, target) <= menacing {
		weight *= 2
	}
	return weight
}

// wanted reports whether a goal turns on knocking someone out.
func (p *Picker) wanted(target *table.Counter) bool {
	for i := range p.Goals {
		if goal := &p.Goals[i]; (goal.Side == p.Who.Side) == (goal.Kind == table.Defeat) && slices.Contains(goal.Who, target.Name) {
			return true
		}
	}
	return false
}

// carriesOff reports whether someone is making off with a person whom their side's goal names.
func (p *Picker) carriesOff(target *table.Counter) bool {
	return slices.ContainsFunc(p.Goals, func(goal table.Goal) bool {
		if goal.Kind != table.Rescue || goal.Side != target.Side {
			return false
		}
		load := p.Load(target)
		return load != nil && slices.Contains(goal.Who, load.Name)
	})
}
