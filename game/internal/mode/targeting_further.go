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
func (t *targeting) clicks(a view.Action) int {
	if _, wanted := t.bar.CellWanted(a); wanted {
		return t.bar.Targets(a) + 1
	}
	return t.bar.Targets(a)
}

// pickedFor lists the targets that an action has so far. It leaves a click, whatever has been set since.
func (t *targeting) pickedFor(a view.Action) []string {
	if aimed, _ := t.bar.Aimed(); aimed.ID != a.ID {
		return nil
	}
	return t.picked[:min(len(t.picked), t.clicks(a)-1)]
}

// cells are those of the targets that the aimed attack has so far.
func (t *targeting) cells() (cells []grid.Cell) {
	aimed, _ := t.bar.Aimed()
	for _, name := range t.pickedFor(aimed) {
		cells = append(cells, t.seat.Character(name).At)
	}
	return cells
}

// unpick takes back the last of them, and reports whether there was one.
func (t *targeting) unpick() bool {
	had := len(t.cells())
	t.picked = t.picked[:max(had-1, 0)]
	return had > 0
}

// furtherPlan is the next click of several, and false if that cannot be made at the spot.
func (t *targeting) furtherPlan(a view.Action, at sight.Spot) (Plan, bool) {
	picked, count := t.pickedFor(a), t.bar.Targets(a)
	choice, cellWanted := t.bar.CellWanted(a)
	if len(picked) == count {
		first := t.seat.Character(picked[0])
		aim := atAll(picked, command.Key{Name: choice.Cell, Value: t.throwTo(first, at).value()})
		plan := t.aimedPlan(a, sight.On(first), first.Name, aim)
		plan.Label = fmt.Sprintf("%s, and %s them towards %s", plan.Label, choice.Label, at.Cell)
		return plan, true
	}
	if !t.mayTarget(a, at.Who) {
		return Plan{}, false
	}
	// Attacks that have no target yet are shown as more at this one, so that the chances are the true ones.
	all := slices.Concat(picked, slices.Repeat([]string{at.Who}, count-len(picked)))
	plan := t.aimedPlan(a, at, at.Who, atAll(all))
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
		plan = plan.with(alone)
		plan.Preview = t.seat.Try(alone)
		plan.Label = fmt.Sprintf("pick %s, and then where to %s them", at.Who, choice.Label)
	default:
		plan.Label = fmt.Sprintf("take %s as target %d of %d", at.Who, next, count)
	}
	if plan.Preview.Refusal != "" && !plan.Preview.Code.Liftable() {
		return plan, true
	}
	return Instead(plan, func() {
		if aimed, _ := t.bar.Aimed(); aimed.ID != a.ID {
			t.bar.Pick(a)
		}
		t.picked = append(slices.Clone(picked), at.Who)
	}), true
}

func atAll(names []string, keys ...command.Key) bar.Aim {
	for _, name := range names[1:] {
		keys = append(keys, command.Key{Name: "also", Value: command.Name(name)})
	}
	return bar.At(command.Name(names[0]), keys...)
}
