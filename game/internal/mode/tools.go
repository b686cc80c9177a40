package mode

import (
	"knockback/game/internal/bar"
	"knockback/game/internal/notice"
	"knockback/game/internal/seat"
	"knockback/game/internal/sight"
	"knockback/game/internal/verb"
	"knockback/rules/command"
	"knockback/rules/grid"
)

// A Tool changes what a click or a drag on the map does.
type Tool int

// The tools.
const (
	NoTool Tool = iota
	Ruler
	Sandbox
	Steering
	picking
)

// A tool is a mode that the players take up, one at a time.
type tool interface {
	Mode
	kind() Tool
	// follow keeps up with the pointer, while that is on the map.
	follow(at sight.Spot)
	// beginDrag reports whether a drag can start there.
	beginDrag(at sight.Spot) bool
	endDrag(at sight.Spot)
	// pending is what has been set up, for Enter to carry out.
	pending() Plan
}

// plainTool is what a tool does unless it says otherwise.
type plainTool struct{ box *Toolbox }

func (plainTool) follow(sight.Spot)         {}
func (plainTool) beginDrag(sight.Spot) bool { return false }
func (plainTool) endDrag(sight.Spot)        {}
func (plainTool) pending() Plan             { return Plan{} }

func (t plainTool) Cancel() bool {
	t.box.inUse = nil
	return true
}

// A Toolbox is the mode of whichever tool is in use.
type Toolbox struct {
	seat    *seat.Seat
	bar     *bar.Bar
	notices *notice.Board
	give    func(Plan)
	inUse   tool
}

// Plan is the tool's.
func (b *Toolbox) Plan(at sight.Spot) (Plan, bool) {
	if b.inUse == nil {
		return Plan{}, false
	}
	return b.inUse.Plan(at)
}

// Hint is the tool's.
func (b *Toolbox) Hint() string {
	if b.inUse == nil {
		return ""
	}
	return b.inUse.Hint()
}

// Cancel puts the tool away.
func (b *Toolbox) Cancel() bool { return b.inUse != nil && b.inUse.Cancel() }

// Tool is the one in use.
func (b *Toolbox) Tool() Tool {
	if b.inUse == nil {
		return NoTool
	}
	return b.inUse.kind()
}

// Pending is what the tool has set up, for Enter to carry out.
func (b *Toolbox) Pending() (Plan, bool) {
	if b.inUse == nil {
		return Plan{}, false
	}
	plan := b.inUse.pending()
	return plan, plan.Command != ""
}

func (b *Toolbox) use(kind Tool) {
	b.takeUp(nil)
	switch kind {
	case Ruler:
		b.inUse = &ruler{span{plainTool: plainTool{b}}}
	case Sandbox:
		b.inUse = &sandbox{span: span{plainTool: plainTool{b}}}
	case Steering:
		b.steer()
	}
}

func (b *Toolbox) takeUp(t tool) {
	b.notices.Touch()
	b.inUse = t
}

// Pick asks for a click on the map. The purpose completes "Click to".
func (b *Toolbox) Pick(purpose string, picked func(grid.Cell)) {
	b.takeUp(&cellPicker{plainTool{b}, purpose, picked})
}

// A cellPicker asks for a cell, for one of the GM's orders.
type cellPicker struct {
	plainTool
	purpose string
	picked  func(grid.Cell)
}

func (t *cellPicker) kind() Tool   { return picking }
func (t *cellPicker) Hint() string { return "Click a cell to " + t.purpose + ". Esc cancels." }

func (t *cellPicker) Plan(at sight.Spot) (Plan, bool) {
	if !at.OnMap {
		return Plan{}, true
	}
	pick := func() {
		t.Cancel()
		t.picked(at.Cell)
	}
	return Plan{Label: t.purpose + " at " + at.Cell.String(), instead: pick}, true
}

// Lift has the GM pick a counter up. The next click puts it down anywhere.
func (b *Toolbox) Lift(name string) {
	if b.seat.Shows(name) {
		b.takeUp(&lifting{plainTool{b}, name})
	}
}

// Lifted is the counter that the GM has picked up, if any.
func (b *Toolbox) Lifted() string {
	if t, is := b.inUse.(*lifting); is {
		return t.who
	}
	return ""
}

// lifting has no button, so to the window it is no Tool.
type lifting struct {
	plainTool
	who string
}

func (t *lifting) kind() Tool   { return NoTool }
func (t *lifting) Hint() string { return "Click any cell to put " + t.who + " there. Esc cancels." }

func (t *lifting) Plan(at sight.Spot) (Plan, bool) {
	if !at.OnMap {
		return Plan{}, true
	}
	seat, to, name := t.box.seat, command.Cells(at.Cell), at.Cell.String()
	if seat.Building.Storeyed() {
		p, c := seat.Surface(at.Cell), seat.Character(t.who)
		if c.Is("flying") && seat.Building.StoreyOf(c.Altitude) == seat.Storey() {
			p.Altitude = max(p.Altitude, c.Altitude)
		}
		to, name = command.Place(p), seat.Where(p)
	}
	return Trying(seat.Sight, "put "+t.who+" at "+name, command.New(verb.Place, t.who, to), at), true
}
