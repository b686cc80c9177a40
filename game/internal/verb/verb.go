// Package verb names the GM's commands.
package verb

import "knockback/rules/command"

// The verbs.
const (
	Add       command.Verb = "gm add"
	Remove    command.Verb = "gm remove"
	Place     command.Verb = "gm place"
	Hide      command.Verb = "gm hide"
	Reveal    command.Verb = "gm reveal"
	Condition command.Verb = "gm condition"
	Set       command.Verb = "gm set"
	Orders    command.Verb = "gm orders"
	Phase     command.Verb = "gm phase"
	Board     command.Verb = "gm board"
	Damage    command.Verb = "gm damage"
	Knockback command.Verb = "gm knockback"
	Pull      command.Verb = "gm pull"
	Rest      command.Verb = "gm rest"
	FreePlay  command.Verb = "gm freeplay"
	Timer     command.Verb = "gm timer"
	Win       command.Verb = "gm win"
	Wall      command.Verb = "gm wall"
	Break     command.Verb = "gm wall break"
	Mend      command.Verb = "gm wall mend"
	Erase     command.Verb = "gm wall erase"
	Open      command.Verb = "gm wall open"
	Close     command.Verb = "gm wall close"
	Floor     command.Verb = "gm floor"
	Unfloor   command.Verb = "gm floor erase"
	Collapse  command.Verb = "gm floor break"
	Terrain   command.Verb = "gm terrain"
	Clear     command.Verb = "gm terrain clear"
	Pen       command.Verb = "gm pen"
	Label     command.Verb = "gm label"
	Rub       command.Verb = "gm rub"
)

// Builds is true of the commands whose whole effect a scenario can hold.
func Builds(verb command.Verb) bool {
	switch verb {
	case "", Add, Remove, Place, Hide, Reveal, Wall, Mend, Erase, Open, Close, Terrain, Clear, Floor, Unfloor,
		Pen, Label, Rub, Orders, command.GMPlayer:
		return true
	}
	return verb.Edits()
}
