package turn

import (
	"knockback/rules/internal/board"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/faserip/feat"
	"knockback/rules/internal/faserip/fight"
	"knockback/rules/internal/faserip/universal"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/sight"
)

// SearchRule says what a search does.
const SearchRule = "An Intuition FEAT, in place of an attack. " +
	"It reveals the hidden enemies in sight: within 2 areas on green, 5 on yellow, and all on red."

// Search rolls once, whether or not anyone is there, so that a failure gives nothing away.
func Search(f *fight.Fight, cmd *syntax.Command) error {
	c := f.Who(cmd)
	if err := refuse.First(CheckActs(f, c), CheckTime(f, c, "Searching")); err != nil {
		return err
	}
	defer f.Finish(c)
	Begin(f, c)
	if !c.Able() || f.Trying() {
		return nil
	}
	ft := feat.Feat{Name: dice.PlainRoll, Kind: "intuition", Purpose: "to search", Results: universal.PlainResults}
	areas := [...]int{-1, 2, 5, board.Unlimited}[feat.Attempt(f, c, feat.Deed(f.Book, c, "intuition", ft))]
	f.Because(SearchRule)
	sight.Spy(f.Table, c.Counter, func(other *table.Counter) bool {
		return f.Areas(f.Apart(c.Counter, other)) <= areas
	})
	return nil
}
