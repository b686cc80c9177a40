package mode

import (
	"knockback/game/internal/sight"
	"knockback/rules/grid"
)

// A span is a tool with two ends. The far one follows the pointer until it is settled.
type span struct {
	plainTool
	from, to sight.Spot
	// start and end are their places, as the storeys in view then were.
	start, end grid.Place
	settled    bool
}

func (t *span) anchor(at sight.Spot) {
	t.box.notices.Touch()
	t.from, t.to, t.settled = at, at, false
	t.start, t.end = t.box.seat.Place(at), t.box.seat.Place(at)
}

func (t *span) settle() { t.settled = true }

func (t *span) follow(at sight.Spot) {
	if !t.settled {
		t.to, t.end = at, t.box.seat.Place(at)
	}
}

func (t *span) endDrag(sight.Spot) { t.settled = t.to.Cell != t.from.Cell }

// A ruler measures between two cells.
type ruler struct{ span }

func (t *ruler) kind() Tool   { return Ruler }
func (t *ruler) Hint() string { return "Drag between two cells to measure. Esc puts the ruler away." }

func (t *ruler) Plan(at sight.Spot) (Plan, bool) {
	switch {
	case !at.OnMap:
		return Plan{}, true
	case t.from.OnMap && !t.settled:
		return Plan{Label: "leave the ruler at " + t.name(at), instead: t.settle}, true
	}
	label := "measure from " + t.name(at) + ", or drag. Esc puts the ruler away"
	return Plan{Label: label, instead: func() { t.anchor(at) }}, true
}

func (t *ruler) name(at sight.Spot) string {
	if seat := t.box.seat; seat.Building.Storeyed() {
		return seat.Where(seat.Place(at))
	}
	return at.Cell.String()
}

func (t *ruler) beginDrag(at sight.Spot) bool {
	t.anchor(at)
	return true
}

// Measured is the ruler's line and what it reads. There are no lines while it is not laid down.
func (b *Toolbox) Measured() (from, to grid.Cell, lines []string) {
	switch t, is := b.inUse.(*ruler); {
	case !is || !t.from.OnMap:
		return from, to, nil
	case b.seat.Building.Storeyed():
		return t.start.Cell, t.end.Cell, b.seat.Battle.MeasurePlaces(t.start, t.end)
	default:
		return t.from.Cell, t.to.Cell, b.seat.Battle.Measure(t.from.Cell, t.to.Cell)
	}
}
