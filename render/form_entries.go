package render

import (
	"knockback/game/editor"
	"knockback/render/internal/ui"
	"knockback/rules/view"
)

// Entries draw a form's values, and keep the one that is being typed in.
type entries struct {
	window *window
	groups func() []editor.Group
	// pick asks for a picture, and point for cells of the map.
	pick, point func(entry editor.Entry)

	// focus is the ID of the entry that has the keyboard, and field its text box.
	focus string
	field *ui.Field
	// foreseen is the field's text as the form last heard it.
	foreseen string
	// typing is where the field is to be drawn, if it is in sight.
	typing ui.Box
	// boxes are where the entries were last drawn, in sight or not.
	boxes map[string]ui.Box
	// expanded are the groups that show their rare entries.
	expanded map[string]bool
}

func newEntries(w *window, groups func() []editor.Group) *entries {
	return &entries{window: w, groups: groups, boxes: map[string]ui.Box{}, expanded: map[string]bool{}}
}

func (s *entries) shown(group editor.Group) (shown []editor.Entry, rare int) {
	for _, entry := range group.Entries {
		if entry.Rare {
			rare++
		}
		if !entry.Rare || s.expanded[group.ID] || entry.ID == s.focus {
			shown = append(shown, entry)
		}
	}
	return shown, rare
}

// with settles what is being typed, which may change the form, and then acts on an entry as it now is.
func (s *entries) with(id string, act func(editor.Entry)) {
	s.settle()
	for _, group := range s.groups() {
		for _, entry := range group.Entries {
			if entry.ID == id {
				act(entry)
				return
			}
		}
	}
}

func (s *entries) withGroup(id string, act func(editor.Group)) func() {
	return func() {
		s.settle()
		for _, group := range s.groups() {
			if group.ID == id {
				act(group)
				return
			}
		}
	}
}

// settle hands over what has been typed, and lets the keyboard go.
func (s *entries) settle() {
	if s.field == nil {
		return
	}
	id, typed := s.focus, s.field.Text()
	s.focus, s.field = "", nil
	s.with(id, func(entry editor.Entry) { entry.Set(typed) })
}

func (s *entries) begin(entry editor.Entry) {
	s.focus, s.field = entry.ID, ui.NewEntryField(s.window.scale, entry.Value, entry.Usual)
	s.foreseen = entry.Value
}

// foresee keeps the grey values true to what is being typed.
func (s *entries) foresee() {
	if s.field == nil || s.field.Text() == s.foreseen {
		return
	}
	s.foreseen = s.field.Text()
	for _, group := range s.groups() {
		for _, entry := range group.Entries {
			if entry.ID == s.focus && entry.Typing != nil {
				entry.Typing(s.foreseen)
			}
		}
	}
}

func typable(entry editor.Entry) bool {
	return entry.Holds != view.Switch && entry.Holds != view.OneOf && !entry.Picture
}

// step moves the keyboard to the next or the last box that can be typed in.
func (s *entries) step(way int) {
	from := s.focus
	s.settle()
	var stops []editor.Entry
	at := min(-way, 0)
	for _, group := range s.groups() {
		shown, _ := s.shown(group)
		for _, entry := range shown {
			if entry.ID == from {
				at = len(stops)
			}
			if typable(entry) {
				stops = append(stops, entry)
			}
		}
	}
	if len(stops) > 0 {
		s.begin(stops[(at+way+len(stops))%len(stops)])
	}
}

func (s *entries) openChoices(entry editor.Entry) {
	var items []item
	if entry.Usual == "" && entry.Value != "" {
		items = append(items, item{label: "(none)", take: func() { entry.Set("") }})
	}
	for _, choice := range entry.Choices {
		items = append(items, item{label: entry.Naming(choice), ticked: entry.Has(choice), take: func() { entry.Choose(choice) }})
	}
	s.window.openMenu(s.boxes[entry.ID], items)
}
