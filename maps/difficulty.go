package maps

import (
	_ "embed"
	"encoding/json"
)

//go:generate go run ../cmd/measure
//go:embed difficulty.json
var difficultyFile []byte

// A Difficulty is how the heroes of a built-in, or else its first Side, do between normal bots.
// Battles is 0 if it has not been measured.
type Difficulty struct {
	Side    string `json:"side"`
	Wins    int    `json:"wins"`
	Battles int    `json:"battles"`
}

func difficulties() (byName map[string]Difficulty) {
	_ = json.Unmarshal(difficultyFile, &byName) // A test reads every one.
	return byName
}
