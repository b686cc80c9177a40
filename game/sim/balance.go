package sim

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"knockback/rules"
	"knockback/rules/scenario"
)

// UsualShare is the share of wins that makes a battle even.
const UsualShare = 0.5

// A Balance asks for the value of one figure that gives a side a share of the wins.
type Balance struct {
	// Figure is such as "Slab.pd", or with a range "Ember.Blast.dice=6d6..12d6".
	Figure string
	// Side is the heroes if it is empty, or where there are none the first side.
	Side string
	// Share is between 0 and 1.
	Share float64
}

// A balancing is a Balance being carried out. Each value that it tries is one of the run's variants.
type balancing struct {
	figure figure
	side   string
	// The run's mutex guards the rest.
	search search
	step   step
}

func newBalancing(plan Plan, plain *variant) (*balancing, error) {
	asked := plan.Balance
	switch {
	case strings.TrimSpace(plan.Vary) != "":
		return nil, errors.New("A run either compares values or looks for one, so it cannot both vary and balance.")
	case !(asked.Share >= 0.01 && asked.Share <= 0.99):
		return nil, fmt.Errorf("The share of wins must be from 1%% to 99%%, not %.4g%%.", 100*asked.Share)
	}
	side, err := plain.side(asked.Side)
	if err != nil {
		return nil, err
	}
	path, span := splitRange(plan.Scenario, asked.Figure)
	f, err := figureAt(plan.Scenario, plain.battle, path)
	if err == nil && span != "" {
		err = f.keepWithin(span)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	s := search{ladder: f.ladder, share: asked.Share, most: plan.Battles}
	return &balancing{figure: f, side: side, search: s, step: step{rung: s.start}}, nil
}

// splitRange parts a figure from its range, if it has one. A name may hold an equals sign of its own.
func splitRange(s scenario.Node, asked string) (path, span string) {
	if name, key := splitPath(asked); !strings.Contains(key, "=") && findOwner(ownersIn(s), name) >= 0 {
		return asked, ""
	}
	return splitVary(s, asked)
}

// keepWithin takes the user's own range, whose ends must be allowed.
func (f *figure) keepWithin(span string) (err error) {
	if f.ladder, err = f.within(span); err != nil {
		return err
	}
	for _, end := range []int{f.low, f.high} {
		if err := f.refuses(end); err != nil {
			return errors.New(causes(err))
		}
	}
	return nil
}

func (f *figure) refuses(rung int) error {
	_, err := rules.NewSimulator(f.with(f.Key, nodeOf(f.value(rung))))
	return err
}

// playable gives a test of whether the rules allow a rung, and the bots lose the use of nothing by it: an attack
// that outgrew its multipower would seem to get weaker.
func (f *figure) playable(start int) func(rung int) bool {
	unusedAt := func(rung int) (int, bool) {
		simulator, err := rules.NewSimulator(f.with(f.Key, nodeOf(f.value(rung))))
		if err != nil {
			return 0, false
		}
		return len(strings.Join(simulator.Unused(), "")), true
	}
	before, _ := unusedAt(start)
	return func(rung int) bool {
		unused, allowed := unusedAt(rung)
		return allowed && unused <= before
	}
}

func (f *figure) variantAt(rung int) (*variant, error) {
	label := f.name + "." + f.Key + "=" + f.value(rung)
	v, err := newVariant(label, f.with(f.Key, nodeOf(f.value(rung))))
	if err != nil {
		return nil, fmt.Errorf("%s: %s", label, causes(err))
	}
	v.rung = rung
	return v, nil
}

// balance plays whatever the search asks for, until it has a verdict.
func (r *Run) balance(ctx context.Context, rows *sheet) error {
	b := r.balancing
	allowed := b.search.allowed(b.figure.playable(b.search.start))
	r.mutex.Lock()
	b.search.ladder = allowed
	r.mutex.Unlock()
	for ctx.Err() == nil && rows.open() {
		next := r.takeStep()
		if next.verdict != "" {
			return nil
		}
		v, err := r.variantAt(next.rung)
		if err != nil {
			return err
		}
		if err := r.play(ctx, []*variant{v}, v.tally.battles, next.battles, rows); err != nil {
			return err
		}
	}
	return nil
}

func (r *Run) takeStep() step {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	b := r.balancing
	var probes []probe
	for _, v := range r.variants {
		if p := v.probe(b.side); p.battles > 0 {
			probes = append(probes, p)
		}
	}
	b.step = b.search.next(probes)
	return b.step
}

func (v *variant) probe(side string) probe {
	_, wins := v.tally.lengths(side)
	return probe{rung: v.rung, wins: wins, battles: v.tally.battles}
}

// variantAt adds the variant if it is new, and keeps them in the order of the ladder.
func (r *Run) variantAt(rung int) (*variant, error) {
	i, found := r.placeOf(rung)
	if found {
		return r.variants[i], nil
	}
	v, err := r.balancing.figure.variantAt(rung)
	if err == nil {
		r.mutex.Lock()
		defer r.mutex.Unlock()
		r.variants = slices.Insert(r.variants, i, v)
	}
	return v, err
}

func (r *Run) placeOf(rung int) (int, bool) {
	return slices.BinarySearchFunc(r.variants, rung, func(v *variant, rung int) int { return cmp.Compare(v.rung, rung) })
}
