package hero

import (
	"fmt"

	"knockback/rules/internal/form"
)

// pooled is the limit of an attack that needs room in a pool, beside the powers that are on.
type pooled struct{}

func (pooled) read(e *Edition, s *Sheet, keys *form.Form, a *Attack) {
	a.Slot = s.readSlot(keys, (halfPoints(e, a)+1)/2)
}

func (pooled) check(c *Character, a *Attack) error  { return c.checkPool(c.On, a.Name, a.Slot) }
func (pooled) pay(*Character, *Attack)              {}
func (pooled) remaining(*Character, *Attack) string { return "" }

func (pooled) describe(a *Attack) string {
	if a.Pool == "" {
		return ""
	}
	return fmt.Sprint(a.Points, " points of ", a.Pool)
}
