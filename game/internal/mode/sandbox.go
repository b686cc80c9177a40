package mode

import (
	"math"

	"knockback/game/internal/sight"
	"knockback/rules/command"
	"knockback/rules/grid"
)

// longestKnockback is as far as the rules will hurl anyone.
const longestKnockback = 500

// A sandbox tries out knockback on anyone.
type sandbox struct {
	span
	// cells is the knockback. At 0 it is as far as the pointer.
	cells int
}

func (t *sandbox) kind() Tool { return Sandbox }

func (t *sandbox) Hint() string {
	if t.from.OnMap {
		return "Point the way that " + t.from.Who + " is to go. Esc cancels."
	}
	return "Drag from a counter, the way that it is to be knocked back. Esc cancels."
}

func (t *sandbox) Plan(at sight.Spot) (Plan, bool) {
	if !t.from.OnMap && at.OnMap && at.Who != "" {
		return Plan{Label: "try knockback on " + at.Who, instead: func() { t.beginDrag(at) }}, true
	}
	plan := t.pending()
	if !t.settled && plan.Command != "" {
		plan.Label, plan.instead = "aim it this way; the wheel sets the distance", t.settle
	}
	return plan, true
}

func (t *sandbox) beginDrag(at sight.Spot) bool {
	if at.Who == "" {
		return false
	}
	t.anchor(at)
	t.cells = 0
	return true
}

func (t *sandbox) distance() int {
	switch {
	case !t.from.OnMap || t.from.Cell == t.to.Cell:
		return 0
	case t.cells > 0:
		return t.cells
	}
	return min(t.box.seat.Table.Map.Grid.Distance(t.from.Cell, t.to.Cell), longestKnockback)
}

func (t *sandbox) pending() Plan {
	seen, cells := t.box.seat.Sight, t.distance()
	if cells == 0 {
		return Plan{}
	}
	way := wayOf(seen.Table.Map.Grid, t.from.Cell, t.to.Cell)
	order := command.New("gm knockback", t.from.Who, command.Number(cells)).WithKeys(way)
	label := "knock " + t.from.Who + " back " + seen.Table.Unit.Length(cells) + "; the wheel sets the distance"
	plan := Trying(seen, label, order, t.from)
	if forecast := plan.Preview.Forecast; forecast != nil {
		certain := *forecast
		certain.Needs = ""
		plan.Preview.Forecast = &certain
	}
	return plan
}

// wayOf gives the direction from one cell to another, as a heading or as a cell
// behind, whichever is truest. At the map's edge there may be no cell behind.
func wayOf(g grid.Grid, from, to grid.Cell) (way command.Key) {
	const furthestBehind = 8
	angle := func(a, b grid.Cell) float64 {
		return math.Atan2(g.Centre(b).Y-g.Centre(a).Y, g.Centre(b).X-g.Centre(a).X)
	}
	best := -1.0
	offer := func(key command.Key, a, b grid.Cell) {
		if likeness := math.Cos(angle(a, b) - angle(from, to)); likeness > best+1e-9 {
			way, best = key, likeness
		}
	}
	for _, heading := range g.Headings() {
		offer(command.Key{Name: "toward", Value: command.Word(heading.String())}, from, g.Step(from, heading))
	}
	for _, behind := range g.Within(from, furthestBehind) {
		if behind != from && g.Contains(behind) {
			offer(command.Key{Name: "from", Value: command.Cells(behind)}, behind, from)
		}
	}
	return way
}

// Knockback is the sandbox's distance in cells, or 0 while it has none.
func (b *Toolbox) Knockback() int {
	if t, is := b.inUse.(*sandbox); is {
		return t.distance()
	}
	return 0
}

// AddKnockback makes the sandbox's knockback longer, or shorter.
func (b *Toolbox) AddKnockback(cells int) {
	if t, is := b.inUse.(*sandbox); is && t.distance() > 0 {
		b.notices.Touch()
		t.cells = min(max(t.distance()+cells, 1), longestKnockback)
	}
}
