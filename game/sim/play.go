package sim

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"runtime"
	"time"

	"knockback/rules"
)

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
		const fault = "Battle %d of seed %d stopped because of a fault in the program, not in your files: %v"
		b.err = fmt.Errorf(fault, b.number, r.plan.Seed, cause)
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
