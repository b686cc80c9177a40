package table

import (
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/scenario"
)

// LongestSide is the most cells that a map has along one side.
const LongestSide = 500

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
	// Fog says that the battle begins with fog. Players names the players' sides, if the scenario does.
	Fog     bool     `json:"fog,omitempty"`
	Players []string `json:"players,omitempty"`
	// Image names the picture under the grid.
	Image     string      `json:"image,omitempty"`
	ImageAt   grid.Inches `json:"image_at"`
	ImageSize grid.Inches `json:"image_size"`
	// Source is the scenario as written, without its walls, terrain and characters.
	Source scenario.Node `json:"source"`
}

// SharesGround reports whether a battle can go from one scene to the other on the same board and system.
func (s *Scene) SharesGround(other *Scene) bool {
	return s.Grid == other.Grid && s.Rules == other.Rules && form.SameAt(s.Source, other.Source, "house_rules")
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
	// Players are the players' sides, once the GM has chosen other than the usual.
	Players []string `json:"players"`
	// Fog is nil in a battle without any.
	Fog *Fog `json:"fog"`
	// OutOfSight are the IDs of those whom fog or invisibility keeps from the players, and WereOutOfSight
	// of those whom it did before the last command.
	OutOfSight     []int `json:"out_of_sight"`
	WereOutOfSight []int `json:"were_out_of_sight"`
}

// Segments is the number in a turn.
const Segments = 12

// Moment numbers the segments of a battle.
func Moment(turn, segment int) int { return (turn-1)*Segments + segment }

// A Timer is something that happens as a segment begins.
type Timer struct {
	// Name, if it has one, puts its countdown on screen.
	Name    string   `json:"name,omitempty"`
	Turn    int      `json:"turn"`
	Segment int      `json:"segment"`
	Say     string   `json:"say,omitempty"`
	Do      []string `json:"do,omitempty"`
	Done    bool     `json:"done,omitempty"`
}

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

// What sets a trigger off.
const (
	WhenBroken = "broken"
	WhenEnter  = "enter"
	WhenDown   = "down"
)

// A Trigger is something that happens once: when a wall breaks, when anyone enters some cells,
// or when someone is knocked out.
type Trigger struct {
	When  string     `json:"when"`
	Name  string     `json:"name,omitempty"`
	Cells board.Zone `json:"cells,omitempty"`
	Say   string     `json:"say,omitempty"`
	Do    []string   `json:"do,omitempty"`
	Done  bool       `json:"done,omitempty"`
}

// Until counts the segments before a timer is due, or the rounds in a system without segments.
func (t *Table) Until(timer Timer) (count int, unit string) {
	turn, segment := t.System.Now()
	if segment == 0 {
		return timer.Turn - turn, "round"
	}
	return Moment(timer.Turn, timer.Segment) - Moment(turn, segment), "segment"
}
