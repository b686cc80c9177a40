// Package table is what every game system shares: the counters on the board,
// moving and hurling them, the GM's hand, timers, goals, and the facts that
// record each change. A System adds its own sheets and procedures.
package table

import (
	"slices"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/internal/syntax"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// A Table is a battle, with one command running on it. A command changes it in place,
// so it is given to a Clone, which is thrown away if the command is refused.
type Table struct {
	State
	Run
}

// State is all that outlasts a command. Its slices and pointers are shared
// between clones: replace them, never write through them.
type State struct {
	Scene *Scene
	Board *board.Board
	Progress
	// Counters are those on the map, in file order.
	Counters []*Counter
	System   System
	// Screened says that the secrets have been taken out, and AwaitsGM that one of them is acting.
	Screened, AwaitsGM bool
	// Seats is every counter that there has been, by ID.
	Seats []*Counter
	rules *RuleSet
}

// A Scene is what does not change during a battle.
type Scene struct {
	Name     string    `json:"name"`
	Summary  string    `json:"summary,omitempty"`
	Briefing string    `json:"briefing,omitempty"`
	Rules    string    `json:"rules"`
	Grid     grid.Grid `json:"grid"`
	Ceiling  int       `json:"ceiling"`
	// Area and Ground are for systems that count areas and let a diver hit the ground.
	Area   int    `json:"area,omitempty"`
	Ground string `json:"ground,omitempty"`
	// DrawsTies settles ties in the order of play by lot, not by file order.
	DrawsTies bool `json:"draws_ties,omitempty"`
	// Image names the picture under the grid.
	Image     string      `json:"image,omitempty"`
	ImageAt   grid.Inches `json:"image_at"`
	ImageSize grid.Inches `json:"image_size"`
	// Source is the scenario as written, without its walls, terrain and characters.
	Source scenario.Node `json:"source"`
}

// Progress is how far the battle has come.
type Progress struct {
	Seed int64 `json:"seed"`
	// Commands counts those carried out, and keys the dice.
	Commands int `json:"commands"`
	// Phases counts the times that the hot seat has been handed on, and UnseenPhases the times to someone hidden.
	UnseenPhases int       `json:"unseen_phases"`
	Phases       int       `json:"phases"`
	Timers       []Timer   `json:"timers"`
	Goals        []Goal    `json:"goals"`
	Triggers     []Trigger `json:"triggers"`
	// FreePlay stops the clock, and lets anyone act.
	FreePlay   bool `json:"free_play"`
	PeopleHurt int  `json:"people_hurt"`
	// TurnsDone counts the turns or rounds that have ended.
	TurnsDone int    `json:"turns_done"`
	Winner    string `json:"winner"`
}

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
	// Others are all the rule sets, to say whose a stray word is.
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
	// Undermine drops someone under whom a pit has opened.
	Undermine(c *Counter)
	// Gait says how the mover of a move command may move. If fresh, it is as if in a new phase.
	Gait(c *Counter, move *syntax.Command, fresh bool) (Gait, error)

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

// Clone copies the table for one command.
func (t *Table) Clone() *Table {
	next := &Table{State: t.State}
	copies := make([]Counter, len(t.Seats))
	next.Seats = make([]*Counter, len(t.Seats))
	for i, c := range t.Seats {
		copies[i] = *c
		next.Seats[i] = &copies[i]
	}
	next.Counters = present(next.Seats)
	next.System = t.System.Clone(next)
	return next
}

func present(seats []*Counter) []*Counter {
	removed := func(c *Counter) bool { return c.Removed }
	if !slices.ContainsFunc(seats, removed) {
		return seats
	}
	return slices.DeleteFunc(slices.Clone(seats), removed)
}

// seat adds a blank counter.
func (t *Table) seat() *Counter {
	c := &Counter{ID: len(t.Seats)}
	t.Seats = append(t.Seats, c)
	t.System.Seat(c)
	return c
}

// Reseat follows a change to who is on the map.
func (t *Table) Reseat() {
	t.Counters = present(t.Seats)
	t.System.Reseat()
}

// Length writes a distance in the rule set's unit.
func (t *Table) Length(cells int) string { return t.System.Unit().Length(cells) }

// HandTo counts the hot seat being handed to someone.
func (t *Table) HandTo(c *Counter) {
	t.Phases++
	if c.Hidden {
		t.UnseenPhases++
	}
}


