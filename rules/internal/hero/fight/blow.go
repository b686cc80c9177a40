package fight

import (
	"cmp"

	"knockback/rules/grid"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/table"
)

// A Blow is one attack, as declared. It is plain data, so that it can wait for its segment.
type Blow struct {
	// Attack has no name for a Strength blow. Its dice are those to be rolled.
	sheet.Attack `json:"attack"`
	Maneuver     edition.Maneuver `json:"maneuver"`
	Velocity     int              `json:"velocity,omitempty"`
	Modifier     int              `json:"modifier,omitempty"`
	Team         string           `json:"team,omitempty"`

	table.Aim `json:"aim"`
	// To is the far end of a barrier.
	To grid.Cell `json:"to"`
	// AtTangle spares an entangled target, and strikes only what holds them.
	AtTangle bool `json:"at_tangle,omitempty"`

	// MostClasses, if it is set, caps what a manoeuvre and velocity may make of a killing attack.
	MostClasses int
	// RunUpFrom is where a straight run-up began, whose line a Move Through's knockback continues.
	RunUpFrom *grid.Cell
	// Ambush says that the attacker was hidden until now.
	Ambush bool
	// Thrown is the roll to hit someone with what is thrown, which takes no cover.
	Thrown bool

	// A delayed blow lands at the close of the moment Due, with the rolls typed in the Command that began it.
	Due     int          `json:"due,omitempty"`
	Command int          `json:"command,omitempty"`
	Rolls   []dice.Typed `json:"rolls,omitempty"`
}

// Title names a blow by its attack and its manoeuvre.
func (b *Blow) Title() string {
	if b.Name != "" && b.Maneuver != edition.Strike && b.Maneuver != edition.Grab {
		return b.Name + " " + b.Maneuver.Title()
	}
	return cmp.Or(b.Name, b.Maneuver.Title())
}
