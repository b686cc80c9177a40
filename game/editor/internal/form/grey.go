package form

import (
	"knockback/game/internal/node"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// An arrangement lays a table out as entries, which give their changes to set.
type arrangement func(table scenario.Node, set setter) []Group

// foresee shows in the empty boxes of a table's groups what will apply
// once what is being typed in one of them is handed over.
func foresee(groups []Group, arrange arrangement, table scenario.Node, id, typed string) {
	for _, entry := range entriesIn(arrange(table, func(edited scenario.Node) { table = edited })) {
		if entry.ID == id {
			entry.Set(typed)
		}
	}
	usual := map[string]string{}
	for _, entry := range entriesIn(arrange(table, nil)) {
		usual[entry.ID] = entry.Shown()
	}
	for _, entry := range entriesIn(groups) {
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
	shown, _ := FieldOf(fields, "material")
	if shown.Usual == "" || node.Text(before, "material") != "" {
		return set
	}
	return func(after scenario.Node) {
		now, _ := FieldOf(f.scene.Battle().Fields(after, path...), "material")
		if node.Text(after, "material") == "" && now.Usual == "" {
			after = after.With("material", scenario.NewWord(shown.Usual))
		}
		set(after)
	}
}
