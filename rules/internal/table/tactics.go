package table

import (
	"knockback/rules/command"
	"knockback/rules/internal/syntax"
	"knockback/rules/view"
)

// Tactics is what a bot needs to know of a system. Worth is measured in
// knockouts: 1 is as good as putting one ordinary enemy out of the fight.
type Tactics interface {
	// Mover is the next character whom play is waiting for, among those for whom mine is true; or nil.
	Mover(mine func(*Counter) bool) *Counter
	// Prepare gives something that should come before all else, such as standing up.
	Prepare(c *Counter) (command.Command, bool)
	// Gaits lists the ways that a character could move now, the best for fighting first. Hurrying ones are pushed.
	Gaits(c *Counter, hurry bool) []BotGait
	// Weapons lists the attacks that a character has time and stock for.
	Weapons(c *Counter) []Weapon
	// Weigh gives the worth of an attack from where the counter is, with the path that it has.
	// It is 0 or less for one that is illegal or no good.
	// If rough, it leaves out cover and knockback, which take longer to work out.
	Weigh(c *Counter, w *Weapon, target *Counter, rough bool) (worth float64, remark string)
	// Breach gives the keys of an attack that is likely to break a section.
	Breach(c *Counter, section int) (keys []command.Key, likely bool)
	// Bridge gives the keys of an attack that lays a bridge, if the character has one.
	Bridge(c *Counter) (keys []command.Key, has bool)
	// Rest gives what to do in place of attacking, and its worth.
	Rest(c *Counter) (command.Command, float64)
	// Guard gives the abort that the target of an attack should make, if any.
	Guard(attack *syntax.Command, target *Counter) (command.Command, bool)
	// Lifts reports whether one character could pick up another now.
	Lifts(c, load *Counter) bool
	// Threat says how a character can hurt others.
	Threat(c *Counter) Threat
	// Unused lists what is on a sheet that bots make no use of.
	Unused(c *Counter) []string
	// Duel weighs one character's best attack on another, at close quarters.
	Duel(c, target *Counter) view.Duel
}

// A BotGait is a Gait with the keys that ask for it.
type BotGait struct {
	Gait
	Keys []command.Key
	// Striking is the greatest cost that leaves time for an ordinary attack.
	Striking int
}

// A Weapon is one way to attack.
type Weapon struct {
	// Name is for the reason, and Keys for the command.
	Name   string
	Keys   []command.Key
	Ranged bool
	// RunUp is the least path that a charge needs, and 0 for any other attack.
	RunUp int
	// Index is the system's own, to find the attack by.
	Index int
}

// A Threat is how a character fights.
type Threat struct {
	Ranged, Flies bool
	// Lunge is how far they can go and still strike.
	Lunge int
}

// Nearest finds the nearest conscious enemy of a character, or nil.
func (t *Table) Nearest(c *Counter) *Counter {
	var nearest *Counter
	least := 0
	for _, other := range t.Counters {
		far := t.Apart(c, other)
		if c.Opposes(other) && !other.Is(Unconscious) && (nearest == nil || far < least) {
			nearest, least = other, far
		}
	}
	return nearest
}

// Keys writes one key, as a list.
func Keys(name string, value command.Value) []command.Key {
	return []command.Key{{Name: name, Value: value}}
}

// Advice is a bot's command, with its reason, which completes a sentence about the character.
func Advice(cmd command.Command, reason string) command.Command {
	cmd.Reason = cmd.Who + " " + reason + "."
	return cmd
}
