package sim

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"

	"knockback/rules"
	"knockback/rules/command"
)

// seedOf scatters the battles' seeds, so that runs from neighbouring seeds share
// no battles. They stay short enough for a spreadsheet to show in full.
func (r *Run) seedOf(number int) int64 {
	const seeds = 100_000_000_000
	return int64(rand.NewPCG(uint64(r.plan.Seed), uint64(number)).Uint64() % seeds)
}

// A bout is one battle, in each of some variants.
type bout struct {
	number   int
	variants []*variant
	outcomes []rules.Outcome
	err      error
	over     chan struct{}
}

// Play plays the battles, once, and writes a CSV row for each if csv is not nil.
// They are counted in order, so the report never depends on Jobs, and after a
// cancellation, which is no error, it is that of a shorter run.
func (r *Run) Play(ctx context.Context, csv io.Writer) (err error) {
	rows := newSheet(csv, r.variants)
	defer func() { err = errors.Join(err, rows.close()) }()
	if r.balancing != nil {
		return r.balance(ctx, rows)
	}
	return r.play(ctx, r.variants, 0, r.plan.Battles, rows)
}

// play takes some variants on, from having played so many of the plan's battles to having played so many.
func (r *Run) play(ctx context.Context, variants []*variant, from, to int, rows *sheet) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	for b := range r.deal(ctx, variants, r.plan.First+from, r.plan.First+to) {
		r.due.Store(int64(b.number))
		select {
		case <-ctx.Done():
		case <-b.over:
		}
		if ctx.Err() != nil {
			return nil
		}
		if b.err != nil {
			return b.err
		}
		r.count(b)
		rows.write(b)
		if !rows.open() {
			break
		}
	}
	return nil
}

// deal hands the bouts to the workers, and gives them in order. It runs only a
// little ahead of the reader, which keeps memory flat.
func (r *Run) deal(ctx context.Context, variants []*variant, first, end int) <-chan *bout {
	const aheadPerJob = 16
	ahead := aheadPerJob * r.plan.Jobs
	inOrder, toPlay := make(chan *bout, ahead), make(chan *bout, ahead)
	for range r.plan.Jobs {
		go func() {
			for b := range toPlay {
				if ctx.Err() == nil {
					r.fight(ctx, b)
				}
			}
		}()
	}
	go func() {
		defer close(inOrder)
		defer close(toPlay)
		for number := first; number < end; number++ {
			b := &bout{number: number, variants: variants, over: make(chan struct{})}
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

func (r *Run) fight(ctx context.Context, b *bout) {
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
	// A battle is stopped in the middle when it is cancelled, as hard bots may take a minute over one.
	goesOn := func(turn int, _ command.Command) bool {
		if r.due.Load() == int64(b.number) {
			r.turn.Store(int64(turn))
		}
		return ctx.Err() == nil
	}
	for _, v := range b.variants {
		outcome, err := v.simulator.Watch(r.seedOf(b.number), r.plan.Turns, goesOn)
		if err != nil {
			fail(err)
			return
		}
		b.outcomes = append(b.outcomes, outcome)
	}
}

func (r *Run) count(b *bout) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	for i, v := range b.variants {
		v.tally.add(b.outcomes[i])
	}
}
