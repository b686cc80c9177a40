package sim

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"knockback/game/internal/phrase"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// A Result sums up the battles of one variant so far.
type Result struct {
	// Variant is such as "Slab.pd=25", or empty if nothing is varied.
	Variant string `json:"variant,omitempty"`
	Battles int    `json:"battles"`
	// Wins and their 95% Intervals, from 0 to 1, are by side.
	Wins      map[string]int        `json:"wins"`
	Intervals map[string][2]float64 `json:"intervals"`
	Draws     int                   `json:"draws"`
	// Lengths counts the battles by the turn in which they ended.
	Median     int         `json:"median_turns"`
	Lengths    map[int]int `json:"lengths"`
	Characters []Figures   `json:"characters"`
	// Falls counts knock-outs by cell, and Breaks the battles in which each section of the Opening's walls broke.
	Falls  map[grid.Cell]int `json:"falls"`
	Breaks map[int]int       `json:"-"`
	// Sides are the keys of Wins, in order.
	Sides   []string    `json:"-"`
	Opening *view.Table `json:"-"`
}

// Figures are a character's means, over the battles that they were in.
type Figures struct {
	Name       string  `json:"name"`
	Side       string  `json:"side"`
	KnockedOut float64 `json:"knocked_out"`
	PhasesLost float64 `json:"phases_lost"`
	Dealt      float64 `json:"dealt"`
	Taken      float64 `json:"taken"`
	// Withdrew is the share of battles that they fled from or gave up.
	Withdrew float64 `json:"withdrew"`
}

// Share is so many of the battles, from 0 to 1.
func (r *Result) Share(battles int) float64 { return float64(battles) / float64(max(r.Battles, 1)) }

// Withdrawals has a sentence for each character who ever flees or gives up.
func (r *Result) Withdrawals() (lines []string) {
	for _, c := range r.Characters {
		if c.Withdrew > 0 {
			lines = append(lines, fmt.Sprintf("%s flees or gives up in %s of the battles.", c.Name, view.Percent(c.Withdrew)))
		}
	}
	return lines
}

// Turn is what the rule set calls one: "turn" or "round".
func (r *Result) Turn() string { return r.Opening.Clock.Turn }

// Unused lists what the scenario has that the bots make no use of. What comes only with a later variant names it.
func (r *Run) Unused() []string {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	unused := []string{}
	for i, v := range r.variants {
		for _, thing := range v.simulator.Unused() {
			switch {
			case slices.Contains(unused, thing):
			case i > 0:
				unused = append(unused, thing+", with "+v.label)
			default:
				unused = append(unused, thing)
			}
		}
	}
	return unused
}

// Results gives one for each variant. All have played the same battles, but in a Balance some only the first of them.
func (r *Run) Results() []Result {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	results := make([]Result, len(r.variants))
	for i, v := range r.variants {
		results[i] = v.result()
	}
	return results
}

func (v *variant) result() Result {
	t := &v.tally
	r := Result{
		Variant:    v.label,
		Battles:    t.battles,
		Wins:       map[string]int{},
		Intervals:  map[string][2]float64{},
		Characters: []Figures{},
		Falls:      maps.Clone(t.falls),
		Breaks:     maps.Clone(t.breaks),
		Sides:      v.sides(),
		Opening:    v.opening,
	}
	maps.DeleteFunc(r.Breaks, func(section, _ int) bool { return section >= len(v.opening.Map.Sections) })
	winners := slices.Sorted(maps.Keys(t.endings))
	for _, side := range winners { // Reinforcements may be a side of their own.
		if side != "" && !slices.Contains(r.Sides, side) {
			r.Sides = append(r.Sides, side)
		}
	}
	for _, side := range r.Sides {
		_, r.Wins[side] = t.lengths(side)
		r.Intervals[side] = wilson(r.Wins[side], t.battles)
	}
	_, r.Draws = t.lengths("")
	r.Lengths, _ = t.lengths(winners...)
	r.Median = median(r.Lengths, t.battles)
	for _, c := range t.careers {
		mean := func(sum int) float64 { return float64(sum) / float64(c.battles) }
		r.Characters = append(r.Characters, Figures{
			Name:       c.name,
			Side:       c.side,
			KnockedOut: mean(c.knockouts),
			PhasesLost: mean(c.phasesLost),
			Dealt:      mean(c.dealt),
			Taken:      mean(c.taken),
			Withdrew:   mean(c.withdrawals),
		})
	}
	return r
}

// Progress says how far a run has come in so long, and gives that as a number of the plan's Battles.
// A Balance cannot tell how long it will take, so it counts those of the value that it is trying.
func (r *Run) Progress(spent time.Duration) (played int, words string) {
	r.mutex.Lock()
	played, turnName := r.variants[0].tally.battles, r.variants[0].opening.Clock.Turn
	r.mutex.Unlock()
	words = fmt.Sprintf("%d of %d", played, r.plan.Battles)
	all := played
	if f, balancing := r.Finding(); balancing {
		played, all = f.Battles, f.Played
		words = fmt.Sprintf("Trying %s · %s in all", f.Value, phrase.Plural(all, "battle"))
	} else if played > 0 {
		words += " · " + TimeLeft(spent, played, r.plan.Battles)
	}
	// Where battles take seconds, the count alone would look stuck.
	if turn := r.turn.Load(); turn > 0 && spent > time.Duration(all+1)*time.Second {
		words += fmt.Sprintf(" · in %s %d", turnName, turn)
	}
	return played, words
}

// TimeLeft guesses from the pace so far: "about 12 s left".
func TimeLeft(spent time.Duration, played, battles int) string {
	seconds := spent.Seconds() * float64(battles-played) / float64(max(played, 1))
	if seconds > 90*60 {
		return fmt.Sprintf("about %.0f hours left", seconds/3600)
	}
	if seconds > 90 {
		return fmt.Sprintf("about %.0f min left", seconds/60)
	}
	return fmt.Sprintf("about %.0f s left", max(seconds, 1))
}
