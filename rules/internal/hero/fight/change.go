package fight

import "knockback/rules/internal/board"

// A Change adds to figures of a sheet for a while. Only those figures move: nothing is worked out afresh from them.
type Change struct {
	Name string `json:"name"`
	// Adds are to keys of Sheet.Figures.
	Adds  []board.Amount `json:"adds"`
	Until Until          `json:"until"`
}

// Until says how long a change lasts.
type Until string

// A change ends as the character's next phase begins, as the turn ends, or only by the GM's word.
const (
	TheirPhase Until = "phase"
	TurnEnds   Until = "turn"
	Never      Until = "never"
)
