package limit

import (
	"fmt"

	"knockback/rules/internal/form"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/sheet"
)

// pooled is the limit of an attack that needs room in a pool, beside the powers that are on.
type pooled struct{}

func (pooled) read(e *edition.Edition, s *sheet.Sheet, keys *form.Form, a *sheet.Attack) {
	a.Slot = s.ReadSlot(keys, (effect.HalfPoints(e, a)+1)/2)
}

func (pooled) check(c *fight.Character, a *sheet.Attack) error {
	return c.CheckPool(c.On, a.Name, a.Slot)
}

func (pooled) pay(*fight.Character, *sheet.Attack) {}

func (pooled) remaining(*fight.Character, *sheet.Attack) string { return "" }

func (pooled) describe(a *sheet.Attack) string {
	if a.Pool == "" {
		return ""
	}
	return fmt.Sprint(a.Points, " points of ", a.Pool)
}
