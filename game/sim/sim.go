// Package sim plays a scenario many times over, bot against bot, and sums up what happened.
package sim

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"runtime"
	"sync"
	"time"

	"knockback/rules"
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

// seedOf scatters the battles' seeds, so that runs from neighbouring seeds share
// no battles. They stay short enough for a spreadsheet to show in full.
func (r *Run) seedOf(number int) int64 {
	const seeds = 100_000_000_000
	return int64(rand.NewPCG(uint64(r.plan.Seed), uint64(number)).Uint64() % seeds)
}

// A bout is one battle, in every variant.
type bout struct {
	number   int
	outcomes []rules.Outcome
	err      error
	over     chan struct{}
}

// Play plays the battles, once, and writes a CSV row for each if csv is not nil.
// They are counted in order, so the report never depends on Jobs, and after a
// cancellation, which is no error, it is that of a shorter run.
func (r *Run) Play(ctx context.Context, csv io.Writer) (err error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	sheet := newSheet(csv, r.variants)
	defer func() { err = errors.Join(err, sheet.close()) }()
	for b := range r.deal(ctx) {
		select {
		case <-ctx.Done():
			return nil
		case <-b.over:
		}
		if b.err != nil {
			return b.err
		}
		r.count(b)
		if !sheet.write(b) {
			break
		}
	}
	return nil
}

// deal hands the bouts to the workers, and gives them in order. It runs only a
// little ahead of the reader, which keeps memory flat.
func (r *Run) deal(ctx context.Context) <-chan *bout {
	const aheadPerJob = 16
	ahead := aheadPerJob * r.plan.Jobs
	inOrder, toPlay := make(chan *bout, ahead), make(chan *bout, ahead)
	for range r.plan.Jobs {
		go func() {
			for b := range toPlay {
				if ctx.Err() == nil {
					r.fight(b)
				}
			}
		}()
	}
	go func() {
		defer close(inOrder)
		defer close(toPlay)
		for i := range r.plan.Battles {
			b := &bout{number: r.plan.First + i, over: make(chan struct{})}
			select {
			case inOrder <- b:
				toPlay <- b
			case <-ctx.Done():
				return
			}
		}
	}()
	return inOrder
}

func (r *Run) fight(b *bout) {
	defer close(b.over)
	fail := func(cause any) {
		b.err = fmt.Errorf("Battle %d of seed %d stopped because of a fault in the program, not in your files: %v", b.number, r.plan.Seed, cause)
	}
	defer func() {
		if cause := recover(); cause != nil {
			fail(cause)
		}
	}()
	for _, v := range r.variants {
		outcome, err := v.simulator.Play(r.seedOf(b.number), r.plan.Turns)
		if err != nil {
			fail(err)
			return
		}
		b.outcomes = append(b.outcomes, outcome)
		if runtime.GOOS == "js" {
			time.Sleep(4 * time.Millisecond) // A page draws and takes input only while every goroutine waits.
		}
	}
}

func (r *Run) count(b *bout) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	for i, v := range r.variants {
		v.tally.add(b.outcomes[i])
	}
}
