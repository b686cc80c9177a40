package view

import (
	"knockback/rules/command"
)

// An Action is a button: something that a character might do. Its command is
// Order, At whatever the player aims at, With any options. As a line, that is
// Command, then the aim, then Keys and the options:
//
//	attack Ember + Slab + with=Blast + push=5
type Action struct {
	// ID is the same for the same action from phase to phase.
	ID string
	// Label is "Fly 15″" or "Blast", and Detail "8d6 · 8 END".
	Label, Detail string
	// Help is the rule in a sentence.
	Help    string
	Group   Group
	Aim     Aim
	Order   command.Command
	Command string
	Keys    string
	Options []Option
	// Usual marks the move and the attack to have ready when a phase begins.
	Usual bool
	// Main marks what deserves a place on the action bar rather than in a menu.
	Main bool
	// Walls says that a wall may be aimed at too, as "wall:F8/F9".
	Walls bool
	// RunUp says that the action can find its own way to the target: add
	// "runup=auto", the chosen move's "by=", and any waypoints as "via=F3,G7".
	RunUp bool
	// Several says that further characters may be aimed at after the first, each as another "also=NAME".
	Several bool
	// Friendly says that it is meant for allies too, and may be aimed at its user.
	Friendly bool
	// Refusal says why it cannot be done now, whatever it is aimed at.
	Refusal string
	// Code is the kind of the Refusal.
	Code Code
}

// A Group is a family of actions.
type Group string

// The groups.
const (
	Moves    Group = "Move"
	Attacks  Group = "Attack"
	Defences Group = "Defend" // aborts, for someone whose phase it is not
	Others   Group = "Other"
	Rolls    Group = "Roll"
	Ends     Group = "End" // the one action that ends the phase
)

// An Aim is what an action needs pointed out on the map.
type Aim string

// The aims.
const (
	AtNothing   Aim = ""          // done at a click of its button
	AtPath      Aim = "path"      // waypoints and a last cell; Battle.Reach shades the choices
	AtCharacter Aim = "character" // a name
	AtCell      Aim = "cell"      // any cell
	AtDoor      Aim = "door"      // a step, "F8/F9"
	AtLine      Aim = "line"      // two cells: "F8 to=F12"
)

// An Option is a key=value that the player may set before aiming.
type Option struct {
	Key, Label, Help string
	Choices          []Choice
	// Usual is the index of the choice that applies when the key is left out.
	Usual int
}

// A Choice is one value of an Option.
type Choice struct {
	// Value is Given as a line has it.
	Label, Value string
	Given        command.Value
	// Cell, if it is set, is the key of a cell that must be pointed at after the target: "to".
	Cell string
}
