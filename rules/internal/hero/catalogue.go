package hero

import (
	"cmp"
	"fmt"
	"slices"

	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/line"
	"knockback/rules/internal/hero/picks"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/table"
	"knockback/rules/view"
)

// Catalogue lists the attacks, powers and traits.
func (f system) Catalogue() view.Catalogue {
	catalogue := picks.Catalogue(f.Unit())
	// The edition that did away with figured characteristics did away with COM too.
	if basics := &catalogue.Basics[0]; !f.Defaults.Figured {
		basics.Details = slices.DeleteFunc(basics.Details, func(d view.Detail) bool { return d.Key == "com" })
	}
	return catalogue
}

// Lines words a character's attacks and powers as they are written, whatever has been drained.
func (f system) Lines(counter *table.Counter) map[string][]view.Line {
	c, lines := f.Of(counter), map[string][]view.Line{}
	for _, a := range c.Base.Attacks {
		warning := cmp.Or(misfit(c.Base, a.Name, a.Slot), f.underpriced(&a))
		worded := view.Line{Text: line.Attack(f.Fight, c, &a), Warning: warning}
		lines["attack"] = append(lines["attack"], worded)
	}
	for _, p := range c.Base.Powers {
		worded := view.Line{Text: line.Power(f.Fight, &p), Warning: misfit(c.Base, p.Name, p.Slot)}
		lines["power"] = append(lines["power"], worded)
	}
	return lines
}

// underpriced warns of a slot that has advantages, yet takes only its dice's points: it may be too big for its pool.
func (f system) underpriced(a *sheet.Attack) string {
	advantages := []bool{
		a.Area, a.Explosion, a.Fans(), a.Piercing, a.Penetrating, a.Autofire > 1, a.DoubleKnockback, a.DoesKnockback,
		a.DoesBody, a.AffectsDesolid, a.ExtraMultiplier > 0, a.NoRangeModifier, a.NoDefense,
	}
	if a.Pool == "" || a.Points != (effect.HalfPoints(f.Edition, a)+1)/2 || !slices.Contains(advantages, true) {
		return ""
	}
	return fmt.Sprintf("Its %d points count the dice alone. Its advantages cost more: set its Points and END.", a.Points)
}

// misfit says why a slot does not suit its multipower, if it does not.
func misfit(s *sheet.Sheet, name string, slot sheet.Slot) string {
	if slot.Pool != "" && slot.Points == 0 {
		return fmt.Sprintf("It takes none of the points of %s yet.", slot.Pool)
	}
	if err := s.CheckPool(nil, name, slot); err != nil {
		return err.Error()
	}
	return ""
}
