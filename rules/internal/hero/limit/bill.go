package limit

import (
	"fmt"
	"slices"
	"strings"

	"knockback/rules/event"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/wound"
	"knockback/rules/internal/table"
)

// A Bill is all that one command costs: its uses, and the END of any STR and pushing.
type Bill struct {
	Uses   []Use
	Effort event.Terms
}

// Check refuses uses that are forbidden alone, or that together overdraw a reserve or a pool.
func (b Bill) Check(c *fight.Character) error {
	for i, u := range b.Uses {
		together := u.Slot
		for _, earlier := range b.Uses[:i] {
			if earlier.Reserve == u.Reserve {
				u.END += earlier.END
			}
			if u.Pool != "" && earlier.Pool == u.Pool {
				together.Points += earlier.Points
			}
		}
		if err := Check(c, u); err != nil {
			return err
		}
		if together == u.Slot {
			continue
		}
		if err := c.CheckPool(c.On, b.Uses[0].Name+" with "+u.Name, together); err != nil {
			return err
		}
	}
	return nil
}

// END is what comes from the character, and not from a reserve.
func (b Bill) END() (terms event.Terms) {
	for _, u := range b.Uses {
		terms = terms.AddIf(u.Reserve == "", u.END, "for "+u.Name)
	}
	return append(terms, b.Effort...)
}

// String is "6 END", with whatever reserves pay.
func (b Bill) String() string {
	var parts []string
	for _, u := range b.Uses {
		if u.Reserve != "" && u.END > 0 {
			parts = append(parts, fmt.Sprintf("%d from %s", u.END, u.Reserve))
		}
	}
	if own := b.END().Total(); own > 0 || len(parts) == 0 {
		parts = slices.Insert(parts, 0, fmt.Sprint(own, " END"))
	}
	return strings.Join(parts, ", ")
}

// Pay spends it all, and gives that rule for the END.
func (b Bill) Pay(f *fight.Fight, c *fight.Character, rule string) {
	for _, u := range b.Uses {
		for _, l := range limits {
			if l.pay != nil {
				l.pay(f, c, u)
			}
		}
	}
	wound.Spend(f, c, b.END(), rule)
}

// Preview warns of what paying would bring.
func (b Bill) Preview(f *fight.Fight, p *table.Foresight, c *fight.Character) {
	wound.PreviewBurn(f, p, c, b.END().Total())
	for _, u := range b.Uses {
		if u.Note != "" {
			p.Note(table.ActorsSheet, u.Name+": "+u.Note)
		}
		if u.Concentration != "" {
			p.Note(table.ActorsSheet, fmt.Sprintf("Leaves %s DCV until the next phase", u.Concentration))
		}
	}
}
