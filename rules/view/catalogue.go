package view

import "knockback/rules/scenario"

// A Catalogue is all that a rule set offers to put on a character's sheet, in the game's own words.
type Catalogue struct {
	// Basics are the figures that everyone has, and Picks what may be added to them.
	Basics, Picks []Pick
	// Usual has the values by which a table is recognised when it leaves those keys out.
	Usual scenario.Node
}

// A Pick is a kind of attack, power or trait; or, among the Tags of one, an advantage or a limit.
type Pick struct {
	// Shelf is the heading that it is offered under. One with none comes only With another.
	Name, Help, Shelf string
	// List is the character's key under which it is a table. Without one, its keys are the character's own.
	List string
	// Slot is set if others can be put within it: it is the key by which they name it.
	// Its List is then one table, of names and their points.
	Slot string
	// Marks are the values by which it is recognised, where "*" is any. Starts are the others that it begins with.
	Marks, Starts scenario.Node
	Details       []Detail
	// With names picks that are added along with it. If it has no Details, they are all that it is.
	With []string
	// Displaces are keys that cannot stand beside it, and go when it comes.
	Displaces []string
	Tags      []Pick
	// Rare marks a tag that seldom suits its pick.
	Rare bool
}

// A Detail is a value that a pick asks for. Its Key may have a dot, for a table within a table.
// What its Field leaves empty is as Battle.Fields gives it.
type Detail struct {
	Field
	// Twin is another key, which is kept at the same value.
	Twin string
	// Among is the List whose names are its choices.
	Among string
	// Above, if set, starts it that much over the character's own figure of the same key.
	Above int
	// Says words it in a line, with {} for its value. Suffix follows a number wherever it is shown.
	Says, Suffix string
	// Names has the words for those of its choices that are not plain.
	Names map[string]string
	// Amounts are the choices for each value of a OneTable, whose Choices are for its keys. In Says, a key is {of}.
	Amounts []string
}

// A Line is an attack or a power as a character sheet has it, after its name.
type Line struct {
	Text string
	// Warning says why it is legal, but will not work.
	Warning string
}
