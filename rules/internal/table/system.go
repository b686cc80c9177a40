package table

import (
	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/internal/syntax"
	"knockback/rules/view"
)

// A RuleSet is a game system with one edition's values.
type RuleSet struct {
	Name string
	// Family names the system: "HERO".
	Family string
	Usages []*syntax.Usage
	// Keys are the words of files and commands that only this system has.
	Keys []string
	// Labels say how an editor presents the system's keys.
	Labels form.Labels
	// ReadMap, if set, reads the system's own keys of the map.
	ReadMap func(s *Scene, keys *form.Form)
	// New makes the system's side of an empty table.
	New func(t *Table, houseRules *form.Form) System
	// Others are the rule sets of other systems, to say whose a stray word is.
	Others []*RuleSet
}

// A System is one game's procedures over the table, with its own state.
type System interface {
	Clone(t *Table) System
	// Seat makes room for a counter's character, and Reseat follows any change to who is on the map.
	Seat(c *Counter)
	Reseat()
	// Record is the system's own state, and CharacterRecord that of a character.
	Record() Record
	CharacterRecord(c *Counter) Record

	// Refers lists the IDs of characters that the system's state holds, so that a damaged save can be refused.
	Refers() []int

	// Forget blanks all that the system knows of someone whom a viewer may not know of.
	Forget(c *Counter)
	// StandIn gives someone a sheet that says nothing of theirs, but for what shows in play:
	// when they act and, while they do, how they move and what their attacks are called.
	// It never refuses what their own might allow.
	StandIn(c *Counter)

	// ReadSheet reads a character's keys. One who is already playing keeps their wounds.
	ReadSheet(c *Counter, sheet *form.Form)
	// ReadWall fills in how strong a wall is.
	ReadWall(w *board.Wall, keys *form.Form)

	// Knows judges a mode, attack, power or manoeuvre named in a command.
	Knows(c *Counter, name syntax.Value) error
	// Do carries out one of the rule set's own commands.
	Do(cmd *syntax.Command) error
	// Settle follows every command, and the opening: it runs the clock on to whoever acts next.
	Settle()
	// SeatsIn counts those of a vehicle.
	SeatsIn(vehicle *Counter) int
	// Undermine drops someone under whom a pit has opened, or a floor has broken.
	Undermine(c *Counter)
	// Gait says how the mover of a move command may move. If fresh, it is as if in a new phase.
	Gait(c *Counter, move *syntax.Command, fresh bool) (Gait, error)

	// Senses reports whether someone has a sense that finds the invisible, and that smoke and darkness do not hinder.
	Senses(c *Counter) bool
	// Tactics is good until the table next changes.
	Tactics() Tactics

	Title() string
	Unit() view.Unit
	// PhaseName is the word for one character's go.
	PhaseName() string
	// Now gives the turn and segment; a system without segments gives 0.
	Now() (turn, segment int)
	// Active names whose phase it is, if anyone's.
	Active() string
	Clock() view.Clock
	// Show fills in a character's summary, gauges, details and readiness.
	Show(c *Counter, shown *view.Character)
	Actions(c *Counter) []view.Action
	// Orders lists what the GM may do to a character that is this system's own.
	Orders(c *Counter) []view.Order
	// Describe gives a section's toughness in a few characters, and in words.
	Describe(section int) (mark, summary string)
	// AtRange says what that distance does to a ranged attack.
	AtRange(cells int) string
	// Explain gives a condition's rule, or a kind of terrain's.
	Explain(name string) string
}

// ForeignKeys gives the family of each word that only another system has.
func (r *RuleSet) ForeignKeys() map[string]string {
	keys := map[string]string{}
	for _, other := range r.Others {
		for _, key := range other.Keys {
			keys[key] = other.Family
		}
	}
	return keys
}
