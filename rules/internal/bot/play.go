package bot

import (
	"fmt"

	"knockback/rules/command"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/play"
)

// A Player gives a character's next command.
type Player func(t *table.Table, c *table.Counter) command.Command

// patience is more commands than any phase can hold.
const patience = 40

// Play plays a table out, in place, until it is won or that many turns have
// ended. Bots play every side that rivals has no Player for. Each command is
// passed to heard. A bot's command that is refused, or a stall, is an error.
func Play(t *table.Table, turns int, rivals map[string]Player, heard func(command.Command)) error {
	isBot := func(c *table.Counter) bool { return rivals[c.Side] == nil }
	run := func(order command.Command, cmd *syntax.Command) error {
		t.Cup = dice.Cup{}
		err := play.Command(t, cmd)
		t.CountKnockouts()
		if err != nil {
			return fmt.Errorf("%s: %w", order, err)
		}
		heard(order)
		return nil
	}
	for phase, given := t.Phases, 0; t.Winner == "" && t.TurnsDone < turns; given++ {
		if phase != t.Phases {
			phase, given = t.Phases, 0
		}
		order, due := next(t, rivals)
		if !due {
			return nil
		}
		if given > patience*len(t.Counters) {
			return fmt.Errorf("%s: play has stalled", order)
		}
		cmd, err := t.Bind(order)
		if err != nil {
			return fmt.Errorf("%s: %w", order, err)
		}
		if guard, aborts := React(t, cmd, isBot); aborts {
			abort, err := t.Bind(guard)
			if err == nil {
				err = run(guard, abort)
			}
			if err != nil {
				return err
			}
		}
		if err := run(order, cmd); err != nil {
			return err
		}
	}
	return nil
}

// next gives the command that play is waiting for. It is false if the clock has stopped.
func next(t *table.Table, rivals map[string]Player) (command.Command, bool) {
	c := t.System.Tactics().Mover(func(*table.Counter) bool { return true })
	switch {
	case c == nil:
		if start := t.System.Clock().Start; start != nil && len(t.Counters) > 0 {
			return start.Order, true
		}
		return command.Command{}, false
	case t.FreePlay:
		return command.Command{}, false
	case rivals[c.Side] != nil:
		return rivals[c.Side](t, c), true
	}
	return Choose(t, c), true
}
