package fight

import (
	"knockback/rules/internal/path"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/move"
)

// HalvesInPhase is the time in a whole phase.
const HalvesInPhase = 2

// A Phase is what a character has done with their running or held phase.
type Phase struct {
	// Used counts the halves taken by anything but the present path.
	Used int `json:"used,omitempty"`
	Push int `json:"push,omitempty"`
	// SecondMode says that the present path follows a half move by another mode.
	SecondMode bool `json:"second_mode,omitempty"`
	// Struck follows a Move By or Move Through, and leaves only movement. Halted leaves nothing.
	Struck bool `json:"struck,omitempty"`
	Halted bool `json:"halted,omitempty"`
	// PathEND is what the present path has cost so far.
	PathEND  int  `json:"path_end,omitempty"`
	SpentEND bool `json:"spent_end,omitempty"`
	Sunk     bool `json:"sunk,omitempty"`
	Burnt    bool `json:"burnt,omitempty"`
	// RunUpLost is how much of the present path is no run-up, as the character has been hurled or held since.
	RunUpLost int `json:"run_up_lost,omitempty"`
	// Seized says that the character's grab was made in this phase.
	Seized bool `json:"seized,omitempty"`
	// During numbers the running phase in which the GM has let the character act out of turn.
	During int `json:"during,omitempty"`
}

// MoveAction says whether a leg makes the phase's movement a "half" or a "full" move.
func (p *Phase) MoveAction(leg *move.Leg) string {
	if leg.Full() || p.SecondMode {
		return "full"
	}
	return "half"
}

// FreshPhase forgets what a character has done with their phase.
func (c *Character) FreshPhase() { c.Phase, c.Mode, c.Path = Phase{}, "", path.Path{} }

// RunUp is the cells that a Move By or Move Through has behind it.
func (c *Character) RunUp() int { return max(0, c.Path.Cost-c.Phase.RunUpLost) }

// LoseRunUp leaves the path, and the movement that is left, as they are.
func (c *Character) LoseRunUp() { c.Phase.RunUpLost = c.Path.Cost }

// Ready reports whether a character has a phase to use.
func (f *Fight) Ready(c *Character) bool {
	if f.FreePlay {
		return !c.Is(table.Unconscious) && !c.Vehicle
	}
	return f.Timing.Actor == c.ID || c.Is(table.Holding)
}

// CheckReady refuses someone who has no phase to use.
func (f *Fight) CheckReady(c *Character) error {
	var err error
	switch {
	case c.Vehicle:
		return NoPhase(c)
	case f.Ready(c):
		return nil
	case (f.FreePlay || f.Anyway) && c.Is(table.Unconscious):
		return refuse.Cannot("%s is unconscious.", c.Name)
	case f.Anyway && c.Is(table.Stunned):
		return refuse.Cannot("%s is Stunned.", c.Name)
	case f.Timing.Actor == table.Nobody:
		err = refuse.NotYourPhase("The clock has stopped, and %s has no phase.", c.Name)
	default:
		err = refuse.NotYourPhase("It is %s's phase, and %s is not holding one.", f.Active(), c.Name)
	}
	return f.Unless(err)
}

// Active names whose phase it is.
func (f *Fight) Active() string {
	if f.Timing.Actor == table.Nobody {
		return ""
	}
	return f.All[f.Timing.Actor].Name
}

// Acts marks that a character has acted in this segment, and so may not abort in it.
func (f *Fight) Acts(c *Character) { c.ActedAt = f.Moment() }

// Activate makes it a character's phase.
func (f *Fight) Activate(c *Character) {
	f.Timing.Actor, f.Idle = c.ID, 0
	f.HandTo(c.Counter)
}
