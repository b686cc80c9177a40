package event

import "encoding/json"

// A Fact is one absolute change to a battle: this value is now that. Applying
// a command's facts takes no rule, so a save outlives a change to the rules.
type Fact struct {
	// Of names what changes: "scene", "counter", "section" and so on.
	Of string `json:"of"`
	// Index says which one, where there are several.
	Index int `json:"index,omitempty"`
	// Key names the value; without one the whole thing is replaced.
	Key   string          `json:"key,omitempty"`
	Value json.RawMessage `json:"value"`
}
