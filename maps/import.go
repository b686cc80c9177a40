package maps

import (
	"errors"

	"knockback/rules/scenario"
)

// A Kind says what an imported file held.
type Kind string

// The kinds of import.
const (
	Character Kind = "character"
	Map       Kind = "map"
	Picture   Kind = "picture"
)

// Imported is another program's file, in a scenario's terms.
type Imported struct {
	Kind Kind
	// Rules is the rule set that a character was built for. A map suits them all.
	Rules string
	// Node is a character's table, which lacks only "at", or else a whole
	// scenario with nobody in it. Distances carry their units.
	Node scenario.Node
	// Pictures holds the one picture that Node names, if it names any.
	Pictures map[string][]byte
	// Skipped says what could not be brought along.
	Skipped []string
}

// Import reads a file of another program.
func Import(path string) (Imported, error) { return readCharacter(path) }

func readCharacter(string) (Imported, error) { return Imported{}, errors.ErrUnsupported }
