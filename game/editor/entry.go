package editor

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"knockback/game/internal/phrase"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// Columns is the width of a form, in the units of an entry's Span.
const Columns = 8

// An Entry is one labelled value, as text.
type Entry struct {
	ID, Label, Help string
	Holds           view.Holds
	// Usual applies while Value is empty.
	Value, Usual string
	Choices      []string
	Span         int
	// Rare entries may be kept out of sight until they are asked for.
	Rare bool
	// Spread asks for all the choices to be shown at once.
	Spread bool
	// Pad asks for the choices to be laid out in rows, as soon as the box is clicked.
	Pad bool
	// Emblem marks a choice of emblems, which can be drawn.
	Emblem bool
	// Picture marks the name of a picture, which is picked and not typed.
	Picture bool
	// OnMap marks a cell, or a list of them, which may be pointed out instead of typed.
	OnMap bool
	// Prose marks several sentences, which need a tall box.
	Prose bool
	// Faulty marks a value that one of the form's problems is about.
	Faulty bool
	Set    func(value string)
	// Typing, if there is one, is told of a value that is not yet Set,
	// so that the usual values of others can follow it.
	Typing func(value string)

	heading view.Heading
	key     string
	// stride, if set, is how far one step goes.
	stride int
}

// Shown is the value that applies.
func (e Entry) Shown() string { return cmp.Or(e.Value, e.Usual) }

// On reports whether a switch is on.
func (e Entry) On() bool {
	return slices.Contains([]string{"true", "yes", "on", "1"}, scenario.Fold(e.Shown()))
}

// Has reports whether a choice is the value, or one of a list's.
func (e Entry) Has(choice string) bool {
	return slices.ContainsFunc(e.parts(), foldsLike(choice))
}

func foldsLike(word string) func(string) bool {
	return func(other string) bool { return scenario.Fold(other) == scenario.Fold(word) }
}

func (e Entry) parts() []string {
	if e.Holds == view.List {
		return commaParts(e.Value)
	}
	return []string{e.Shown()}
}

// Naming gives a choice as a list shows it.
func (e Entry) Naming(choice string) string { return cmp.Or(colors[choice], choice) }

// Choose takes a choice. In a list it goes in, or comes out if it is there.
func (e Entry) Choose(choice string) {
	switch {
	case e.Holds != view.List:
		e.Set(choice)
	case e.Has(choice):
		e.Set(strings.Join(slices.DeleteFunc(e.parts(), foldsLike(choice)), ", "))
	default:
		e.Set(strings.Join(append(e.parts(), choice), ", "))
	}
}

var leadingNumber = regexp.MustCompile(`^-?\d+`)

// Step counts a number up or down, keeping any unit.
func (e Entry) Step(by int) {
	digits, unit := leadingNumber.FindString(e.Shown()), ""
	if digits != "" {
		unit = e.Shown()[len(digits):]
	}
	// Where the usual value is a word such as "none", it comes below 1.
	switch n := whole(digits) + by*max(e.stride, 1); {
	case n < 0 && e.Pad && !strings.HasPrefix(e.Choices[0], "-"):
	case n > 0 || e.Usual == "" || leadingNumber.MatchString(e.Usual):
		e.Set(strconv.Itoa(n) + unit)
	default:
		e.Set("")
	}
}

func entryFor(field view.Field, table scenario.Node, set setter) Entry {
	value, given := table.Get(field.Key)
	entry := Entry{
		Label:   field.Label,
		Help:    field.Help,
		Holds:   field.Holds,
		Value:   spelt(value),
		Usual:   cmp.Or(field.Blank, field.Usual),
		Choices: field.Choices,
		Span:    cmp.Or(field.Width, spanOf(field.Holds)),
		Rare:    field.Rare && !given,
		Picture: field.Key == "portrait",
		Emblem:  field.Key == "emblem",
		OnMap:   slices.Contains([]string{"cells", "at", whenKey, getToKey}, field.Key),
		Prose:   field.Key == "briefing",
		heading: field.Heading,
		key:     field.Key,
	}
	entry.Set = func(typed string) {
		typed = strings.TrimSpace(typed)
		switch typed {
		case entry.Value:
		case "":
			set(table.Without(field.Key))
		default:
			set(table.With(field.Key, parsed(typed, field.Holds)))
		}
	}
	return entry
}

func spanOf(holds view.Holds) int {
	switch holds {
	case view.Number, view.Switch:
		return 1
	case view.OneTable:
		return Columns / 2
	}
	return 2
}

// lineKeys hold lists whose items may have commas, so each gets a box of its own.
var lineKeys = []string{"do", "notes"}

// lineEntries gives an entry for each item of a list, and an empty one for the next.
func lineEntries(model Entry, key string, table scenario.Node, set setter) (entries []Entry) {
	lines := textsOf(items(table, key))
	for i, line := range append(slices.Clone(lines), "") {
		entry := model
		entry.ID, entry.Holds, entry.Value, entry.Span = fmt.Sprint(model.ID, "/", i), view.Text, line, Columns
		if i > 0 {
			entry.Label = "And"
		}
		entry.Set = func(typed string) {
			edited := slices.Replace(slices.Clone(lines), i, min(i+1, len(lines)), strings.TrimSpace(typed))
			set(withItems(table, key, words(slices.DeleteFunc(edited, func(line string) bool { return line == "" }))))
		}
		entries = append(entries, entry)
	}
	return entries
}

// amountEntries gives a name and a number for each of a table's amounts, and an empty name for the next.
func amountEntries(model Entry, field view.Field, table scenario.Node, set setter) (entries []Entry) {
	amounts, _ := table.Get(field.Key)
	amounts.Kind = scenario.Table
	replace := func(i int, with ...scenario.Node) {
		edited := amounts
		edited.Items = slices.Replace(slices.Clone(amounts.Items), i, min(i+1, len(amounts.Items)), with...)
		if len(edited.Items) == 0 {
			set(table.Without(field.Key))
		} else {
			set(table.With(field.Key, edited))
		}
	}
	for i, amount := range append(slices.Clone(amounts.Items), scalar(field.Starter)) {
		put := func(name, number string) {
			edited := scalar(strings.TrimSpace(number))
			edited.Key = strings.TrimSpace(name)
			switch {
			case edited.Key == amount.Key && edited.Text == amount.Text:
			case edited.Key == "" || edited.Text == "":
				replace(i)
			default:
				replace(i, edited)
			}
		}
		name := model
		name.ID, name.Holds, name.Value, name.Span = fmt.Sprint(model.ID, " ", i), view.Text, amount.Key, Columns/2
		name.Set = func(typed string) { put(typed, amount.Text) }
		if amount.Key == "" {
			return append(entries, name)
		}
		name.Span = Columns / 4
		entries = append(entries, name, Entry{
			ID: model.ID + "/" + scenario.Fold(amount.Key), Label: "By", Holds: view.Number, Value: amount.Text,
			Span: Columns / 4, Set: func(typed string) { put(amount.Key, typed) },
		})
	}
	return entries
}

// stray describes a key that the rules do not know, so that it can be seen and cleared.
func stray(item scenario.Node) view.Field {
	holds := map[scenario.Kind]view.Holds{
		scenario.Number: view.Number,
		scenario.Switch: view.Switch,
		scenario.List:   view.List,
		scenario.Table:  view.OneTable,
	}
	key := scenario.Fold(item.Key)
	return view.Field{
		Key:     key,
		Holds:   cmp.Or(holds[item.Kind], view.Text),
		Label:   phrase.Capital(strings.ReplaceAll(key, "_", " ")),
		Heading: view.OtherHeading,
	}
}
