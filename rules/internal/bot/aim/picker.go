// Package aim picks a bot's attack: whom to strike, with what, and from where.
package aim

import (
	"knockback/rules/internal/bot/way"
	"knockback/rules/internal/table"
)

// A Picker is one character thinking about an attack. It moves the counter about to try places, and always
// puts it back. It keeps its memory from one use to the next.
type Picker struct {
	*way.Walker
	level table.Level
	// ward is whom the character is to guard, or nil.
	ward *table.Counter

	weapons   []table.Weapon
	targets   []*table.Counter
	prospects []prospect
	stances   []stance
	bids      []table.Bid
	// strikes are all that have been weighed.
	strikes []Strike
}

// Begin sets the picker to think for a walker's character, with the weapons that they have time for.
func (p *Picker) Begin(walker *way.Walker, level table.Level, ward *table.Counter) {
	p.Walker, p.level, p.ward, p.strikes = walker, level, ward, p.strikes[:0]
	p.weapons = p.Tactics.Weapons(p.weapons[:0], p.Who)
}

// Armed reports whether there is any attack to think about.
func (p *Picker) Armed() bool { return len(p.weapons) > 0 }

// BestAt gives the best legal strike at one enemy. It is worth 0 if there is none.
func (p *Picker) BestAt(quarry *table.Counter) Strike {
	p.targets = append(p.targets[:0], quarry)
	return p.best()
}

// Best is BestAt, for any of those who are near.
func (p *Picker) Best() Strike {
	p.findTargets()
	return p.best()
}

// A breadth is how much a level of bot considers.
type breadth struct {
	// targets are the nearest that are thought of, prospects those weighed in full, and stances the places tried for each.
	targets, prospects, stances int
	// slack is the share of its hope that a further prospect is expected to come to. Below 1 it keeps the fire on one target.
	slack float64
}

func (p *Picker) breadth() breadth {
	switch p.level {
	case table.Easy:
		return breadth{targets: 1, prospects: 1, stances: 1, slack: 1}
	case table.Hard:
		return breadth{targets: 6, prospects: 6, stances: 5, slack: 3}
	}
	if p.Who.Path.Cost > 0 {
		// The move was made with an attack in mind.
		return breadth{targets: 6, prospects: 2, slack: 0.4}
	}
	return breadth{targets: 6, prospects: 2, stances: 2, slack: 0.5}
}
