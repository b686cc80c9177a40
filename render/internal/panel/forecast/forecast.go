// Package forecast is the card beside the target that gives the chances of whatever is being aimed.
package forecast

import (
	"image"
	"time"

	"knockback/game"
	"knockback/render/internal/panel"
	"knockback/render/internal/ui"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// A Sitting is what the panel needs of one.
type Sitting interface {
	Forecast() (game.Plan, bool)
	Plan() game.Plan
	Pointer() (at game.Spot, byKeyboard bool)
	Throw() *game.Throw
	Defender() string
	Defend()
}

// A Map says where things are drawn.
type Map interface {
	Cell(c ui.Canvas, cell grid.Cell) ui.Box
	// Beside finds a place of that size near a cell, off the action and off some boxes.
	// Its harm is 1 for each counter that it hides, or as much else.
	Beside(c ui.Canvas, cell grid.Cell, size ui.Box, avoid []ui.Box) (place ui.Box, harm float64)
}

// A Panel floats over the map. The card follows the pointer from target to target. Once the pointer has
// rested on one, the card stays while the mouse goes to it, and comes back while the mouse is on a panel.
type Panel struct {
	sitting Sitting
	where   Map
	// card is the tall one or, where that would hide much more, the low one.
	tall, low panel.Card[subject]
	card      *panel.Card[subject]
	about     subject
	// box is where the card was last drawn, and target what it pointed at.
	box, target ui.Box
	// rested is how long the pointer has been on the target.
	rested time.Duration
}

type subject struct {
	table   *view.Table
	command string
	// throw is there because a bot's abort against it changes the chances.
	throw    *game.Throw
	defender string
}

const (
	width, lowWidth = 250, 480
	// settles is longer than a mouse takes to sweep over a counter on its way elsewhere.
	settles = 200 * time.Millisecond
)

// New makes the panel.
func New(s Sitting, where Map) *Panel { return &Panel{sitting: s, where: where} }

func (p *Panel) Tick(elapsed time.Duration) {
	if !p.box.Empty() {
		p.rested += elapsed
	}
}

// Plan gives the attack that the card is to show, with the mouse there.
func (p *Panel) Plan(mouse image.Point) (plan game.Plan, shown bool) {
	s := p.sitting
	plan, aimed := s.Forecast()
	if !aimed {
		return plan, false
	}
	at, byKeyboard := s.Pointer()
	onTheWay := !byKeyboard && p.rested >= settles && !p.box.Empty() && p.box.Around(p.target).Has(mouse)
	return plan, !at.OnMap || onTheWay && at.Who == "" || s.Plan().Command == plan.Command
}

// Box is where the card was last drawn. It is empty if it was not.
func (p *Panel) Box() ui.Box { return p.box }

func (p *Panel) Draw(c ui.Canvas, room *ui.Box, shown panel.Shown) {
	s := p.sitting
	plan, wanted := p.Plan(c.Mouse())
	if shown.Acting || !wanted {
		p.box, p.rested = ui.Box{}, 0
		return
	}
	about, cell := subject{shown.Table, plan.Command, s.Throw(), s.Defender()}, targetOf(plan, shown.Table)
	target := p.where.Cell(c, cell)
	// It holds still under a mouse that is on its way to the button.
	if s.Plan().Command == plan.Command || about != p.about || target != p.target || p.box.Empty() ||
		!shown.Floor.Free(p.box) {
		p.about = about
		p.box = offTarget(p.place(c, words{plan, about.defender, s.Defend}, cell, room.H, shown.Floor), target, *room)
	}
	if target != p.target {
		p.target, p.rested = target, 0
	}
	shown.Floor.Take(p.box)
	p.card.Draw(c, p.box)
	drawTail(c, p.box, target, shown.Floor)
}

// place chooses the card, and finds room for it.
func (p *Panel) place(c ui.Canvas, told words, cell grid.Cell, tallest int, floor *panel.Floor) ui.Box {
	const worthIt = 0.5
	size := ui.Box{W: width, H: min(p.tall.Set(c, width, p.about, told.inOneColumn), tallest)}
	box, harm := p.where.Beside(c, cell, size, floor.Panels)
	if p.card = &p.tall; harm < worthIt || !told.foreseen() {
		return box
	}
	size = ui.Box{W: lowWidth, H: min(p.low.Set(c, lowWidth, p.about, told.inTwoColumns), tallest)}
	if low, less := p.where.Beside(c, cell, size, floor.Panels); less+worthIt < harm && floor.Free(low) {
		p.card, box = &p.low, low
	}
	return box
}

// offTarget moves a card that would hide its own target, as in a crowd it might, to the roomier side.
func offTarget(card, target, room ui.Box) ui.Box {
	const gap = 30
	switch {
	case !card.Meets(target):
	case target.Middle().X < room.Middle().X:
		card.X = min(target.Right()+gap, room.Right()-card.W)
	default:
		card.X = max(target.X-gap-card.W, room.X)
	}
	return card
}

func targetOf(plan game.Plan, table *view.Table) grid.Cell {
	if who, known := table.Character(plan.Target.Who); known {
		return who.At
	}
	if forecast := plan.Preview.Forecast; forecast != nil && !plan.Target.OnMap {
		return forecast.To
	}
	return plan.Target.Cell
}
