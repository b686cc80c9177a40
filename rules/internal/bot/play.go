package bot

import (
	"cmp"
	"fmt"

	"knockback/rules/internal/command"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/table"
)

// A Player gives a character's next command.
type Player func(t *table.Table, c *table.Counter) string

// patience is more commands than any phase can hold.
const patience = 40

// Play plays a table out, in place, until it is won or that many turns have
// ended. Bots play every side that rivals has no Player for. Each command is
// passed to heard. A bot's command that is refused, or a stall, is an error.
func Play(t *table.Table, turns int, rivals map[string]Player, heard func(line string)) error {
	isBot := func(c *table.Counter) bool { return rivals[c.Side] == nil }
	run := func(line string, cmd *command.Command) error {
		t.Cup = dice.Cup{}
		err := t.Run(cmd)
		if t.CountKnockouts(); err != nil {
			return fmt.Errorf("%s: %w", line, err)
		}
		heard(line)
		return nil
	}
	for phase, given := t.Phases, 0; t.Winner == "" && t.TurnsDone < turns; given++ {
		if phase != t.Phases {
			phase, given = t.Phases, 0
		}
		line, due := next(t, rivals)
		if !due {
			return nil
		}
		if given > patience*len(t.Counters) {
			return fmt.Errorf("%s: play has stalled", line)
		}
		cmd, err := t.Parse(line)
		if err != nil {
			return fmt.Errorf("%s: %w", line, err)
		}
		if guard, aborts := React(t, cmd, isBot); aborts {
			abort, err := t.Parse(guard.Command)
			if err = cmp.Or(err, run(guard.Command, abort)); err != nil {
				return err
			}
		}
		if err := run(line, cmd); err != nil {
			return err
		}
	}
	return nil
}

// next gives the command that play is waiting for. It is false if the clock has stopped.
func next(t *table.Table, rivals map[string]Player) (string, bool) {
	c := t.System.Tactics().Mover(func(*table.Counter) bool { return true })
	switch {
	case c == nil:
		if start := t.System.Clock().Start; start != nil && len(t.Counters) > 0 {
			return start.Command, true
		}
		return "", false
	case t.FreePlay:
		return "", false
	case rivals[c.Side] != nil:
		return rivals[c.Side](t, c), true
	}
	return Choose(t, c).Command, true
}
