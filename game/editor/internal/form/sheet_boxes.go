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

// The boxes of a sheet lay a character's keys out as entries, in the words of the rules' catalogue.
type boxes struct {
	form *Form
	// who is the character's name in the battle.
	who       string
	catalogue view.Catalogue
	// forPlayers leaves out what is the GM's: the orders, and others' attacks.
	forPlayers bool
}

func newBoxes(f *Form, who string) *boxes {
	b := &boxes{form: f, who: who, catalogue: f.scene.Battle().Catalogue()}
	b.catalogue.Picks = slices.Concat(b.catalogue.Picks, b.strayTraits())
	return b
}

func (b *boxes) draft() draft.Sheet { return draft.Sheet{Table: b.form.table, Catalogue: &b.catalogue} }

func entryID(a draft.Ability, key string) string {
	path := strings.ReplaceAll(key, ".", "/")
	if a.Pick.List == "" {
		return "form/" + path
	}
	return "form/" + a.ID() + "/" + path
}

// faulty reports whether a problem lies in the table of an ability of a list.
func (b *boxes) faulty(a draft.Ability) bool {
	if a.Pick.Slot != "" {
		return b.form.faulty("form/" + a.Pick.List + "/" + scenario.Fold(a.Name()))
	}
	return a.Pick.List != "" && b.form.faulty("form/"+a.ID())
}

// entries gives the boxes for a detail, which is one but for a table of amounts.
func (b *boxes) entries(a draft.Ability, detail view.Detail, fields []view.Field, set setter) []Entry {
	field := b.fieldFor(a, detail, fields)
	// The entry works on a table of that one key, which has no dot and no twin to mind.
	alone := scenario.NewTable()
	if value, given := draft.Get(a.Table, detail.Key); given {
		alone = alone.With(field.Key, value)
	}
	entries := b.form.entriesOf(field, alone, entryID(a, detail.Key), func(edited scenario.Node) {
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
			entry.Faulty = b.faulty(a)
		}
		entry.Rare, entry.Pad = false, len(entry.Choices) > 0
		entries[i] = inWords(entry, detail)
	}
	if detail.Key == statKey && set != nil {
		return append(entries, b.attackEntries(a, entries[0])...)
	}
	return entries
}

// statKey lists what a drain or an aid works on: figures, or anyone's attacks by name.
const statKey = "stat"

// attackEntries gives a box from which to put an attack in that list, if there are any. The players are offered
// only the character's own, since the others may be secret.
func (b *boxes) attackEntries(a draft.Ability, list Entry) []Entry {
	names := b.draft().Names("attack", a)
	for _, other := range b.form.scene.Table().Characters {
		if sheet, _ := b.form.scene.Battle().Sheet(other.Name); other.Name != b.who && !b.forPlayers {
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
func (b *boxes) fieldFor(a draft.Ability, detail view.Detail, fields []view.Field) view.Field {
	field := detail.Field
	read, _ := FieldOf(fields, field.Key)
	field.Label, field.Help = cmp.Or(field.Label, read.Label), cmp.Or(field.Help, read.Help)
	field.Usual, field.Blank = cmp.Or(field.Usual, read.Usual), cmp.Or(field.Blank, read.Blank)
	field.Holds, field.Unit = cmp.Or(field.Holds, read.Holds, view.Text), cmp.Or(field.Unit, read.Unit)
	switch {
	case detail.Among != "":
		field.Choices = slices.Concat(b.draft().Names(detail.Among, a), field.Choices)
		if field.Holds != view.List {
			field.Holds = view.OneOf
		}
	case len(field.Choices) == 0:
		field.Choices = read.Choices
	}
	return field
}

// identityWidths make room on a sheet's first rows.
var identityWidths = map[string]int{
	"name": 3, "side": 2, "color": 1, "emblem": 2, "player": 2, "portrait": 2, "altitude": 2, "hidden": 1, "facing": 1,
}

// basics lays out who a character is, the figures that everyone has, and their notes.
func (b *boxes) basics(table scenario.Node, set setter) []Group {
	self, fields := draft.Ability{Table: table}, b.form.fieldsOf(table, scenario.NewTable(), b.form.path)
	identity, notes := Group{ID: "identity"}, Group{ID: "notes"}
	for _, field := range fields {
		switch {
		case slices.Contains(b.form.hidden, field.Key):
		case field.Heading == view.IdentityHeading:
			field.Width = identityWidths[field.Key]
			identity.Entries = append(identity.Entries, b.entries(self, view.Detail{Field: field}, nil, set)...)
		case field.Key == "notes":
			notes.Entries = b.form.entriesOf(field, table, entryID(self, field.Key), set)
		}
	}
	groups := []Group{identity}
	for _, basic := range b.catalogue.Basics {
		group := b.group(self, basic, fields, set)
		group.Title = basic.Name
		groups = append(groups, group)
	}
	return append(groups, notes)
}

func (b *boxes) group(a draft.Ability, pick view.Pick, fields []view.Field, set setter) Group {
	group := Group{ID: a.ID() + "/" + pick.Name}
	for _, detail := range pick.Details {
		group.Entries = append(group.Entries, b.entries(a, detail, fields, set)...)
	}
	return group
}

func (b *boxes) fieldsOf(a draft.Ability) []view.Field {
	if a.Pick.List == "" {
		return b.form.fieldsOf(a.Table, scenario.NewTable(), b.form.path)
	}
	if a.Pick.Slot != "" {
		return nil
	}
	return b.form.fieldsOf(a.Table, b.form.table, append(slices.Clone(b.form.path), a.Pick.List))
}

// says words a detail's value, if it has one.
func (b *boxes) says(a draft.Ability, detail view.Detail) (parts []string) {
	value, _ := draft.Get(a.Table, detail.Key)
	if detail.Key == "name" || !draft.Counts(value) {
		return nil
	}
	says := cmp.Or(detail.Says, detail.Label+" {}")
	if detail.Holds == view.OneTable {
		for _, amount := range value.Items {
			parts = append(parts, strings.NewReplacer("{}", amount.Text, "{of}", amount.Key).Replace(says))
		}
		return parts
	}
	shown := b.entries(a, detail, nil, nil)[0].Shown()
	return []string{strings.ReplaceAll(says, "{}", shown)}
}
