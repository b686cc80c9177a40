package hero

import (
	"fmt"

	"knockback/rules/internal/hero/line"
	"knockback/rules/internal/hero/picks"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/table"
	"knockback/rules/view"
)

// Catalogue lists the attacks, powers and traits.
func (f system) Catalogue() view.Catalogue { return picks.Catalogue(f.Unit()) }

// Lines words a character's attacks and powers as they are written, whatever has been drained.
func (f system) Lines(counter *table.Counter) map[string][]view.Line {
	c, lines := f.Of(counter), map[string][]view.Line{}
	for _, a := range c.Base.Attacks {
		worded := view.Line{Text: line.Attack(f.Fight, c, &a), Warning: misfit(c.Base, a.Name, a.Slot)}
		lines["attack"] = append(lines["attack"], worded)
	}
	for _, p := range c.Base.Powers {
		worded := view.Line{Text: line.Power(f.Fight, &p), Warning: misfit(c.Base, p.Name, p.Slot)}
		lines["power"] = append(lines["power"], worded)
	}
	return lines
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
