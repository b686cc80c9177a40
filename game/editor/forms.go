package editor

import (
	"knockback/game/editor/internal/form"
	"knockback/rules/grid"
)

// Columns is the width of a form, in the units of an entry's Span.
const Columns = form.Columns

type (
	// A Form edits one table of a scenario. Nothing changes until it is accepted.
	Form = form.Form
	// A Group is entries under a heading.
	Group = form.Group
	// An Entry is one labelled value, as text.
	Entry = form.Entry
	// A Sheet is a character's form as a character sheet.
	Sheet = form.Sheet
	// A Line is one thing on a sheet, in words.
	Line = form.Line
	// A Page is what can be done with one line of a sheet.
	Page = form.Page
	// An Offer is something to add to a sheet with one click.
	Offer = form.Offer
)

// Map gives the form for the map's size and shape of cell.
func (e *Editor) Map() *Form { return form.Map(e.scene) }

// Scene gives the form for the scenario's name and briefing, its goals, timers and the like.
func (e *Editor) Scene() *Form { return form.Story(e.scene) }

// Sheet gives the form for a character, or nil if there is nobody of that name.
func (e *Editor) Sheet(name string) *Form { return form.Character(e.scene, name) }

// Pointed gives the cells or walls that a drag points out for an entry that is OnMap, and the entry's value for them.
// Upstairs, or under a floor, the value has the altitude of the storey in view.
func (e *Editor) Pointed(entry Entry, from, to grid.Inches) (Sketch, string) {
	return e.tools.Pointed(entry, from, to)
}
