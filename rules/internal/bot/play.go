package bot

import (
	"fmt"
	"slices"

	"knockback/rules/command"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/parse"
	"knockback/rules/internal/table/play"
)

// A Player gives a character's next command.
type Player func(t *table.Table, c *table.Counter) command.Command

// patience is more commands than any phase can hold.
const patience = 40

// A game is a table being played out in place.
type game struct {
	*table.Table
	// rivals play some sides in place of bots.
	rivals map[string]Player
	heard  func(command.Command)
	// imagined is for a hard bot's trial, in which no bot is better than normal.
	imagined bool
}

// Play plays a table out, in place, until it is won or that many turns have
// ended. Bots play every side that rivals has no Player for. Each command is
// passed to heard. A bot's command that is refused, or a stall, is an error.
func Play(t *table.Table, turns int, rivals map[string]Player, heard func(command.Command)) error {
	g := game{Table: t, rivals: rivals, heard: heard}
	for phase, given := t.Phases, 0; t.Winner == "" && t.TurnsDone < turns; given++ {
		if phase != t.Phases {
			phase, given = t.Phases, 0
		}
		if given > patience*len(t.Counters) {
			return fmt.Errorf("%s: play has stalled", t.System.Active())
		}
		if due, err := g.step(); !due || err != nil {
			return err
		}
	}
	return nil
}

func (g *game) isBot(c *table.Counter) bool { return g.rivals[c.Side] == nil }

// step gives the command that play is waiting for. It is false if the clock has stopped.
func (g *game) step() (due bool, err error) {
	if order, cuts := CutIn(g.Table, g.isBot); cuts {
		return true, g.give(order)
	}
	c := g.System.Tactics().Mover(func(*table.Counter) bool { return true })
	switch {
	case c == nil:
		if start := g.System.Clock().Start; start != nil && len(g.Counters) > 0 {
			return true, g.give(start.Order)
		}
		return false, nil
	case g.FreePlay:
		return false, nil
	case !g.isBot(c):
		return true, g.give(g.rivals[c.Side](g.Table, c))
	case g.imagined && c.Ordered().Level == table.Hard:
		return true, g.give(chooseAt(g.Table, c, ""))
	}
	return true, g.give(Choose(g.Table, c))
}

// give carries out a command, after any abort that answers it.
func (g *game) give(order command.Command) error {
	cmd, err := parse.Bind(g.Table, order)
	if err != nil {
		return fmt.Errorf("%s: %w", order, err)
	}
	if guard, aborts := React(g.Table, cmd, g.isBot); aborts {
		order = Declared(g.Table, order, guard)
		if err := g.give(guard); err != nil {
			return err
		}
		if cmd, err = parse.Bind(g.Table, order); err != nil {
			return fmt.Errorf("%s: %w", order, err)
		}
	}
	if g.imagined {
		// Dice are keyed by this count. Making it the same for the same phase has every plan meet the same luck.
		turn, segment := g.System.Now()
		g.Commands = table.Moment(turn, segment) * (len(g.Counters) + 1)
		if order.Who != "" {
			g.Commands += 1 + slices.Index(g.Counters, g.Actor(cmd))
		}
	}
	g.Roller = dice.Roller{}
	err = play.Command(g.Table, cmd)
	g.Tally.Knockouts(g.Counters)
	if err != nil {
		return fmt.Errorf("%s: %w", order, err)
	}
	if g.heard != nil {
		g.heard(order)
	}
	return nil
}
