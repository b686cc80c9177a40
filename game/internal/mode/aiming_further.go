package mode

import (
	"fmt"
	"slices"

	"knockback/game/internal/bar"
	"knockback/game/internal/sight"
	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// Some attacks take more than one click: a Multiple Attack one for each target, and a grab
// that throws one more for the cell. The last click gives the order.

// clicks is how many aim an action, as its options are set.
func (m *Aiming) clicks(a view.Action) int {
	if _, wanted := m.bar.CellWanted(a); wanted {
		return m.bar.Targets(a) + 1
	}
	return m.bar.Targets(a)
}

// pickedFor lists the targets that an action has so far. It leaves a click, whatever has been set since.
func (m *Aiming) pickedFor(a view.Action) []string {
	if aimed, _ := m.bar.Aimed(); aimed.ID != a.ID {
		return nil
	}
	return m.picked[:min(len(m.picked), m.clicks(a)-1)]
}

// Picked are the cells of the targets that the aimed attack has so far.
func (m *Aiming) Picked() (cells []grid.Cell) {
	aimed, _ := m.bar.Aimed()
	for _, name := range m.pickedFor(aimed) {
		cells = append(cells, m.seat.Character(name).At)
	}
	return cells
}

// unpick takes back the last of them, and reports whether there was one.
func (m *Aiming) unpick() bool {
	had := len(m.Picked())
	m.picked = m.picked[:max(had-1, 0)]
	return had > 0
}

// furtherPlan is the next click of several, and false if that cannot be made at the spot.
func (m *Aiming) furtherPlan(a view.Action, at sight.Spot) (Plan, bool) {
	picked, count := m.pickedFor(a), m.bar.Targets(a)
	choice, cellWanted := m.bar.CellWanted(a)
	if len(picked) == count {
		first := m.seat.Character(picked[0])
		aim := atAll(picked, command.Key{Name: choice.Cell, Value: m.throwTo(first, at).value()})
		plan := m.aimedPlan(a, sight.On(first), first.Name, aim)
		plan.Label = fmt.Sprintf("%s, and %s them towards %s", plan.Label, choice.Label, at.Cell)
		return plan, true
	}
	if !m.mayTarget(a, at.Who) {
		return Plan{}, false
	}
	// Attacks that have no target yet are shown as more at this one, so that the chances are the true ones.
	all := slices.Concat(picked, slices.Repeat([]string{at.Who}, count-len(picked)))
	plan := m.aimedPlan(a, at, at.Who, atAll(all))
	switch next := len(picked) + 1; {
	case next == count && !cellWanted:
		plan.Label = fmt.Sprintf("take %s as target %d of %d, and attack", at.Who, next, count)
		return plan, true
	case next == count:
		// Where they will be thrown is not known yet, so the grab is shown alone.
		keys := slices.DeleteFunc(slices.Clone(plan.order.Keys), func(key command.Key) bool {
			return key.Value.String() == choice.Value
		})
		alone := plan.order
		alone.Keys = keys
		plan.Preview = m.seat.Try(alone)
		plan.Label = fmt.Sprintf("pick %s, and then where to %s them", at.Who, choice.Label)
	default:
		plan.Label = fmt.Sprintf("take %s as target %d of %d", at.Who, next, count)
	}
	if plan.Preview.Refusal != "" && !plan.Preview.Code.Liftable() {
		return plan, true
	}
	return Instead(plan, func() {
		if aimed, _ := m.bar.Aimed(); aimed.ID != a.ID {
			m.bar.Pick(a)
		}
		m.picked = append(slices.Clone(picked), at.Who)
	}), true
}

func atAll(names []string, keys ...command.Key) bar.Aim {
	for _, name := range names[1:] {
		keys = append(keys, command.Key{Name: "also", Value: command.Name(name)})
	}
	return bar.At(command.Name(names[0]), keys...)
}

// furtherHint asks for the next click of several.
func (m *Aiming) furtherHint(a view.Action) string {
	picked, count := m.pickedFor(a), m.bar.Targets(a)
	if choice, _ := m.bar.CellWanted(a); len(picked) == count {
		return fmt.Sprintf("Click the cell to %s %s towards. Esc goes back.", choice.Label, picked[0])
	}
	return fmt.Sprintf("Click target %d of %d for %s. Esc goes back.", len(picked)+1, count, a.Label)
}
