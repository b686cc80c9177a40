package form

import (
	"cmp"
	"slices"

	"knockback/game/editor/internal/draft"
	"knockback/game/internal/node"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// strayTraits are the keys that the rules read of a character, and that the catalogue has no word for.
func (b *boxes) strayTraits() (traits []view.Pick) {
	known := slices.Concat(b.catalogue.Basics, b.catalogue.Picks)
	for _, field := range b.fieldsOf(draft.Ability{Table: b.form.table}) {
		elsewhere := field.Heading == view.IdentityHeading || field.Key == "notes" || field.Key == skippedID ||
			isBotOrder(field.Key)
		has := func(p view.Pick) bool { return p.List == field.Key || p.List == "" && draft.Covers(p, field.Key) }
		if elsewhere || slices.Contains(b.form.hidden, field.Key) || slices.ContainsFunc(known, has) {
			continue
		}
		trait := strayPick(field)
		if field.Holds == view.Tables {
			trait.List, trait.Starts = field.Key, scenario.Node{}
			trait.Details = []view.Detail{{Field: view.Field{Key: "name"}}}
		}
		traits = append(traits, trait)
	}
	return traits
}

// strayTags are the keys that an ability has, or might have, and that its pick has no word for.
func (b *boxes) strayTags(a draft.Ability, fields []view.Field) (tags []view.Pick) {
	for _, field := range fields {
		_, given := a.Table.Get(field.Key)
		anothers := func(p view.Pick) bool { return p.List == a.Pick.List && draft.Covers(p, field.Key) }
		offered := given || !slices.ContainsFunc(b.catalogue.Picks, anothers)
		if a.Pick.List != "" && offered && !draft.Covers(a.Pick, field.Key) {
			tags = append(tags, strayPick(field))
		}
	}
	return tags
}

func strayPick(field view.Field) view.Pick {
	start := field.Usual
	switch {
	case field.Holds == view.Switch && field.Usual == "true":
		start = "false"
	case field.Holds == view.Switch:
		start = "true"
	case len(field.Choices) > 0:
		start = cmp.Or(start, field.Choices[0])
	}
	return view.Pick{
		Name: cmp.Or(field.Label, field.Key), Help: field.Help, Shelf: "Other", Rare: true,
		Starts: node.TableOf(field.Key, start), Details: []view.Detail{{Field: field}},
	}
}
