package mode

import (
	"knockback/game/internal/sight"
	"knockback/rules/grid"
)

// A span is a tool with two ends. The far one follows the pointer until it is settled.
type span struct {
	plainTool
	from, to sight.Spot
	settled  bool
}

func (t *span) anchor(at sight.Spot) {
	t.box.notices.Touch()
	t.from, t.to, t.settled = at, at, false
}

func (t *span) settle() { t.settled = true }

func (t *span) follow(at sight.Spot) {
	if !t.settled {
		t.to = at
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
		return Plan{Label: "leave the ruler at " + at.Cell.String(), instead: t.settle}, true
	}
	label := "measure from " + at.Cell.String() + ", or drag. Esc puts the ruler away"
	return Plan{Label: label, instead: func() { t.anchor(at) }}, true
}

func (t *ruler) beginDrag(at sight.Spot) bool {
	t.anchor(at)
	return true
}

// Measured is the ruler's line and what it reads. There are no lines while it is not laid down.
func (b *Toolbox) Measured() (from, to grid.Cell, lines []string) {
	if t, is := b.inUse.(*ruler); is && t.from.OnMap {
		return t.from.Cell, t.to.Cell, b.seat.Battle.Measure(t.from.Cell, t.to.Cell)
	}
	return from, to, nil
}
