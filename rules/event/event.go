// Package event holds what a command leaves behind: events, which tell its
// story to the log and the animation, and facts, which change the battle.
package event

import (
	"encoding/json"
	"maps"

	"knockback/rules/grid"
)

// An Event is one line of the log.
type Event struct {
	// Type is Phase, Moved, Attack and so on.
	Type string `json:"type"`
	Who  string `json:"who,omitempty"`
	Text string `json:"text"`
	// Minor marks bookkeeping, which a log may fold away until it is opened.
	Minor bool `json:"minor,omitempty"`
	// Rule is the rule that applied, in a sentence.
	Rule  string `json:"rule,omitempty"`
	Sums  []Sum  `json:"sums,omitempty"`
	Rolls []Roll `json:"rolls,omitempty"`
	Cues  []Cue  `json:"cues,omitempty"`
	// Public says what of it the players may hear. The events of a save of the first release have none.
	Public *Public `json:"public,omitempty"`
	// Fields is a JSON object with the figures of this type of event. They are
	// written beside the fields above.
	Fields json.RawMessage `json:"-"`
}

// A Roll is dice as they fell.
type Roll struct {
	// Label is "to hit", "8d6 damage".
	Label string `json:"label"`
	// Faces are six-sided dice. They are missing when only a total was typed,
	// and for a d10 or d100.
	Faces []int `json:"faces,omitempty"`
	// Half says that the last face is a half die's.
	Half bool `json:"half,omitempty"`
	// Result is "11", "30 STUN, 9 BODY".
	Result string `json:"result"`
	Typed  bool   `json:"typed,omitempty"`
	// Bar is the column that a d100 was read on.
	Bar *Bar `json:"bar,omitempty"`
}

// A Bar is the numbers 1 to 100 in coloured bands.
type Bar struct {
	Label string `json:"label"`
	Bands []Band `json:"bands"`
	// Rolled is 0 before the roll.
	Rolled int `json:"rolled,omitempty"`
}

// A Band is a stretch of a Bar, up to where the next begins.
type Band struct {
	From int `json:"from"`
	// Color is "white", "green", "yellow" or "red".
	Color  string `json:"color"`
	Result string `json:"result"`
}

// A Cue is something for the map to act out. Cues play in order.
type Cue struct {
	Motion Motion `json:"motion"`
	Who    string `json:"who,omitempty"`
	// Path begins where the motion does.
	Path []grid.Cell `json:"path,omitempty"`
	// Altitudes has that of each cell of Path. It is left out if all are on the ground.
	Altitudes []int `json:"altitudes,omitempty"`
	// Sections are indexes of the map's wall sections.
	Sections []int  `json:"sections,omitempty"`
	Label    string `json:"label,omitempty"`
	// Effect is what a Shoot, Strike or Blast is made of, if anything special: "fire", "sonic", "mental".
	// A Leap that is a swing has "line".
	Effect string `json:"effect,omitempty"`
	// Shots counts those of a burst of fire.
	Shots int `json:"shots,omitempty"`
}

// A Motion is a kind of Cue.
type Motion string

// The motions.
const (
	Glide  Motion = "glide"  // Who moves along Path
	Leap   Motion = "leap"   // Who arcs from the first cell of Path to the last
	Blink  Motion = "blink"  // Who vanishes and appears at the end of Path
	Tumble Motion = "tumble" // Who is hurled along Path
	Fall   Motion = "fall"   // Who drops to a surface, at the end of Path
	Strike Motion = "strike" // Who lunges at the last cell of Path
	Shoot  Motion = "shoot"  // a bolt flies from the first cell of Path to the last
	Blast  Motion = "blast"  // the cells of Path flare at once
	Burst  Motion = "burst"  // Sections fly apart, the way that Path points if there is one
	Thud   Motion = "thud"   // Who hits something that holds: Sections, someone, or the ground
	Hurt   Motion = "hurt"   // Label floats up from Who as damage
	Heal   Motion = "heal"   // Label floats up from Who as a gain
	Say    Motion = "say"    // Label floats up from Who as news: "Miss", "Stunned"
)

// common is an Event without its JSON methods.
type common Event

// MarshalJSON writes one flat object.
func (e Event) MarshalJSON() ([]byte, error) {
	object, err := json.Marshal(common(e))
	if err != nil || len(e.Fields) <= len("{}") {
		return object, err
	}
	object[len(object)-1] = ','
	return append(object, e.Fields[1:]...), nil
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (e *Event) UnmarshalJSON(object []byte) (err error) {
	var fields map[string]json.RawMessage
	if err = json.Unmarshal(object, &fields); err != nil {
		return err
	}
	if err = json.Unmarshal(object, (*common)(e)); err != nil {
		return err
	}
	maps.DeleteFunc(fields, func(key string, _ json.RawMessage) bool { return commonKeys[key] })
	if len(fields) > 0 {
		e.Fields, err = json.Marshal(fields)
	}
	return err
}

var commonKeys = map[string]bool{
	"type": true, "who": true, "text": true, "minor": true, "rule": true, "sums": true, "rolls": true, "cues": true,
	"public": true,
}
