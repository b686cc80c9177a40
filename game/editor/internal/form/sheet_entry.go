package form

import (
	"cmp"
	"slices"
	"strings"

	"knockback/game/editor/internal/draft"
	"knockback/game/internal/node"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

func entryID(a draft.Ability, key string) string {
	path := strings.ReplaceAll(key, ".", "/")
	if a.Pick.List == "" {
		return "form/" + path
	}
	return "form/" + a.ID() + "/" + path
}

// faulty reports whether a problem lies in the table of an ability of a list.
func (s *Sheet) faulty(a draft.Ability) bool {
	if a.Pick.Slot != "" {
		return s.form.faulty("form/" + a.Pick.List + "/" + scenario.Fold(a.Name()))
	}
	return a.Pick.List != "" && s.form.faulty("form/"+a.ID())
}

// entries gives the boxes for a detail, which is one but for a table of amounts.
func (s *Sheet) entries(a draft.Ability, detail view.Detail, fields []view.Field, set setter) []Entry {
	field := s.fieldFor(a, detail, fields)
	// The entry works on a table of that one key, which has no dot and no twin to mind.
	alone := scenario.NewTable()
	if value, given := draft.Get(a.Table, detail.Key); given {
		alone = alone.With(field.Key, value)
	}
	entries := s.form.entriesOf(field, alone, entryID(a, detail.Key), func(edited scenario.Node) {
		table := a.Table
		for _, key := range []string{detail.Key, cmp.Or(detail.Twin, detail.Key)} {
			if value, given := edited.Get(field.Key); given {
				table = draft.With(table, key, value)
			} else {
				table = draft.Without(table, key)
			}
		}
		set(table)
	})
	for i, entry := range entries {
		if field.Holds == view.OneTable && entry.Holds == view.Number {
			entry.Choices = detail.Amounts
		}
		if a.Pick.Slot != "" && detail.Key != "name" {
			entry.Faulty = s.faulty(a)
		}
		entry.Rare, entry.Pad = false, len(entry.Choices) > 0
		entries[i] = inWords(entry, detail)
	}
	if detail.Key == statKey && set != nil {
		return append(entries, s.attackEntries(a, entries[0])...)
	}
	return entries
}

// statKey lists what a drain or an aid works on: figures, or anyone's attacks by name.
const statKey = "stat"

// attackEntries gives a box from which to put an attack in that list, if there are any. The players are offered
// only the character's own, since the others may be secret.
func (s *Sheet) attackEntries(a draft.Ability, list Entry) []Entry {
	names := s.draft().Names("attack", a)
	for _, other := range s.form.scene.Table().Characters {
		if sheet, _ := s.form.scene.Battle().Sheet(other.Name); other.Name != s.who && !s.forPlayers {
			names = append(names, node.Names(node.Items(sheet, "attack"))...)
		}
	}
	if len(names) == 0 {
		return nil
	}
	slices.Sort(names)
	return []Entry{{
		ID: list.ID + " attack", Label: "Or an attack", Help: "It works on the dice of any attack of that name.",
		Holds: view.OneOf, Usual: "Choose…", Choices: slices.Compact(names), Span: Columns / 4,
		Set: func(name string) {
			if name != "" {
				list.Choose(name)
			}
		},
	}}
}

// fieldFor fills in what a detail leaves to the rules' own field.
func (s *Sheet) fieldFor(a draft.Ability, detail view.Detail, fields []view.Field) view.Field {
	field := detail.Field
	read, _ := FieldOf(fields, field.Key)
	field.Label, field.Help = cmp.Or(field.Label, read.Label), cmp.Or(field.Help, read.Help)
	field.Usual, field.Blank = cmp.Or(field.Usual, read.Usual), cmp.Or(field.Blank, read.Blank)
	field.Holds, field.Unit = cmp.Or(field.Holds, read.Holds, view.Text), cmp.Or(field.Unit, read.Unit)
	switch {
	case detail.Among != "":
		field.Choices = slices.Concat(s.draft().Names(detail.Among, a), field.Choices)
		if field.Holds != view.List {
			field.Holds = view.OneOf
		}
	case len(field.Choices) == 0:
		field.Choices = read.Choices
	}
	return field
}

// inWords makes an entry show its values as the game words them, and take them back so.
func inWords(entry Entry, detail view.Detail) Entry {
	if len(detail.Names) == 0 && detail.Suffix == "" {
		return entry
	}
	each := func(text string, change func(string) string) string {
		if entry.Holds != view.List {
			return change(strings.TrimSpace(text))
		}
		parts := commaParts(text)
		for i, part := range parts {
			parts[i] = change(part)
		}
		return strings.Join(parts, ", ")
	}
	worded := func(value string) string { return wordFor(detail, value) }
	entry.Value, entry.Usual = each(entry.Value, worded), each(entry.Usual, worded)
	entry.Choices = slices.Clone(entry.Choices)
	for i, choice := range entry.Choices {
		entry.Choices[i] = worded(choice)
	}
	was, set := entry.Value, entry.Set
	entry.Set = func(typed string) {
		if typed != was {
			set(each(typed, func(word string) string { return valueOf(detail, word) }))
		}
	}
	return entry
}

func wordFor(detail view.Detail, value string) string {
	switch {
	case value == "1":
		return value + strings.TrimSuffix(detail.Suffix, "s")
	case value != "" && value == leadingNumber.FindString(value):
		return value + detail.Suffix
	}
	return cmp.Or(detail.Names[scenario.Fold(value)], value)
}

func valueOf(detail view.Detail, word string) string {
	for value, name := range detail.Names {
		if strings.EqualFold(name, word) {
			return value
		}
	}
	number := leadingNumber.FindString(word)
	after := strings.ReplaceAll(strings.TrimSpace(word[len(number):]), "-", "−")
	if number != "" && strings.HasPrefix(strings.TrimSpace(detail.Suffix), after) {
		return number
	}
	return word
}
