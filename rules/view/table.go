// Package view is what the rules show of a battle: gauges, actions and
// previews, in words that are ready to print. Nothing here belongs to one game
// system, so a window need not know which it shows. Views are read-only.
package view

import (
	"fmt"

	"knockback/rules/grid"
)

// A Table is the whole battle at one moment.
type Table struct {
	Name string
	// Rules is the rule set's title, such as "Champions 1e".
	Rules    string
	Briefing string
	Unit     Unit
	// Map is the same pointer for as long as walls and terrain are unchanged.
	Map        *Map
	Characters []Character
	// Sides are in order of first appearance.
	Sides []string
	Clock Clock
	// Goals and Countdowns are lines to keep on screen.
	Goals      []string
	Countdowns []string
	// Timers are those that the Countdowns tell of.
	Timers []Timer
	// Collateral is the tally of what has been hurt and broken, once anything has.
	Collateral string
	// Winner is a side, once one has won.
	Winner string
}

// Character finds a character by exact name.
func (t *Table) Character(name string) (Character, bool) {
	for _, c := range t.Characters {
		if c.Name == name {
			return c, true
		}
	}
	return Character{}, false
}

// A Timer is a named event of the scene that has yet to happen.
type Timer struct {
	Name string
	// In counts the Steps until then: "segment" or "round".
	In   int
	Step string
}

// A Unit is how a rule set writes distances.
type Unit string

// The units.
const (
	Inches Unit = "inches"
	Metres Unit = "metres"
)

// Length writes a distance given in cells: "4″" or "8 m".
func (u Unit) Length(cells int) string {
	if u == Metres {
		return fmt.Sprintf("%d m", 2*cells)
	}
	return fmt.Sprintf("%d″", cells)
}

// A Character is a counter and its card in the roster.
type Character struct {
	Name string
	Side string
	// Color is "#rrggbb", or empty for the side's colour.
	Color string
	// Portrait names a picture, if there is one.
	Portrait string
	// Emblem is the sign on the counter: the one written, or a guess from what the viewer may know.
	Emblem Emblem
	// Bot is played by the program, and Hidden is for the GM's eyes only.
	Bot, Hidden bool
	// Secret says that the viewer may not read the sheet, so there are no Gauges or Details.
	Secret   bool
	At       grid.Cell
	Altitude int
	Facing   grid.Heading
	// Cells are those that a large body or a vehicle covers, At first; it is nil for a body of one.
	// Tall is the altitudes that it fills, or 0 for one.
	Cells []grid.Cell
	Tall  int
	// Vehicle has no phase, and Aboard names the one that the character is inside.
	Vehicle bool
	Aboard  string
	// Driver names whoever drives a vehicle, if anyone, and Look is the prop that it is drawn as, if any.
	Driver, Look string
	// Clinging is held up by a wall alone.
	Clinging bool
	// Summary is "SPD 5 · DEX 23".
	Summary string
	// Gauges begin with the one that decides who is out of the fight.
	Gauges     []Gauge
	Conditions []Condition
	// Details are further lines of the sheet: defences, movement, attacks.
	Details []string
	// Ready says that the character may give commands now.
	Ready bool
	// Left says what remains of a ready character's phase: "Half a phase left".
	Left string
	// HalvesLeft counts the halves of a ready character's phase that are unspent, of Halves.
	// Both are 0 where a phase has no halves.
	HalvesLeft, Halves int
	// Figures are the few that the actor's card shows: OCV, DCV, PD and ED.
	Figures []Figure
	// Reserves are stores of END, and Adjusted the net units of each figure that has been drained or aided.
	Reserves, Adjusted []Gauge
	// Holds is the index of the section of a carried object plus 1, or 0 for none.
	Holds int
}

// Out reports whether the character is unconscious or dead.
func (c *Character) Out() bool { return c.Is("unconscious") || c.Is("dead") }

// Is reports whether the character has a condition, such as "prone".
func (c *Character) Is(condition string) bool {
	for _, has := range c.Conditions {
		if has.Name == condition {
			return true
		}
	}
	return false
}

// A Gauge is a value that runs down. Value may be negative or above Max.
type Gauge struct {
	Label      string
	Value, Max int
	// Key is how "gm set" names it.
	Key string
}

// A Condition is a state that a character is in.
type Condition struct {
	// Name is one of: prone, flying, stunned, unconscious, dying, dead, holding,
	// aborted, dodging, blocking, grabbed, grabbing, entangled, blinded,
	// surprised, breathless, noncombat, recovering, resisting, winding-up,
	// carried, carrying, powered, assisted, drifting, evading, poised,
	// invisible, desolid, deafened, controlled, read, deluded, braced, set,
	// rolling, drained, aided, disarmed, field-down, aboard, wrecked,
	// surrendered, fled, hidden.
	Name string
	Help string
}

// A Clock is the order of play.
type Clock struct {
	// Title is "Turn 2", and Moment "Segment 5".
	Title, Moment string
	// Turn is the rule set's word for what Title counts: "turn" or "round".
	Turn string
	// Elapsed puts moments in order: it grows with each segment, or with each round.
	Elapsed int
	// Slots are the boxes of the chart: segments, or sides in initiative order.
	Slots []Slot
	// Now is whose phase it is: one character, or those of a side who have yet to act.
	Now []string
	// Next are the first few to follow, and Holding those who may cut in.
	Next, Holding []string
	// Phase changes whenever the hot seat is handed on.
	Phase int
	// FreePlay says that the clock has stopped, and that anyone may act.
	FreePlay bool
	// Idle says why nobody is acting, if nobody is.
	Idle string
	// Start, if nobody is acting, is what sets play going again: rolling initiative.
	Start *Action
}

// A Slot is one box of the chart.
type Slot struct {
	Label     string
	Who       []string
	Past, Now bool
}
