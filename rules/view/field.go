package view

// A Field is one key that a table of a scenario may have, for an editor's form.
type Field struct {
	Key   string
	Holds Holds
	// Usual is the value that the key has if it is left out.
	Usual string
	// Choices are all that a OneOf may be, or suggestions for a Text.
	Choices []string
}

// Holds is the kind of a Field's value.
type Holds string

// The kinds of value.
const (
	Text     Holds = "text"
	Number   Holds = "number"
	Distance Holds = "distance" // a number, or "6in" or "12m"
	Switch   Holds = "switch"
	OneOf    Holds = "one of"
	Color    Holds = "color"
	List     Holds = "list"   // of texts, cells or points
	OneTable Holds = "table"  // one table
	Tables   Holds = "tables" // a list of tables, such as a character's attacks
)
