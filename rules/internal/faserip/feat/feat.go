// Package feat makes the d100 roll on a column, with its shifts and Karma, and gives its odds.
package feat

import (
	"slices"

	"knockback/rules/event"
	"knockback/rules/internal/faserip/book"
	"knockback/rules/internal/faserip/fight"
	"knockback/rules/internal/faserip/universal"
	"knockback/rules/internal/table"
)

// A Feat is one d100 to be rolled on a column.
type Feat struct {
	// Name is how it is typed, and Kind how it is reported. Purpose reads "to dodge".
	Name, Kind, Purpose string
	// Column is that of an ability, after the shifts.
	Column  *universal.Rank
	Shifts  event.Terms
	Results universal.Results
	Karma   int
	// Other is anyone whom the purpose names.
	Other *table.Counter
	// Seen is how each colour ends the sentence for onlookers, if they can see the outcome.
	Seen [4]string
	// forced says that it is made or not by whether a blow got past the armour.
	forced bool
}

// Chance is that of any of those results.
func (ft *Feat) Chance(wanted ...universal.Result) (chance float64) {
	for c, odds := range ft.Column.Chances(ft.Karma) {
		if slices.Contains(wanted, ft.Results[c]) {
			chance += odds
		}
	}
	return chance
}

// Deed gives a feat the column for something that a character does, which a partial hold hampers.
func Deed(b *book.Book, c *fight.Character, ability string, ft Feat) Feat {
	ft.Shifts = ft.Shifts.AddIf(c.Is(table.Grabbed) && !c.Hold.Full, b.Shifts.PartialHold, "partial hold")
	ft.Column = b.Column(fight.Number(b, c, ability), ft.Shifts.Total())
	return ft
}
