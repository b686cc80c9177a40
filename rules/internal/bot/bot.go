// Package bot plays a character, in any system, by the commands that people
// use. It reads the table and the odds, and never the dice.
package bot

import (
	"cmp"
	"slices"
	"sync"

	"knockback/rules/command"
	"knockback/rules/internal/bot/aim"
	"knockback/rules/internal/bot/way"
	"knockback/rules/internal/secret"
	"knockback/rules/internal/table"
)

// A turn is one character thinking about one command.
type turn struct {
	way.Walker
	level  table.Level
	picker aim.Picker
}

// turns hands the memory of one turn on to the next.
var turns = sync.Pool{New: func() any { return new(turn) }}

// think begins a turn, with what the character's side can see. Done must follow.
func think(t *table.Table, c *table.Counter, level table.Level) *turn {
	b, _ := turns.Get().(*turn)
	seen := secret.FromSide(t, c.Side)
	b.Begin(seen, seen.Seats[c.ID])
	b.level = level
	return b
}

func (b *turn) done() { turns.Put(b) }

// Choose gives a character's next command. It keeps no memory: having moved, it
// looks again from the new cell. Each command uses something up, so a phase ends.
func Choose(t *table.Table, c *table.Counter) command.Command {
	return chooseAt(t, c, c.Ordered().Level)
}

func chooseAt(t *table.Table, c *table.Counter, level table.Level) command.Command {
	b := think(t, c, level)
	defer b.done()
	return warily(b.choose())
}

// warily has a move stop at anyone hidden, of whom the bot knows nothing.
func warily(advice command.Command) command.Command {
	advice.StopAtUnseen = advice.Verb == command.Move
	return advice
}

func (b *turn) choose() command.Command {
	for _, duty := range [...]func(*turn) (command.Command, bool){
		(*turn).giveUp, (*turn).prepare, (*turn).flee, (*turn).obey, (*turn).pursueGoal, (*turn).getOut,
	} {
		if advice, due := duty(b); due {
			return advice
		}
	}
	if b.Who.Side == table.Bystanders || !b.Who.InFight() {
		return table.Advice(b.Who.Does(command.End), "keeps out of it")
	}
	usual := b.fight()
	// What has been picked up to throw is thrown.
	if b.level == table.Hard && !b.FreePlay && (b.Who.Holds == 0 || usual.First.Verb != command.Throw) {
		return b.lookAhead(usual)
	}
	return usual.First
}

func (b *turn) prepare() (command.Command, bool) { return b.Tactics.Prepare(b.Who) }

const (
	// slight is the worth below which an attack is not a reason to stay put.
	slight = 0.015
	// urgent is the worth of an option above which it comes before closing in.
	urgent = 0.1
)

// fight picks among attacks, other options and closing in, by their worth.
func (b *turn) fight() aim.Plan {
	best := b.bestStrike()
	option := b.bestOption(best.Worth)
	switch {
	case best.Worth > max(option.Worth, slight):
		return b.picker.PlanOf(&best)
	case option.Worth > urgent, option.Worth > slight && (best.Worth > slight || option.Advice.Verb != "recover"):
		return aim.Plan{First: option.Advice}
	}
	if b.picker.Doomed(b.Body.Place()) {
		if advice, moving := b.fallBack(); moving {
			return aim.Plan{First: advice}
		}
	}
	if advice, moving := b.closeIn(); moving {
		return aim.Plan{First: advice}
	}
	switch {
	case best.Worth > option.Worth:
		return b.picker.PlanOf(&best)
	case option.Worth > 0:
		return aim.Plan{First: option.Advice}
	}
	if advice, leaving := b.abandon(); leaving {
		return aim.Plan{First: advice}
	}
	if advice, searching := b.search(); searching {
		return aim.Plan{First: advice}
	}
	return aim.Plan{First: b.Tactics.Idle(b.Who, b.Post != nil)}
}

// bestStrike is at the quarry, if there is a fair one or a way to close in, and otherwise at anyone.
func (b *turn) bestStrike() aim.Strike {
	b.picker.Begin(&b.Walker, b.level, b.ward())
	if !b.picker.Armed() {
		return aim.Strike{}
	}
	if quarry := b.quarry(); quarry != nil {
		if best := b.picker.BestAt(quarry); best.Worth > slight || b.Who.Path.Cost == 0 && b.canClose() {
			return best
		}
	}
	return b.picker.Best()
}

// options lists what else is worth doing from here, beside an attack of that worth. They may be illegal.
func (b *turn) options(attack float64) []table.Option {
	throws := b.throws()
	for _, throw := range throws {
		attack = max(attack, throw.Worth)
	}
	return append(b.Tactics.Options(b.Who, attack), throws...)
}

// bestOption gives the best that is legal, if it beats an attack of that worth.
func (b *turn) bestOption(attack float64) table.Option {
	options := b.options(attack)
	slices.SortStableFunc(options, func(x, y table.Option) int { return cmp.Compare(y.Worth, x.Worth) })
	for _, option := range options {
		if option.Worth > attack && (option.Checked || b.Legal(option.Advice)) {
			return option
		}
	}
	return table.Option{}
}
