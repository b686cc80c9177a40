package bot

import (
	"cmp"
	"math/bits"
	"slices"

	"knockback/rules/command"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/play"
)

// mostPlans is how many of its choices a hard bot tries, and longestTrial the most phases that it plays one on for.
const mostPlans, longestTrial = 8, 10

// budget is how many commands a hard bot may imagine for one of its own. No clock comes into it.
func (b *turn) budget() int {
	const inSegments, inRounds = 1200, 3600
	// A game of rounds has one roll of a d100 where the other has several of 3d6, so its trials vary more.
	if b.byRounds() {
		return inRounds
	}
	return inSegments
}

// byRounds reports whether everyone has one action in turn, and not phases on a chart.
func (b *turn) byRounds() bool {
	_, segment := b.System.Now()
	return segment == 0
}

// A trial is a plan, and how it has turned out in the battles imagined so far.
type trial struct {
	plan
	total float64
}

// lookAhead plays each of the best few plans on, many times, with dice of its own and normal bots on all sides.
// Each stage has an equal share of the budget, and drops the worse half of the plans.
func (b *turn) lookAhead(usual plan) command.Command {
	// The usual plan is kept unless another is better by this much, which is about the error of the trials.
	const benefitOfDoubt = 0.006
	trials := b.plans(usual)
	stages, played := bits.Len(uint(len(trials)-1)), 0
	for range stages {
		for work := 0; work < b.budget()/stages; played++ {
			for i := range trials {
				score, commands := b.playOn(&trials[i].plan, int64(played))
				if trials[i].first.Reason == usual.first.Reason {
					score += benefitOfDoubt
				}
				trials[i].total, work = trials[i].total+score, work+commands*b.toil()
			}
		}
		slices.SortStableFunc(trials, func(x, y trial) int { return cmp.Compare(y.total, x.total) })
		trials = trials[:(len(trials)+1)/2]
	}
	return trials[0].first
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
func (b *turn) plans(usual plan) []trial {
	trials := []trial{{plan: usual}}
	add := func(p plan) {
		same := func(t trial) bool { return t.first.String() == p.first.String() && t.then.String() == p.then.String() }
		if !slices.ContainsFunc(trials, same) {
			trials = append(trials, trial{plan: p})
		}
	}
	if b.Nearest(b.c) == nil {
		return trials
	}
	strikes := b.variedStrikes()
	for _, option := range b.tactics.Options(b.c, 0) {
		if option.Worth > 0 && b.legal(option.Advice) {
			add(plan{first: option.Advice})
		}
	}
	for _, advice := range b.otherWays(len(strikes) > 0 && strikes[0].Worth > urgent) {
		add(plan{first: advice})
	}
	for i := 0; i < len(strikes) && len(trials) < mostPlans; i++ {
		if b.confirm(&strikes[i]) {
			add(b.planOf(&strikes[i]))
		}
	}
	return trials
}

// otherWays lists closing in, and for someone who is hurt or has no hurry, playing safe. A short trial flatters
// putting things off, so that is not tried where there is a good attack or a goal to be getting on with.
func (b *turn) otherWays(armed bool) (ways []command.Command) {
	// In a game of rounds, who is made to come to whom decides much, so caution is always worth a thought.
	wary := b.tactics.Health(b.c) < 0.4 || b.byRounds() && len(b.Goals) == 0
	if !armed {
		if advice, moving := b.closeIn(); moving {
			ways = append(ways, advice)
		}
	}
	if b.c.Path.Cost > 0 || !wary && (armed || len(b.Goals) > 0) {
		return ways
	}
	for _, waits := range []bool{true, false} {
		if idle := b.tactics.Idle(b.c, waits); idle.Verb != command.End && b.legal(idle) {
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

// variedStrikes orders the strikes by worth, less something for each better one that is much the same.
func (b *turn) variedStrikes() []strike {
	strikes := slices.Clone(b.strikes)
	byWorth := func(x, y strike) int { return cmp.Compare(y.Worth, x.Worth) }
	slices.SortStableFunc(strikes, byWorth)
	for i := range strikes {
		s := &strikes[i]
		for _, better := range strikes[:i] {
			if better.target == s.target && better.weapon == s.weapon && better.Manner == s.Manner {
				s.Worth *= 0.6
			} else if better.target == s.target {
				s.Worth *= 0.9
			}
		}
	}
	slices.SortStableFunc(strikes, byWorth)
	return strikes
}

// fallBack moves straight away from the nearest enemy.
func (b *turn) fallBack() (command.Command, bool) {
	if gaits := b.fightingGaits(); len(gaits) > 0 && b.c.Path.Cost == 0 && b.post == nil {
		to := b.along(b.Nearest(b.c).At, -gaits[0].Allowed)
		if move, cost := b.moveTo(&gaits[0], to); cost > 0 && !b.unsafe(to) {
			return table.Advice(move, "falls back"), true
		}
	}
	return command.Command{}, false
}

// playOn imagines one battle after a plan. It gives how well that leaves the side, and how many commands it took.
func (b *turn) playOn(p *plan, seed int64) (score float64, commands int) {
	g := game{Table: play.Imagined(b.Table), imagined: true}
	g.Seed = seed + 1<<20*int64(b.Phases-b.UnseenPhases)
	// Everyone acts once, and a little more.
	horizon := min(longestTrial, 2+len(b.Counters))
	end := g.Phases + horizon
	err := g.give(warily(p.first))
	if err == nil && p.then.Verb != "" && g.Phases == b.Phases {
		err = g.give(p.then)
	}
	if err != nil {
		return -1, 1
	}
	for due := true; due && err == nil && g.Winner == "" && g.Phases < end && commands < patience*horizon; commands++ {
		due, err = g.step()
	}
	return standing(g.Table, b.c.Side), commands + 2
}

// standing is how a side is doing, from −1 for a battle lost to 1 for one that is won. Those whom a goal names count double.
func standing(t *table.Table, side string) float64 {
	if t.Winner != "" {
		return map[bool]float64{true: 1, false: -1}[t.Winner == side]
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
