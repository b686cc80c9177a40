package sim

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"knockback/rules/view"
)

// A Verdict says how a Balance came out. It is empty until the search is over.
type Verdict string

// The verdicts.
const (
	// Found is for a value whose interval holds the share.
	Found Verdict = "found"
	// Between is for a share that one step of the figure jumps over.
	Between Verdict = "between"
	// OutOfRange is for a share that no value tried comes to, though the figure matters.
	OutOfRange Verdict = "out_of_range"
	// NoDifference is for a figure whose values all did alike, as far as their intervals can tell.
	NoDifference Verdict = "no_difference"
)

// A Try is how the side has done with one value.
type Try struct {
	Value    string     `json:"value"`
	Battles  int        `json:"battles"`
	Wins     int        `json:"wins"`
	Share    float64    `json:"share"`
	Interval [2]float64 `json:"interval"`
}

// A Finding is where a Balance stands.
type Finding struct {
	// Figure is "Slab.pd", and Was the value that it has in the scenario.
	Figure  string  `json:"figure"`
	Was     string  `json:"was"`
	Side    string  `json:"side"`
	Target  float64 `json:"target"`
	Verdict Verdict `json:"verdict"`
	// Try is the answer, or else the nearest to one. Until there is a verdict, it is the value being tried.
	Try
	// Range has the lowest and the highest value in question. Tried is in the order of the run's Results.
	Range [2]string `json:"range"`
	Tried []Try     `json:"tried"`
	// Played counts the battles of all the tries.
	Played int `json:"played"`
	// Summary says it all in a sentence or two, and Words names the figure: "Slab's PD".
	Summary string `json:"summary"`
	Words   string `json:"-"`
	// Variant is the place of Try among the Results.
	Variant int `json:"-"`

	who   string
	squad bool
}

// Finding is false for a run that has no Balance.
func (r *Run) Finding() (Finding, bool) {
	b := r.balancing
	if b == nil {
		return Finding{}, false
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	l := b.search.ladder
	f := Finding{
		Figure: b.figure.name + "." + b.figure.Key, Was: b.figure.now, Words: b.figure.who() + "'s " + b.figure.label(),
		Side: b.side, Target: b.search.share, Verdict: b.step.verdict, Range: [2]string{l.value(l.low), l.value(l.high)},
		Try: Try{Value: l.value(b.step.rung), Interval: wilson(0, 0)}, who: b.figure.who(),
	}
	_, single := r.variants[0].opening.Character(f.who)
	f.squad = !single
	for i, v := range r.variants {
		p := v.probe(b.side)
		f.Tried = append(f.Tried, Try{l.value(p.rung), p.battles, p.wins, p.share(), wilson(p.wins, p.battles)})
		f.Played += p.battles
		if p.rung == b.step.rung {
			f.Try, f.Variant = f.Tried[i], i
		}
	}
	f.Summary = f.summary()
	return f, true
}

// Changes reports whether there is an answer, or a nearest value, that the figure does not have already.
func (f Finding) Changes() bool {
	return f.Verdict != "" && f.Verdict != NoDifference && !strings.EqualFold(f.Value, f.Was)
}

// closeEnough is how far from the target a share may be without a word of doubt.
const closeEnough = 0.07

func (f Finding) summary() string {
	side, target := theSide(f.Side), view.Percent(f.Target)
	gives := fmt.Sprintf("%s at %s gives %s %s.", f.Words, f.Value, side, f.words())
	switch f.Verdict {
	case Found:
		if f.Changes() {
			gives += " It was " + f.Was + "."
		}
		if math.Abs(f.Share-f.Target) > closeEnough {
			return fmt.Sprintf("%s %d battles are too few to tell that from %s: ask for more.", gives, f.Battles, target)
		}
		if !f.Changes() {
			return gives + " It needs no change."
		}
		return gives
	case Between:
		other := f.across()
		return fmt.Sprintf("%s That is the nearest to %s, as %s gives %s.", gives, target, other.Value, view.Percent(other.Share))
	case OutOfRange:
		return fmt.Sprintf("No value of %s from %s to %s gives %s %s. The nearest is %s, with %s. Try another figure.",
			f.Words, f.Range[0], f.Range[1], side, target, f.Value, f.words())
	case NoDifference:
		low, high := f.Tried[0], f.Tried[len(f.Tried)-1]
		return fmt.Sprintf("%s makes no difference that shows: %s gives %s %s, and %s gives %s. Try another figure.",
			f.Words, low.Value, side, low.words(), high.Value, high.words())
	}
	return fmt.Sprintf("No value of %s has yet been found that gives %s %s.", f.Words, side, target)
}

// across is the neighbour that lies on the other side of the target.
func (f Finding) across() Try {
	near := f.Tried[max(f.Variant-1, 0):min(f.Variant+2, len(f.Tried))]
	return near[slices.IndexFunc(near, func(t Try) bool { return (t.Share < f.Target) != (f.Share < f.Target) })]
}

// words are "60% (57% to 63%)".
func (t Try) words() string {
	return fmt.Sprintf("%s (%s to %s)", view.Percent(t.Share), view.Percent(t.Interval[0]), view.Percent(t.Interval[1]))
}

// theSide is "the heroes", but "red".
func theSide(side string) string {
	if strings.HasSuffix(side, "s") && !strings.HasPrefix(strings.ToLower(side), "the ") {
		return "the " + side
	}
	return side
}
