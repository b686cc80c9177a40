// Package sim plays a scenario many times over, bot against bot, and sums up what happened.
package sim

import (
	"errors"
	"fmt"
	"runtime"
	"sync"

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
}

// A Run is a plan being carried out. It may be read while it plays.
type Run struct {
	plan     Plan
	variants []*variant
	mutex    sync.Mutex // guards the tallies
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
	variants, err := variantsOf(plan.Scenario, plan.Vary)
	if err != nil {
		return nil, err
	}
	for _, v := range variants {
		if len(v.sides()) == 0 {
			return nil, errors.New("There is nobody to fight: the scenario needs characters.")
		}
	}
	return &Run{plan: plan, variants: variants}, nil
}
