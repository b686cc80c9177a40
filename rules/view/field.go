package view

// A Field is one key that a table of a scenario may have, for an editor's form.
type Field struct {
	Key   string
	Holds Holds
	// Usual is the value that the key has if it is left out.
	Usual string
	// Choices are all that a OneOf may be, or suggestions for a Text or a List.
	Choices []string
	// Unit is that of a Distance which is written as a bare number. Left empty, it is Inches.
	Unit Unit

	// Label is what a form calls the key. It is empty in a table whose keys are the writer's own.
	Label, Help string
	// Blank, if set, stands in an empty box in place of Usual, which would mislead.
	Blank string
	// Starter, if set, is the key's value in a table that has just been added.
	Starter string
	// Heading is where it goes on a character's sheet.
	Heading Heading
	// Lead, if set, brings it to the front of a form: 1 is first.
	Lead int
	// Width is in eighths of a form. Left at 0, it follows from Holds.
	Width int
	// Rare fields may be kept out of sight until they have a value.
	Rare bool
	// Figure marks a measure of how strong something is, which a simulation might vary.
	// Those of a wall follow from its material.
	Figure bool
}

// A Heading names a part of a character's sheet.
type Heading string

// The parts of a sheet.
const (
	IdentityHeading  Heading = "Character"
	AbilitiesHeading Heading = "Characteristics"
	CombatHeading    Heading = "Combat"
	MovementHeading  Heading = "Movement"
	OtherHeading     Heading = "Other traits"
)

// Headings lists the parts of a sheet in order.
func Headings() []Heading {
	return []Heading{IdentityHeading, AbilitiesHeading, CombatHeading, MovementHeading, OtherHeading}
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
