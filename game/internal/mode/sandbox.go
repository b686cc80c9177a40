package mode

import (
	"cmp"
	"math"

	"knockback/game/internal/sight"
	"knockback/game/internal/verb"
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
	// rise is 1 or −1 for a knockback straight up or down.
	rise int
}

func (t *sandbox) kind() Tool { return Sandbox }

func (t *sandbox) Hint() string {
	if t.rise != 0 {
		return "Click the map, or press Enter, to " + t.pending().Label + "."
	}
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
	if !t.settled && t.rise == 0 && plan.Command != "" {
		plan.Label, plan.instead = "aim it this way; the wheel sets the distance", t.settle
	}
	return plan, true
}

func (t *sandbox) beginDrag(at sight.Spot) bool {
	if at.Who == "" {
		return false
	}
	if c := t.box.seat.Character(at.Who); !sight.Covers(c, at.Cell) {
		at = sight.On(c)
	}
	t.anchor(at)
	t.cells, t.rise = 0, 0
	return true
}

func (t *sandbox) distance() int {
	switch {
	case t.rise != 0:
		return t.cells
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
	way, words := t.way()
	order := command.New(verb.Knockback, t.from.Who, command.Number(cells)).WithKeys(way)
	label := "knock " + t.from.Who + " " + words + " " + seen.Table.Unit.Length(cells) + "; the wheel sets the distance"
	plan := Trying(seen, label, order, t.from)
	if forecast := plan.Preview.Forecast; forecast != nil {
		certain := *forecast
		certain.Needs = ""
		plan.Preview.Forecast = &certain
	}
	return plan
}

func (t *sandbox) way() (key command.Key, words string) {
	if t.rise != 0 {
		words = map[int]string{1: "up", -1: "down"}[t.rise]
		return command.Key{Name: "toward", Value: command.Word(words)}, words
	}
	// A large body is hurled from its middle, wherever it was taken hold of.
	g, from := t.box.seat.Table.Map.Grid, t.box.seat.Character(t.from.Who).At
	if from == t.to.Cell {
		onward, _ := g.Toward(t.from.Cell, from)
		return wayOf(g, from, g.Step(from, onward)), "back"
	}
	return wayOf(g, from, t.to.Cell), "back"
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

// usualRise is the distance of a knockback up or down, until it is set: enough to break most floors.
const usualRise = 10

// KnockbackWay is the sandbox's rise, which can be set once someone is in it.
func (b *Toolbox) KnockbackWay() (rise int, settable bool) {
	if t, is := b.inUse.(*sandbox); is {
		return t.rise, t.from.OnMap
	}
	return 0, false
}

// SetKnockbackWay turns the sandbox's knockback up for 1, down for −1, or level for 0.
func (b *Toolbox) SetKnockbackWay(rise int) {
	t, is := b.inUse.(*sandbox)
	if !is || !t.from.OnMap {
		return
	}
	b.notices.Touch()
	t.rise, t.settled = cmp.Compare(rise, 0), false
	if t.rise != 0 {
		t.cells = cmp.Or(t.cells, usualRise)
	}
}
