package table

import "knockback/rules/internal/board"

// The kinds of goal.
const (
	Defeat  = "defeat"
	Reach   = "reach"
	Rescue  = "rescue"
	Protect = "protect"
	Survive = "survive"
)

// A Goal is something that a side must do. A side wins by meeting all of its
// goals, and one that has none by being the last conscious.
type Goal struct {
	Side  string     `json:"side"`
	Kind  string     `json:"kind"`
	Who   []string   `json:"who,omitempty"`
	Cells board.Zone `json:"cells,omitempty"`
	// Turn is the last in which to defeat or reach, or the one to protect or survive to the end of.
	Turn int `json:"turn,omitempty"`
}
