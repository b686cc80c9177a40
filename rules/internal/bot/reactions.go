package bot

import (
	"knockback/rules/command"
	"knockback/rules/internal/bot/aim"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
)

// React gives the abort with which someone of whom mine is true would answer an attack.
func React(t *table.Table, attack *syntax.Command, mine func(*table.Counter) bool) (command.Command, bool) {
	if attack.Usage.Verb != command.Attack || t.FreePlay {
		return command.Command{}, false
	}
	return t.System.Tactics().Guard(attack, func(c *table.Counter) bool {
		return mine(c) && c.Opposes(t.Actor(attack)) && c.Ordered().Level != table.Easy
	})
}

// Declared is an attack as it goes on after an abort. It was meant for where its target stood, and does not follow a dive.
func Declared(t *table.Table, attack, abort command.Command) command.Command {
	if diver := t.Named(abort.Who); abort.Verb == command.Abort(command.Dive) && diver == t.Named(attack.Target()) {
		attack.Args = []command.Value{aim.PlaceOf(t, diver)}
	}
	return attack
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
		if advice, worthwhile := strikeNow(t, c); worthwhile {
			return advice, true
		}
	}
	return command.Command{}, false
}

func strikeNow(t *table.Table, c *table.Counter) (command.Command, bool) {
	b := think(t, c, "")
	defer b.done()
	b.takePost()
	best := b.bestStrike()
	if best.Worth <= slight {
		return command.Command{}, false
	}
	return warily(b.picker.PlanOf(&best).First), true
}
