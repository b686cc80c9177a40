// Package bot plays a character, in any system, by the commands that people
// use. It reads the table and the odds, and never the dice.
package bot

import (
	"cmp"
	"slices"
	"sync"

	"knockback/rules/command"
	"knockback/rules/internal/board"
	"knockback/rules/internal/secret"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/play"
)

// A turn is one character thinking about one command. It moves the counter
// about to try places, and always puts it back.
type turn struct {
	*table.Table
	tactics table.Tactics
	// body is what moves when the character does: they, or the vehicle that they are in.
	c, body *table.Counter
	level   table.Level
	// post, if there is one, says where their orders let them be.
	post func(board.Place) bool
	// gaits are the ways to move in a fight, once they have been asked for.
	gaits  []table.BotGait
	gaited bool
	room
}

// A room is memory to think in, which is handed on from turn to turn.
type room struct {
	weapons    []table.Weapon
	targets    []*table.Counter
	prospects  []prospect
	stances    []stance
	bids       []table.Bid
	strikes    []strike
	pathfinder pathfinder
}

var turns = sync.Pool{New: func() any { return new(turn) }}

// think begins a turn, with what the character's side can see. Done must follow.
func think(t *table.Table, c *table.Counter, level table.Level) *turn {
	b, _ := turns.Get().(*turn)
	b.Table = secret.FromSide(t, c.Side)
	b.tactics, b.c, b.level, b.post, b.gaited = b.System.Tactics(), b.Seats[c.ID], level, nil, false
	if b.body = b.VehicleOf(b.c); b.body == nil {
		b.body = b.c
	}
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
	if b.c.Side == table.Bystanders || !b.c.InFight() {
		return table.Advice(b.c.Does(command.End), "keeps out of it")
	}
	usual := b.fight()
	if b.level == table.Hard && !b.FreePlay {
		return b.lookAhead(usual)
	}
	return usual.first
}

func (b *turn) prepare() (command.Command, bool) { return b.tactics.Prepare(b.c) }

// A plan is a command, and the attack that it is to lead to, if any.
type plan struct{ first, then command.Command }

const (
	// slight is the worth below which an attack is not a reason to stay put.
	slight = 0.015
	// urgent is the worth of an option above which it comes before closing in.
	urgent = 0.1
)

// fight picks among attacks, other options and closing in, by their worth.
func (b *turn) fight() plan {
	best := b.bestStrike()
	option := b.bestOption(best.Worth)
	switch {
	case best.Worth > max(option.Worth, slight):
		return b.planOf(&best)
	case option.Worth > urgent, option.Worth > slight && (best.Worth > slight || option.Advice.Verb != "recover"):
		return plan{first: option.Advice}
	}
	if advice, moving := b.closeIn(); moving {
		return plan{first: advice}
	}
	switch {
	case best.Worth > option.Worth:
		return b.planOf(&best)
	case option.Worth > 0:
		return plan{first: option.Advice}
	}
	if advice, searching := b.search(); searching {
		return plan{first: advice}
	}
	return plan{first: b.tactics.Idle(b.c, b.post != nil)}
}

// bestOption gives the best that is legal, if it beats an attack of that worth.
func (b *turn) bestOption(attack float64) table.Option {
	options := b.tactics.Options(b.c, attack)
	slices.SortStableFunc(options, func(x, y table.Option) int { return cmp.Compare(y.Worth, x.Worth) })
	for _, option := range options {
		if option.Worth > attack && b.legal(option.Advice) {
			return option
		}
	}
	return table.Option{}
}

func (b *turn) legal(advice command.Command) bool { return play.Goes(b.Table, advice) }

// ifLegal words a command, and reports whether it may be given.
func (b *turn) ifLegal(cmd command.Command, reason string) (command.Command, bool) {
	return table.Advice(cmd, reason), b.legal(cmd)
}

// React gives the abort that the target of an attack would make, if mine is true of them.
func React(t *table.Table, attack *syntax.Command, mine func(*table.Counter) bool) (command.Command, bool) {
	if attack.Usage.Verb != command.Attack || t.FreePlay {
		return command.Command{}, false
	}
	target := t.Named(attack.Args[1].Text)
	if target == nil || !mine(target) || !target.Opposes(t.Actor(attack)) || target.Ordered().Level == table.Easy {
		return command.Command{}, false
	}
	return t.System.Tactics().Guard(attack, target)
}

// CutIn gives the command with which someone who holds a phase, and of whom mine is true, uses it now.
// They wait for an enemy to move.
func CutIn(t *table.Table, mine func(*table.Counter) bool) (command.Command, bool) {
	for _, c := range t.Counters {
		if !c.Is(table.Holding) || !mine(c) {
			continue
		}
		if actor := t.Named(t.System.Active()); actor == nil || actor.Hidden || !c.Opposes(actor) || actor.Path.Cost == 0 {
			continue
		}
		b := think(t, c, "")
		b.takePost()
		best := b.bestStrike()
		if best.Worth > slight {
			defer b.done()
			return warily(b.planOf(&best).first), true
		}
		b.done()
	}
	return command.Command{}, false
}
