// Package bot plays a character, in any system, by the commands that people
// use. It reads the table and the odds, and never the dice.
package bot

import (
	"knockback/rules/command"
	"knockback/rules/internal/secret"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
)

// A turn is one character thinking about one command. It moves the counter
// about to try places, and always puts it back.
type turn struct {
	*table.Table
	tactics table.Tactics
	c       *table.Counter
	room    *room
}

// Choose gives a character's next command, from what their side can see.
// It keeps no memory: having moved, it
// looks again from the new cell. Each command uses something up, so a phase ends.
func Choose(t *table.Table, c *table.Counter) command.Command {
	known := secret.FromSide(t, c.Side)
	advice := (&turn{Table: known, tactics: known.System.Tactics(), c: known.Seats[c.ID]}).choose()
	advice.StopAtUnseen = advice.Verb == command.Move
	return advice
}

func (b *turn) choose() command.Command {
	c := b.c
	if advice, needed := b.tactics.Prepare(c); needed {
		return advice
	}
	if advice, pursued := b.pursueGoal(); pursued {
		return advice
	}
	rest, restWorth := b.tactics.Rest(c)
	if c.Side == table.Bystanders {
		return b.end("keeps out of it")
	}
	best := b.bestAttack()
	if best.worth > max(restWorth, slight) {
		return best.advice
	}
	if restWorth > urgent {
		return rest
	}
	if advice, moving := b.closeIn(); moving {
		return advice
	}
	if best.worth > restWorth {
		return best.advice
	}
	return rest
}

const (
	// slight is the worth below which an attack is not a reason to stay put.
	slight = 0.015
	// urgent is the worth of resting above which it comes before closing in.
	urgent = 0.12
)

func (b *turn) end(reason string) command.Command {
	return table.Advice(b.c.Does(command.End), reason)
}

// React gives the abort that the target of an attack would make, if mine is true of them.
func React(t *table.Table, attack *syntax.Command, mine func(*table.Counter) bool) (command.Command, bool) {
	if attack.Usage.Verb != command.Attack || t.FreePlay {
		return command.Command{}, false
	}
	target := t.Named(attack.Args[1].Text)
	if target == nil || !mine(target) || !target.Opposes(t.Actor(attack)) {
		return command.Command{}, false
	}
	return t.System.Tactics().Guard(attack, target)
}
