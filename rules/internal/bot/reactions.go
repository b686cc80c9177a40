package bot

import (
	"knockback/rules/command"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
)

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
			return warily(b.picker.PlanOf(&best).First), true
		}
		b.done()
	}
	return command.Command{}, false
}
