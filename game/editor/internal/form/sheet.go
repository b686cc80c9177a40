package form

import (
	"reflect"
	"slices"

	"knockback/game/editor/internal/draft"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// A Sheet is a character's form as a character sheet: a line for each thing that they have, and a page for the one
// that is open. Its words come from the rules' catalogue, so it suits every rule set.
type Sheet struct {
	form *Form
	// who is the character's name in the battle.
	who       string
	catalogue view.Catalogue
	open      place
	// forPlayers leaves the orders out.
	forPlayers bool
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

func newSheet(f *Form, who string) *Sheet {
	s := &Sheet{form: f, who: who, catalogue: f.scene.Battle().Catalogue()}
	s.catalogue.Picks = slices.Concat(s.catalogue.Picks, s.strayTraits())
	return s
}

func (s *Sheet) draft() draft.Sheet { return draft.Sheet{Table: s.form.table, Catalogue: &s.catalogue} }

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

// edit acts on an ability as it is by then, since a click first hands over whatever was being typed.
func (s *Sheet) edit(id string, act func(draft.Sheet, draft.Ability)) func() {
	return func() {
		if a, found := s.draft().Find(id); found {
			act(s.draft(), a)
		}
	}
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
	i := slices.IndexFunc(before.Characters, func(c view.Character) bool { return c.Name == s.who })
	if i < 0 || i >= len(s.table.Characters) {
		return view.Character{Name: s.who}, s.table
	}
	return s.table.Characters[i], s.table
}
