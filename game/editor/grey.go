package editor

import (
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// foresee shows in the form's empty boxes what will apply once what is being typed in one of them is handed over.
func (f *Form) foresee(id, typed string) {
	table := f.table
	drafting := func(draft scenario.Node) { table = draft }
	for _, entry := range entriesIn(f.groupsOf(f.table, scenario.NewTable(), f.path, "form", drafting)) {
		if entry.ID == id {
			entry.Set(typed)
		}
	}
	usual := map[string]string{}
	for _, entry := range entriesIn(f.groupsOf(table, scenario.NewTable(), f.path, "form", nil)) {
		usual[entry.ID] = entry.Shown()
	}
	for _, entry := range entriesIn(f.Groups()) {
		if shown, found := usual[entry.ID]; found && entry.ID != id && entry.Value == "" {
			entry.Usual = shown
		}
	}
}

func entriesIn(groups []Group) (entries []*Entry) {
	for _, group := range groups {
		for i := range group.Entries {
			entries = append(entries, &group.Entries[i])
		}
	}
	return entries
}

// keepingMaterial writes a wall's usual material down as soon as its toughness is typed.
// In a file, a toughness alone means no material, and so none of the figures that the form has shown.
func (f *Form) keepingMaterial(fields []view.Field, before scenario.Node, path []string, set setter) setter {
	shown, _ := fieldOf(fields, "material")
	if shown.Usual == "" || text(before, "material") != "" {
		return set
	}
	return func(after scenario.Node) {
		now, _ := fieldOf(f.editor.game.Battle().Fields(after, path...), "material")
		if text(after, "material") == "" && now.Usual == "" {
			after = after.With("material", scenario.NewWord(shown.Usual))
		}
		set(after)
	}
}
