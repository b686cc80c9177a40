package table

import (
	"cmp"

	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/path"
	"knockback/rules/scenario"
)

const (
	// Bystanders is the side that is nobody's enemy.
	Bystanders = "bystanders"
	// UsualSide is that of a character who names none.
	UsualSide = "heroes"
	// Nobody stands for a missing counter's ID.
	Nobody = -1
)

// A Counter is what every system knows of a character.
type Counter struct {
	ID     int    `json:"-"`
	Name   string `json:"name"`
	Side   string `json:"side"`
	Color  string `json:"color"`
	Player string `json:"player"`
	// Portrait names a picture, and Notes are lines for the sheet that the rules do not read.
	Portrait string   `json:"portrait"`
	Notes    []string `json:"notes"`
	Hidden   bool     `json:"hidden"`
	// Emblem is the one written, if any.
	Emblem string `json:"emblem,omitempty"`
	// Orders are for a bot that plays the character, and nil for none.
	Orders *Orders `json:"orders,omitempty"`
	// Secret marks a stand-in for someone whose sheet the viewer may not read.
	Secret bool `json:"-"`

	At         grid.Cell    `json:"at"`
	Altitude   int          `json:"altitude"`
	Facing     grid.Heading `json:"facing"`
	Conditions Condition    `json:"conditions"`
	// Shape is nil for a body that fills one place. It follows the sheet, as Clings and Vehicle do.
	Shape   *board.Shape `json:"shape"`
	Clings  bool         `json:"clings"`
	Vehicle bool         `json:"vehicle"`
	// Boarded is 0 unless the character rides in a vehicle. Of those aboard, the lower has been there longer.
	Boarded int `json:"boarded"`
	// Mode and Path are the movement of the running phase.
	Mode    string    `json:"mode"`
	Path    path.Path `json:"path"`
	Removed bool      `json:"removed"`
	// Rides is the ID of whoever carries the character, and Holds the section of a carried object;
	// each plus 1, or 0 for none.
	Rides int `json:"rides"`
	Holds int `json:"holds"`
	// Lot settles ties in the order of play, if they are drawn.
	Lot int `json:"lot"`
	// Hurt says that a bystander has been counted as collateral.
	Hurt bool `json:"hurt"`
	// Source is the character as written.
	Source *scenario.Node `json:"source"`
}

// String is the character's name.
func (c *Counter) String() string { return c.Name }

// Known gives the character's name, and whether they are in plain sight. Nil is nobody.
func (c *Counter) Known() (name string, seen bool) {
	if c == nil {
		return "", true
	}
	return c.Name, !c.Hidden
}

// Does begins a command of the character's.
func (c *Counter) Does(verb command.Verb, args ...command.Value) command.Command {
	return command.New(verb, c.Name, args...)
}

// Place is where the counter is.
func (c *Counter) Place() board.Place { return board.Place{Cell: c.At, Altitude: c.Altitude} }

// Is reports whether the character has any of those conditions.
func (c *Counter) Is(some Condition) bool { return c.Conditions&some != 0 }

// IsBot reports whether the program plays the character.
func (c *Counter) IsBot() bool { return c.Player == "bot" }

// Become adds conditions. A vehicle is never felled.
func (c *Counter) Become(all Condition) {
	if c.Vehicle {
		all &^= Felled
	}
	c.Conditions |= all
}

// Cease takes conditions away.
func (c *Counter) Cease(all Condition) { c.Conditions &^= all }

// Opposes reports whether two characters are enemies. A vehicle is nobody's, nor is one who has left the fight.
func (c *Counter) Opposes(other *Counter) bool {
	return c.Side != other.Side && c.Side != Bystanders && other.Side != Bystanders && !c.Vehicle && !other.Vehicle &&
		(c.Conditions|other.Conditions)&Withdrawn == 0
}

// ByPlace orders characters by row, column and altitude, and the carried before their carriers,
// for when dice are rolled for several: the order of the file must not change a result.
func ByPlace(a, b *Counter) int {
	return cmp.Or(a.At.Row-b.At.Row, a.At.Column-b.At.Column, a.Altitude-b.Altitude, b.Rides-a.Rides)
}

// InFight reports whether someone is a person who is awake, and has not left the fight.
func (c *Counter) InFight() bool { return !c.Vehicle && !c.Is(Unconscious|Withdrawn) }
