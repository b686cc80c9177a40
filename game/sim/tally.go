package sim

import (
	"maps"
	"math"
	"slices"

	"knockback/rules"
	"knockback/rules/grid"
)

// A tally holds sums and histograms only, so it does not grow with the battles.
type tally struct {
	battles int
	// endings are by winner, then by last turn.
	endings map[string]map[int]ending
	// careers are in order of first appearance, and found by name in places.
	careers []career
	places  map[string]int
	falls   map[grid.Cell]int
	breaks  map[int]int
}

// An ending counts the battles that ended alike, and keeps the seed of the first.
type ending struct {
	battles int
	seed    int64
}

type career struct {
	name, side                                   string
	battles, knockouts, phasesLost, dealt, taken int
	withdrawals                                  int
}

func newTally() tally {
	return tally{
		endings: map[string]map[int]ending{},
		places:  map[string]int{},
		falls:   map[grid.Cell]int{},
		breaks:  map[int]int{},
	}
}

func (t *tally) add(outcome rules.Outcome) {
	t.battles++
	if t.endings[outcome.Winner] == nil {
		t.endings[outcome.Winner] = map[int]ending{}
	}
	alike, known := t.endings[outcome.Winner][outcome.Turn]
	alike.battles++
	if !known {
		alike.seed = outcome.Seed
	}
	t.endings[outcome.Winner][outcome.Turn] = alike
	for _, fate := range outcome.Fates {
		if _, known := t.places[fate.Name]; !known {
			t.places[fate.Name] = len(t.careers)
			t.careers = append(t.careers, career{name: fate.Name, side: fate.Side})
		}
		c := &t.careers[t.places[fate.Name]]
		c.battles++
		c.phasesLost += fate.PhasesLost
		c.dealt += fate.Dealt
		c.taken += fate.Taken
		if fate.Withdrew {
			c.withdrawals++
		}
		if fate.KnockedOut {
			c.knockouts++
			t.falls[fate.FellAt]++
		}
	}
	for _, section := range outcome.Broken {
		t.breaks[section]++
	}
}

// lengths counts the battles that those winners won, by last turn.
func (t *tally) lengths(winners ...string) (byTurn map[int]int, battles int) {
	byTurn = map[int]int{}
	for _, winner := range winners {
		for turn, alike := range t.endings[winner] {
			byTurn[turn] += alike.battles
			battles += alike.battles
		}
	}
	return byTurn, battles
}

// median is the lower of the middle two, so that it is the length of some battle.
func median(byTurn map[int]int, battles int) int {
	passed := 0
	for _, turn := range slices.Sorted(maps.Keys(byTurn)) {
		passed += byTurn[turn]
		if 2*passed >= battles {
			return turn
		}
	}
	return 0
}

// wilson is the 95% score interval, which stays honest near 0 and 1.
func wilson(wins, battles int) [2]float64 {
	if battles == 0 {
		return [2]float64{0, 1}
	}
	const z = 1.959964
	n := float64(battles)
	p := float64(wins) / n
	middle := p + z*z/(2*n)
	spread := z * math.Sqrt(p*(1-p)/n+z*z/(4*n*n))
	scale := 1 + z*z/n
	return [2]float64{min(max((middle-spread)/scale, 0), p), max(min((middle+spread)/scale, 1), p)}
}
