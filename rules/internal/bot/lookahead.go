package bot

import (
	"cmp"
	"math/bits"
	"slices"

	"knockback/rules/command"
	"knockback/rules/internal/bot/aim"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/play"
)

// mostPlans is how many of its choices a hard bot tries, and longestTrial the most phases that it plays one on for.
const mostPlans, longestTrial = 8, 10

// A trial is a plan, and how it has turned out in the battles imagined so far.
type trial struct {
	aim.Plan
	total float64
	usual bool
}

// lookAhead plays each of the best few plans on, many times, with dice of its own and normal bots on all sides.
// No clock comes into it: each stage has an equal share of the work, and drops the worse half of the plans.
func (b *turn) lookAhead(usual aim.Plan) command.Command {
	// The usual plan is kept unless another is better by this much, which is about the error of the trials.
	const benefitOfDoubt = 0.006
	trials := b.plans(usual)
	stages, played := bits.Len(uint(len(trials)-1)), 0
	for range stages {
		for work := 0; work < b.Tactics.Tempo().Trials/stages; played++ {
			for i := range trials {
				score, commands := b.playOn(&trials[i].Plan, int64(played))
				if trials[i].usual {
					score += benefitOfDoubt
				}
				trials[i].total, work = trials[i].total+score, work+commands*b.toil()
			}
		}
		slices.SortStableFunc(trials, func(x, y trial) int { return cmp.Compare(y.total, x.total) })
		trials = trials[:(len(trials)+1)/2]
	}
	return trials[0].First
}

// toil is the work of one command, which is more in a large cast or a building.
func (b *turn) toil() int {
	const plainCast = 10
	if b.Board.Storeyed() {
		return 3 + len(b.Counters)/plainCast
	}
	return 1 + len(b.Counters)/plainCast
}

// plans lists the usual plan, and others that differ from it in kind: by target, weapon, manner or place.
func (b *turn) plans(usual aim.Plan) []trial {
	trials := []trial{{Plan: usual, usual: true}}
	add := func(p aim.Plan) {
		same := func(t trial) bool { return t.First.String() == p.First.String() && t.Then.String() == p.Then.String() }
		if !slices.ContainsFunc(trials, same) {
			trials = append(trials, trial{Plan: p})
		}
	}
	if b.Nearest(b.Who) == nil {
		return trials
	}
	strikes := b.picker.Varied()
	for _, option := range b.options(0) {
		if option.Worth > 0 && b.Legal(option.Advice) {
			add(aim.Plan{First: option.Advice})
		}
	}
	for _, advice := range b.otherWays(len(strikes) > 0 && strikes[0].Worth > urgent) {
		add(aim.Plan{First: advice})
	}
	for i := 0; i < len(strikes) && len(trials) < mostPlans; i++ {
		if b.picker.Confirm(&strikes[i]) {
			add(b.picker.PlanOf(&strikes[i]))
		}
	}
	return trials
}

// otherWays lists closing in, and for someone who is hurt or has no hurry, playing safe. A short trial flatters
// putting things off, so that is not tried where there is a good attack or a goal to be getting on with.
func (b *turn) otherWays(armed bool) (ways []command.Command) {
	wary := b.Tactics.Health(b.Who) < 0.4 || b.Tactics.Tempo().Cagey && len(b.Goals) == 0
	if !armed {
		if advice, moving := b.closeIn(); moving {
			ways = append(ways, advice)
		}
	}
	if b.Who.Path.Cost > 0 || !wary && (armed || len(b.Goals) > 0) {
		return ways
	}
	// Nobody is coming while they get their breath back.
	coming := !b.Nearest(b.Who).Is(table.Recovering)
	for _, waits := range []bool{true, false} {
		if idle := b.Tactics.Idle(b.Who, waits); idle.Verb != command.End && coming && b.Legal(idle) {
			ways = append(ways, idle)
		}
	}
	if !wary {
		return ways
	}
	if advice, moving := b.fallBack(); moving {
		ways = append(ways, advice)
	}
	return ways
}

// playOn imagines one battle after a plan. It gives how well that leaves the side, and how many commands it took.
func (b *turn) playOn(p *aim.Plan, seed int64) (score float64, commands int) {
	g := game{Table: play.Imagined(b.Table), imagined: true}
	g.Seed = seed + 1<<20*int64(b.Phases-b.UnseenPhases)
	// Everyone acts once, and a little more.
	horizon := min(longestTrial, 2+len(b.Counters))
	end := g.Phases + horizon
	err := g.give(warily(p.First))
	if err == nil && p.Then.Verb != "" && g.Phases == b.Phases {
		err = g.give(p.Then)
	}
	if err != nil {
		return -1, 1
	}
	for due := true; due && err == nil && g.Winner == "" && g.Phases < end && commands < patience*horizon; commands++ {
		due, err = g.step()
	}
	return standing(g.Table, b.Who.Side), commands + 2
}

// standing is how a side is doing, from −1 for a battle lost to 1 for one that is won. Those whom a goal names count double.
func standing(t *table.Table, side string) float64 {
	switch t.Winner {
	case "":
	case side:
		return 1
	default:
		return -1
	}
	tactics, ours, theirs := t.System.Tactics(), 0.0, 0.0
	for _, c := range t.Counters {
		if c.Vehicle || c.Side == table.Bystanders || c.Is(table.Withdrawn) {
			continue
		}
		might := tactics.Might(c)
		if slices.ContainsFunc(t.Goals, func(goal table.Goal) bool { return slices.Contains(goal.Who, c.Name) }) {
			might *= 2
		}
		if c.Side == side {
			ours += might
		} else {
			theirs += might
		}
	}
	return (ours*ours - theirs*theirs) / max(ours*ours+theirs*theirs, 1e-9)
}
