package form

import (
	"cmp"
	"slices"
	"strings"

	"knockback/game/editor"
	"knockback/render/internal/shell"
	"knockback/rules/view"
)

// A Question is one labelled value. With Choices it is picked from a list; otherwise it is typed.
// A Number can always be typed.
type Question struct {
	Label, Value, Help string
	Choices            []string
	Number             bool
}

// Ask opens a form for a few values. An error from accept is shown on the form, which stays open.
func Ask(w *shell.Window, title string, questions []Question, accept func(answers []string) error) *Form {
	answers := make([]string, len(questions))
	for i, q := range questions {
		answers[i] = q.Value
	}
	groups := func() []editor.Group {
		var group editor.Group
		for i, q := range questions {
			group.Entries = append(group.Entries, q.entry(&answers[i]))
		}
		return []editor.Group{group}
	}
	f := &Form{
		Verb: "OK", window: w, entries: NewEntries(w, groups), title: title, width: 460,
		accept:   func() error { return accept(answers) },
		problems: func() []string { return nil },
	}
	f.show()
	if i := slices.IndexFunc(questions, Question.typed); len(questions) > 0 {
		f.entries.Begin(questions[max(i, 0)].Label)
	}
	return f
}

func (q Question) typed() bool { return q.Number || len(q.Choices) == 0 }

func (q Question) entry(answer *string) editor.Entry {
	entry := editor.Entry{
		ID: q.Label, Label: q.Label, Help: q.Help, Value: *answer, Choices: q.Choices, Span: editor.Columns / 2,
		Holds: view.Text,
		Set:   func(typed string) { *answer = strings.TrimSpace(typed) },
	}
	if !q.typed() {
		entry.Holds, entry.Usual = view.OneOf, cmp.Or(q.Value, q.Choices[0])
	} else if q.Number {
		entry.Holds = view.Number
	}
	return entry
}
