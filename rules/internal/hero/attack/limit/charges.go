package limit

import (
	"fmt"
	"slices"

	"knockback/rules/internal/form"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/words"
)

// charges limit an attack to so many uses between rests.
type charges struct{}

func (charges) read(_ *edition.Edition, _ *sheet.Sheet, keys *form.Form, a *sheet.Attack) {
	keys.Label("charges", form.Rare("Charges", ""))
	a.Charges = keys.Int("charges", 0, 0, sheet.Largest)
}

func (charges) check(c *fight.Character, a *sheet.Attack) error {
	if a.Charges > 0 && chargesLeft(c, a) <= 0 {
		return refuse.Cannot("%s has used all %s of %s.", c.Name, words.Plural(a.Charges, "charge"), a.Name)
	}
	return nil
}

func (charges) pay(c *fight.Character, a *sheet.Attack) {
	if a.Charges > 0 {
		c.Fired = append(slices.Clip(c.Fired), a.Name)
	}
}

func (charges) describe(a *sheet.Attack) string {
	if a.Charges == 0 {
		return ""
	}
	return words.Plural(a.Charges, "charge")
}

func (charges) remaining(c *fight.Character, a *sheet.Attack) string {
	if a.Charges == 0 {
		return ""
	}
	return fmt.Sprint(chargesLeft(c, a), " left")
}

func chargesLeft(c *fight.Character, a *sheet.Attack) int {
	left := a.Charges
	for _, name := range c.Fired {
		if name == a.Name {
			left--
		}
	}
	return left
}
