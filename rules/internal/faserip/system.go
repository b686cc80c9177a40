// Package faserip plays the FASERIP rules: ranks, the Universal Table, charges and slams.
// It is the table's way in: each command and question is handed to the package whose job it is.
package faserip

import (
	"fmt"
	"slices"

	"knockback/rules/internal/faserip/fight"
	"knockback/rules/internal/faserip/gm"
	"knockback/rules/internal/faserip/harm"
	"knockback/rules/internal/faserip/movement"
	"knockback/rules/internal/faserip/offer"
	"knockback/rules/internal/faserip/round"
	"knockback/rules/internal/faserip/sheet"
	"knockback/rules/internal/faserip/show"
	"knockback/rules/internal/faserip/tactics"
	"knockback/rules/internal/form"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/words"
	"knockback/rules/view"
)

// RuleSet gives the system.
func RuleSet() *table.RuleSet {
	return &table.RuleSet{
		Name: "faserip", Family: "FASERIP", Usages: verbs.Usages(), ReadMap: readMap, Labels: labels,
		Keys: slices.Concat(sheet.Abilities, []string{
			"armor", "force_field", "karma", "rank", "range", "area", "ground",
		}, sheet.Maneuvers),
		New: func(t *table.Table, houseRules *form.Form) table.System {
			return system{fight.New(t, printed().WithHouseRules(houseRules))}
		},
	}
}

// A system is a fight as the table knows it. The methods are those of table.System.
type system struct{ *fight.Fight }

func (f system) Clone(t *table.Table) table.System { return system{f.CopyOnto(t)} }

func (f system) Seat(c *table.Counter) { f.All = append(f.All, &fight.Character{Counter: c}) }

func (f system) Reseat() { f.Follow(f.Counters) }

func (f system) Record() table.Record { return table.RecordOf(&f.Timing) }

func (f system) Settle() { round.Settle(f.Fight) }

func (f system) Undermine(c *table.Counter) { harm.Fall(f.Fight, f.Of(c), true) }

func (f system) Gait(c *table.Counter, move *syntax.Command, fresh bool) (table.Gait, error) {
	return movement.GaitFor(f.Fight, c, move, fresh)
}

func (f system) Tactics() table.Tactics { return tactics.For(f.Fight) }

func (f system) Now() (turn, segment int) { return f.Round, 0 }

func (f system) Clock() view.Clock { return show.Clock(f.Fight) }

func (f system) Show(c *table.Counter, shown *view.Character) { show.Character(f.Fight, c, shown) }

func (f system) Actions(c *table.Counter) []view.Action { return offer.Actions(f.Fight, c) }

func (f system) Orders(c *table.Counter) []view.Order { return gm.Orders(c) }

func (f system) Title() string { return f.Book.Title }

func (f system) PhaseName() string { return "action" }

func (f system) Unit() view.Unit { return view.Inches }

func (f system) Describe(section int) (mark, summary string) {
	strength := f.Board.Section(section).Toughness
	return fmt.Sprint(strength), f.Board.Section(section).Stuff() + " · " + f.Written(strength)
}

func (f system) AtRange(cells int) string { return words.Plural(f.Areas(cells), "area") }

// SeatsIn is never asked, as FASERIP has no vehicles.
func (system) SeatsIn(*table.Counter) int { return 0 }

// Senses is never so: FASERIP's sheets have no senses.
func (system) Senses(*table.Counter) bool { return false }
