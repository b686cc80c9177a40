package form

import (
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game/editor"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/shell"
	"knockback/render/internal/ui"
	"knockback/rules/view"
)

// Entries draw a form's values, and keep the one that is being typed in.
type Entries struct {
	// Counter gives the counter on which emblems are shown.
	Counter func() paint.Counter

	window *shell.Window
	groups func() []editor.Group
	// pick asks for a picture, and point for cells of the map.
	pick, point func(entry editor.Entry)

	// focus is the ID of the entry that has the keyboard, and field its text box, if it is typed in.
	focus string
	field *ui.Field
	// foreseen is the field's text as the form last heard it.
	foreseen string
	// pad is the ID of the entry whose choices are laid out beside it.
	pad string
	// boxes are where the entries were last drawn, in sight or not.
	boxes map[string]ui.Box
	// expanded are the groups that show their rare entries.
	expanded map[string]bool
}

// NewEntries shows whatever groups gives at each frame.
func NewEntries(w *shell.Window, groups func() []editor.Group) *Entries {
	return &Entries{window: w, groups: groups, boxes: map[string]ui.Box{}, expanded: map[string]bool{}}
}

func (s *Entries) shown(group editor.Group) (shown []editor.Entry, rare int) {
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
func (s *Entries) with(id string, act func(editor.Entry)) {
	s.Settle()
	if entry, found := s.find(id); found {
		act(entry)
	}
}

func (s *Entries) find(id string) (editor.Entry, bool) {
	for _, group := range s.groups() {
		for _, entry := range group.Entries {
			if entry.ID == id {
				return entry, true
			}
		}
	}
	return editor.Entry{}, false
}

func (s *Entries) withGroup(id string, act func(editor.Group)) func() {
	return func() {
		s.Settle()
		for _, group := range s.groups() {
			if group.ID == id {
				act(group)
				return
			}
		}
	}
}

// Settle hands over what has been typed, and lets the keyboard go.
func (s *Entries) Settle() {
	id, field := s.focus, s.field
	s.pad, s.focus, s.field = "", "", nil
	if field != nil {
		s.with(id, func(entry editor.Entry) { entry.Set(field.Text()) })
	}
}

// Typing reports whether an entry has the keyboard.
func (s *Entries) Typing() bool { return s.field != nil }

// Type gives this tick's keys to the entry that has the keyboard, if any has. Space flips a switch, or opens a list.
func (s *Entries) Type(in *ui.Input) {
	if s.field != nil {
		s.field.Edit(in)
		return
	}
	if s.focus == "" || !in.Pressed(ebiten.KeySpace, ebiten.KeyArrowDown) {
		return
	}
	if entry, found := s.find(s.focus); found && entry.Holds == view.Switch {
		flip(entry)
	} else if found {
		s.openChoices(entry)
	}
}

func flip(entry editor.Entry) { entry.Set(strconv.FormatBool(!entry.On())) }

func (s *Entries) typingIn(entry editor.Entry) bool { return s.field != nil && entry.ID == s.focus }

// Choosing reports whether an entry's pad of choices is open.
func (s *Entries) Choosing() bool { return s.pad != "" }

// Unsettled reports whether something has been typed that is not yet handed over.
func (s *Entries) Unsettled() bool {
	entry, found := s.find(s.focus)
	return s.field != nil && found && s.field.Text() != entry.Value
}

// Begin gives an entry the keyboard.
func (s *Entries) Begin(id string) { s.with(id, s.begin) }

// Tab moves the keyboard on or back, and scrolls a body to keep it in sight.
func (s *Entries) Tab(way int, scroll *ui.Scroll, body ui.Box) {
	s.step(way)
	if box, drawn := s.boxes[s.focus]; drawn {
		scroll.By(box.Y - box.Within(body.Inset(0, CaptionHeight)).Y)
	}
}

// values gives what each entry reads, with what is being typed.
func (s *Entries) values() map[string]string {
	values := map[string]string{}
	for _, group := range s.groups() {
		for _, entry := range group.Entries {
			values[entry.ID] = entry.Value
		}
	}
	if s.field != nil {
		values[s.focus] = s.field.Text()
	}
	return values
}

func (s *Entries) begin(entry editor.Entry) {
	s.focus = entry.ID
	if entry.Prose {
		s.beginProse(entry)
	} else if typable(entry) {
		s.field, s.foreseen = ui.NewEntryField(entry.Value, entry.Usual), entry.Value
	}
}

func (s *Entries) beginProse(entry editor.Entry) {
	s.focus, s.field, s.foreseen = entry.ID, ui.NewProseField(entry.Value), entry.Value
}

// foresee keeps the grey values true to what is being typed.
func (s *Entries) foresee() {
	if s.field == nil || s.field.Text() == s.foreseen {
		return
	}
	s.foreseen = s.field.Text()
	if entry, found := s.find(s.focus); found && entry.Typing != nil {
		entry.Typing(s.foreseen)
	}
}

func typable(entry editor.Entry) bool {
	return entry.Holds != view.Switch && entry.Holds != view.OneOf && !entry.Picture
}

// step moves the keyboard to the next box or the last.
func (s *Entries) step(way int) {
	from := s.focus
	s.Settle()
	var stops []editor.Entry
	at := min(-way, 0)
	for _, group := range s.groups() {
		shown, _ := s.shown(group)
		for _, entry := range shown {
			if entry.ID == from {
				at = len(stops)
			}
			if !entry.Picture && !entry.Spread {
				stops = append(stops, entry)
			}
		}
	}
	if len(stops) > 0 {
		s.begin(stops[(at+way+len(stops))%len(stops)])
	}
}

func (s *Entries) openChoices(entry editor.Entry) {
	var items []ui.Item
	if entry.Usual == "" && entry.Value != "" && entry.Holds != view.Number {
		items = append(items, ui.Item{Label: "(none)", Take: func() { entry.Set("") }})
	}
	for _, choice := range entry.Choices {
		items = append(items, ui.Item{
			Label: entry.Naming(choice), Ticked: entry.Has(choice), Take: func() { entry.Choose(choice) },
		})
	}
	s.window.OpenMenu(ui.Menu{Beside: s.boxes[entry.ID], Items: items})
}
