package form

import (
	"reflect"
	"slices"

	"knockback/rules/scenario"
	"knockback/rules/view"
)

// A Sheet is a character's form as a character sheet: a line for each thing that they have, and a page for the one
// that is open. It keeps which that is, and the way back from each change.
type Sheet struct {
	form  *Form
	boxes *boxes
	open  place
	// past has the sheet as it was before each change.
	past []moment

	// These are worked out when they are asked for.
	lines []Line
	page  *Page
	table *view.Table
}

// A place is a page: an ability's, by its ID, or one of those below.
type place struct {
	id string
	// picking is set while a pick is being chosen. The id is then that of the multipower that it is for, if any.
	picking bool
}

const basicsID, skippedID = "", "skipped"

type moment struct {
	table scenario.Node
	open  place
}

func newSheet(f *Form, who string) *Sheet { return &Sheet{form: f, boxes: newBoxes(f, who)} }

// Lines gives the sheet from the top: the figures that everyone has, each multipower with its slots, the rest,
// and a bot's orders. The last is the place to add another.
func (s *Sheet) Lines() []Line {
	if s.lines == nil {
		s.lines = summary{s.boxes, s.open, s.show}.lines()
	}
	return s.lines
}

// Page gives the one that is open.
func (s *Sheet) Page() *Page {
	if s.page == nil {
		s.page = pager{s.boxes, s.change, s.show, s.Character}.page(s.open)
	}
	return s.page
}

// HideOrders is for a sheet that the players will see. Orders are the GM's, and their lists name the hidden.
func (s *Sheet) HideOrders() { s.boxes.forPlayers, s.lines, s.page = true, nil, nil }

func (s *Sheet) show(open place) { s.open, s.lines, s.page = open, nil, nil }

func (s *Sheet) change(table scenario.Node) {
	if reflect.DeepEqual(table, s.form.table) {
		return
	}
	s.past = append(s.past, moment{s.form.table, s.open})
	s.put(table)
}

func (s *Sheet) put(table scenario.Node) {
	s.form.set(table)
	s.lines, s.page, s.table = nil, nil, nil
}

// Changed reports whether there is anything to undo.
func (s *Sheet) Changed() bool { return len(s.past) > 0 }

// Undo takes back the last change, and shows where it was made.
func (s *Sheet) Undo() {
	if !s.Changed() {
		return
	}
	last := s.past[len(s.past)-1]
	s.past = s.past[:len(s.past)-1]
	s.put(last.table)
	s.show(last.open)
	s.form.changed = s.Changed()
}

// Character shows the character as they would be on the map, and the table that they would be at.
// While the sheet has problems, that is as it last had none.
func (s *Sheet) Character() (view.Character, *view.Table) {
	before := s.form.scene.Table()
	if s.form.tried == nil {
		s.table = before
	} else if s.table == nil {
		s.table = s.form.tried.Table()
	}
	i := slices.IndexFunc(before.Characters, func(c view.Character) bool { return c.Name == s.boxes.who })
	if i < 0 || i >= len(s.table.Characters) {
		return view.Character{Name: s.boxes.who}, s.table
	}
	return s.table.Characters[i], s.table
}
