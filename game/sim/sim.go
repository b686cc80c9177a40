// Package sim plays a scenario many times over, bot against bot, and sums up what happened.
package sim

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"knockback/rules/scenario"
)

// The size of a run, unless the user says otherwise.
const (
	UsualBattles = 1000
	UsualTurns   = 30
)

const (
	mostBattles = 1_000_000_000
	mostTurns   = 1000
	mostJobs    = 1024
)

// A Plan says what to play.
type Plan struct {
	Scenario scenario.Node
	// Seed gives each battle its dice. Battles are numbered from 0, and the run begins at First.
	Seed           int64
	First, Battles int
	// Turns is the limit at which a battle is a draw.
	Turns int
	// Jobs is how many battles to play at once; 0 is one for each core.
	Jobs int
	// Vary is empty, or such as "Slab.pd=20,25,30".
	Vary string
	// Balance, if it has a Figure, takes the place of Vary. Battles is then the number behind its answer.
	Balance Balance
	Levels  []Level
}

// A Run is a plan being carried out. It may be read while it plays.
type Run struct {
	plan     Plan
	variants []*variant
	// balancing is nil unless the plan has a Balance.
	balancing *balancing
	// mutex guards the tallies, and the list of variants, to which a Balance adds.
	mutex sync.Mutex
	// turn is the one that the next battle to be counted has come to, and due is that battle's number.
	turn, due atomic.Int64
}

// New checks a plan and sets its variants up.
func New(plan Plan) (*Run, error) {
	switch {
	case plan.Battles < 1 || plan.Battles > mostBattles:
		return nil, fmt.Errorf("The number of battles must be from 1 to %d, not %d.", mostBattles, plan.Battles)
	case plan.Turns < 1 || plan.Turns > mostTurns:
		return nil, fmt.Errorf("The turn limit must be from 1 to %d, not %d.", mostTurns, plan.Turns)
	case plan.First < 0 || plan.First > mostBattles:
		return nil, fmt.Errorf("The first battle must be from 0 to %d, not %d.", mostBattles, plan.First)
	case plan.Jobs < 0 || plan.Jobs > mostJobs:
		return nil, fmt.Errorf("The number of jobs must be from 1 to %d, not %d.", mostJobs, plan.Jobs)
	case plan.Jobs == 0:
		plan.Jobs = runtime.GOMAXPROCS(0)
	}
	plain, err := newVariant("", plan.Scenario)
	if err == nil && len(plan.Levels) > 0 {
		if plan.Scenario, err = withLevels(plan.Scenario, plain, plan.Levels); err == nil {
			plain, err = newVariant("", plan.Scenario)
		}
	}
	if err != nil {
		return nil, err
	}
	r := &Run{plan: plan}
	if err := r.setUp(plain); err != nil {
		return nil, err
	}
	return r, nil
}

var errNobody = errors.New("There is nobody to fight: the scenario needs characters.")

// setUp makes the variants that the run begins with.
func (r *Run) setUp(plain *variant) (err error) {
	switch {
	case len(plain.sides()) == 0:
		return errNobody
	case r.plan.Balance.Figure != "":
		if r.balancing, err = newBalancing(r.plan, plain); err == nil {
			_, err = r.variantAt(r.balancing.search.start)
		}
	case strings.TrimSpace(r.plan.Vary) != "":
		r.variants, err = variantsOf(r.plan.Scenario, r.plan.Vary)
	default:
		r.variants = []*variant{plain}
	}
	if slices.ContainsFunc(r.variants, func(v *variant) bool { return len(v.sides()) == 0 }) {
		return errNobody
	}
	return err
}
