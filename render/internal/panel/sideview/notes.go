package sideview

import (
	"cmp"
	"slices"

	"knockback/rules/grid"
	"knockback/rules/view"
)

// mostNotes keeps the panel small. The map marks every floor and landing.
const mostNotes = 4

// A note is a line under the picture: something that may happen, and its chance.
type note struct {
	words  string
	chance float64
	fall   bool
}

// notesOn lists what may break, in the order in which it is met, and then the falls.
func notesOn(table *view.Table, forecast *view.Forecast) []note {
	falls := fallNotes(table, forecast)
	var breaks []note
	for _, risk := range forecast.Walls {
		section := table.Map.Sections[risk.Section]
		words := section.Wall + " breaks"
		if section.Floor {
			words = section.Wall + " at " + table.Unit.Length(section.Base) + " breaks"
		}
		if i := slices.IndexFunc(breaks, func(n note) bool { return n.words == words }); i >= 0 {
			breaks[i].chance = max(breaks[i].chance, risk.Broken)
		} else {
			breaks = append(breaks, note{words: words, chance: risk.Broken})
		}
	}
	falls = falls[:min(len(falls), max(mostNotes-len(breaks), 1))]
	return append(breaks[:min(len(breaks), mostNotes-len(falls))], falls...)
}

// fallNotes adds up the falls that read alike, and puts the likeliest first.
func fallNotes(table *view.Table, forecast *view.Forecast) (notes []note) {
	for _, fall := range forecast.Falls {
		words := "Then falls " + table.Unit.Length(fall.Cells)
		if fall.Dice != "" {
			words += ": " + fall.Dice
		}
		i := slices.IndexFunc(notes, func(n note) bool { return n.words == words })
		if i < 0 {
			i, notes = len(notes), append(notes, note{words: words, fall: true})
		}
		notes[i].chance += chanceOf(forecast, fall.From)
	}
	slices.SortStableFunc(notes, func(a, b note) int { return cmp.Compare(b.chance, a.chance) })
	return notes
}

func chanceOf(forecast *view.Forecast, p grid.Place) float64 {
	for _, landing := range forecast.Landings {
		if landing.Cell == p.Cell && landing.Altitude == p.Altitude {
			return landing.Chance
		}
	}
	return 0
}
