// Package picks is HERO's catalogue: the attacks, powers and traits that a GM picks from, and their tags.
package picks

import (
	_ "embed"
	"slices"

	"knockback/rules/internal/catalogue"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/view"
)

var (
	//go:embed details.toml
	details string
	//go:embed picks.toml
	picks string
	//go:embed tags.toml
	tags string
)

// Catalogue gives the picks, with their distances in an edition's unit.
func Catalogue(unit view.Unit) view.Catalogue {
	file := catalogue.Read(details + picks + tags)
	for _, pick := range slices.Concat(file.Basics, file.Picks) {
		for _, key := range pick.Details {
			if pick.List == "" && slices.Contains(sheet.FigureKeys, key) {
				offerToAdd(file, key)
			}
		}
	}
	return file.In(unit)
}

// offerToAdd makes the tag by which a power adds to one of the character's figures.
func offerToAdd(file *catalogue.File, figure string) {
	own, key := file.Details[figure], "adds."+figure
	added := catalogue.Detail{Label: "Adds", Holds: view.Number, Pad: "added", Suffix: own.Suffix, Width: 2}
	start := int64(5)
	switch {
	case figure == "span" || figure == "tall":
		added.Holds, added.Pad, start = view.Distance, "growth", 2
	case own.Holds == view.Distance:
		added.Holds, added.Rate, added.Pad = view.Distance, sheet.IsDistance(figure), "far"
	case own.Holds == view.OneOf:
		added.Holds, added.Choices, added.Pad, start = view.OneOf, own.Choices, "", 25
	case own.Pad == "mass":
		added.Pad, start = own.Pad, sheet.UsualMass
	case slices.Contains([]string{"speed", "small", "few", "modifier"}, own.Pad):
		start = 1
	}
	if own.Suffix == "−" { // What is added to a roll is no roll itself.
		added.Suffix = ""
	}
	file.Details[key] = added
	file.Tags = append(file.Tags, catalogue.Pick{
		Name: own.Label, Help: "Added to the character’s own while it is on.", Shelf: "Adds to",
		Lists: []string{"power"}, Sort: "adds", Details: []string{key}, Starts: map[string]any{key: start},
	})
}
