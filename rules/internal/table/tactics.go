package table

import (
	"knockback/rules/command"
	"knockback/rules/internal/board"
	"knockback/rules/internal/syntax"
	"knockback/rules/view"
)

// Tactics is what a bot needs to know of a system. Worth is measured in
// knockouts: 1 is as good as putting one ordinary enemy out of the fight.
type Tactics interface {
	Tempo() Tempo
	// Mover is the next character whom play is waiting for, among those for whom mine is true; or nil.
	Mover(mine func(*Counter) bool) *Counter
	// Prepare gives something that should come before all else, such as standing up.
	Prepare(c *Counter) (command.Command, bool)
	// Gaits appends the ways that a character could move now, the best for fighting first. Hurrying ones are pushed.
	Gaits(room []BotGait, c *Counter, hurry bool) []BotGait
	// Weapons appends the attacks that a character has time and stock for.
	Weapons(room []Weapon, c *Counter) []Weapon
	// Prospect is roughly the worth of an attack from some cells closer, with nothing in the way.
	Prospect(c *Counter, w *Weapon, target *Counter, closer int) float64
	// Weigh appends the legal ways to make an attack from where the counter is, with the path that it has.
	Weigh(bids []Bid, c *Counter, w *Weapon, target *Counter) []Bid
	// Options lists what else is worth doing from here, beside an attack of that worth. They may be illegal.
	Options(c *Counter, best float64) []Option
	// Idle gives what to do when nothing is worth doing. Someone who waits would rather keep the phase.
	Idle(c *Counter, waits bool) command.Command
	// Breach gives the keys of an attack that is likely to break a section.
	Breach(c *Counter, section int) (keys []command.Key, likely bool)
	// Remedy gives the keys of an attack that bridges or clears that terrain, if the character has one.
	Remedy(c *Counter, terrain board.Kind) (keys []command.Key, has bool)
	// Throws is how far a character could throw an object, or 0.
	Throws(c *Counter, section int) int
	// BestThrow finds the enemy at whom it is best to throw an object, held or at hand, if there is time.
	BestThrow(c *Counter, section int) (best Throw, found bool)
	// Seize gives the next step in picking up a hostage who is at hand.
	Seize(c, hostage *Counter) command.Command
	// Guard gives the abort that should answer an attack, if any, by someone of whom may is true.
	Guard(attack *syntax.Command, may func(*Counter) bool) (command.Command, bool)
	// Lifts reports whether one character is strong enough to carry another.
	Lifts(c, load *Counter) bool
	// Health is the share that is left of what a character can take, and Might how much they count for in the fight now.
	Health(c *Counter) float64
	Might(c *Counter) float64
	// Threat says how a character can hurt others.
	Threat(c *Counter) Threat
	// Unused lists what is on a sheet that bots make no use of.
	Unused(c *Counter) []string
	// Duel weighs one character's best attack on another, at close quarters.
	Duel(c, target *Counter) view.Duel
}

// A Tempo is how a system's fights go, as far as that changes how a bot thinks.
type Tempo struct {
	// Trials is how many commands a hard bot may imagine for one of its own. It needs more where the dice vary more.
	Trials int
	// TurnsToCross is about how long it takes to go 24 cells, half a move at a time.
	TurnsToCross int
	// Cagey says that who is made to come to whom decides much, so that caution is always worth a thought.
	Cagey bool
}

// A Throw is whom to throw something at, and how to write where they are.
type Throw struct {
	Who   *Counter
	At    command.Value
	Worth float64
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
	// Name is for the reason. The command has it too if it is one of the sheet's Own attacks, and otherwise the Keys.
	Name string
	Own  bool
	Keys []command.Key
	// Reach is the furthest that it strikes, and 0 for no limit.
	Reach  int
	Ranged bool
	// Area is for one that lands on a place, whoever is there by then.
	Area bool
	// Friendly is for one that helps, and Rooted for one that leaves no time to move first.
	Friendly, Rooted bool
	// RunUp is the least path that a charge needs, and 0 for any other attack.
	RunUp int
	// Index is the system's own, to find the attack by.
	Index int
}

// A Bid is one way to use a weapon.
type Bid struct {
	Worth float64
	// Keys go after the weapon's. Manner and Purpose are for the reason: "pushing it", "to knock them into a wall".
	Keys            []command.Key
	Manner, Purpose string
	// First, if it is set, is something that takes no time and goes before it.
	First command.Verb
	// Unusual marks one that should be tried before it is relied on.
	Unusual bool
}

// An Option is a command that is not an attack with a weapon.
type Option struct {
	Worth  float64
	Advice command.Command
	// Checked says that it is known to be legal, and need not be tried.
	Checked bool
}

// A Threat is how a character fights.
type Threat struct {
	Ranged, Flies bool
	// Lunge is how far they can go and still strike.
	Lunge int
	// Lands is where the blow that they are winding up will land.
	Lands board.Place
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
