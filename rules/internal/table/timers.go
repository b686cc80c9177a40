package table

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

// Until counts the segments before a timer is due, or the rounds in a system without segments.
func (t *Table) Until(timer Timer) (count int, unit string) {
	turn, segment := t.System.Now()
	if segment == 0 {
		return timer.Turn - turn, "round"
	}
	return Moment(timer.Turn, timer.Segment) - Moment(turn, segment), "segment"
}
