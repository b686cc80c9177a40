package form

import (
	"cmp"
	"slices"
	"strings"

	"knockback/rules/view"
)

// A Label is how an editor presents a key.
type Label struct {
	text, help, blank, starter string
	// always shows the blank whatever the usual value is.
	always       bool
	heading      view.Heading
	lead, width  int
	rare, figure bool
	offers       []string
}

// Labels holds labels by key. One for "wall.body" is for that kind of table alone, and beats one for "body".
type Labels map[string]Label

// Common labels a key that a form always shows.
func Common(text, help string) Label { return Label{text: text, help: help} }

// Rare labels a key that a form shows only when it has a value, or when asked.
func Rare(text, help string) Label { return Label{text: text, help: help, rare: true} }

// Figure labels a common key that measures how strong something is.
func Figure(text, help string) Label { return Label{text: text, help: help, figure: true} }

// Under puts the key under a heading of a character's sheet.
func (l Label) Under(heading view.Heading) Label {
	l.heading = heading
	return l
}

// Leading brings the key to the front of a form: 1 is first.
func (l Label) Leading(place int) Label {
	l.lead = place
	return l
}

// Wide gives the box a width, in eighths of the form.
func (l Label) Wide(eighths int) Label {
	l.width = eighths
	return l
}

// ZeroIs gives the word for an empty box whose usual value is 0 or nothing.
func (l Label) ZeroIs(word string) Label {
	l.blank = word
	return l
}

// EmptyIs gives the word for an empty box, whatever its usual value.
func (l Label) EmptyIs(word string) Label {
	l.blank, l.always = word, true
	return l
}

// Starting gives the key a value in a table that has just been added.
func (l Label) Starting(value string) Label {
	l.starter = value
	return l
}

// Offering suggests values, so that little need be typed.
func (l Label) Offering(values ...string) Label {
	l.offers = values
	return l
}

func (l Label) dress(field view.Field) view.Field {
	field.Label, field.Help, field.Starter = l.text, l.help, l.starter
	field.Heading, field.Lead, field.Width = cmp.Or(l.heading, view.OtherHeading), l.lead, l.width
	field.Rare, field.Figure = l.rare, l.figure
	if l.always || field.Usual == "" || field.Usual == "0" {
		field.Blank = l.blank
	}
	if len(field.Choices) == 0 {
		field.Choices = slices.Clone(l.offers)
	}
	return field
}

// Label labels a key of this table, ahead of the report's labels. Call it before
// the key is read, so that a problem with the value can use it.
func (f *Form) Label(key string, label Label) {
	if f.labels == nil {
		f.labels = Labels{}
	}
	f.labels[key] = label
}

// OnlyIf makes keys rare in this table unless they are to the point, as a depth is only for a pit.
func (f *Form) OnlyIf(toThePoint bool, keys ...string) {
	if !toThePoint && !f.passing {
		f.beside = append(f.beside, keys...)
	}
}

func (f *Form) labelOf(key string) Label {
	if label, found := f.labels[key]; found {
		return label
	}
	table := f.path[strings.LastIndex(f.path, ".")+1:]
	for _, name := range []string{table + "." + key, key} {
		for _, labels := range f.report.Labels {
			if label, found := labels[name]; found {
				return label
			}
		}
	}
	return Label{rare: true}
}
