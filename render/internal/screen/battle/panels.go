package battle

import (
	"knockback/render/internal/art/paint"
	"knockback/render/internal/panel"
	"knockback/render/internal/panel/actions"
	"knockback/render/internal/panel/advice"
	"knockback/render/internal/panel/briefing"
	"knockback/render/internal/panel/console"
	"knockback/render/internal/panel/dice"
	"knockback/render/internal/panel/forecast"
	"knockback/render/internal/panel/hint"
	"knockback/render/internal/panel/log"
	"knockback/render/internal/panel/order"
	"knockback/render/internal/panel/rerun"
	"knockback/render/internal/panel/sideview"
	"knockback/render/internal/panel/timeline"
	"knockback/render/internal/panel/title"
	"knockback/render/internal/screen/battle/extra"
	"knockback/render/internal/ui"
)

// panels are those that the screen has words with. They know how to make way for each other.
type panels struct {
	desk
	title    *title.Panel
	timeline *timeline.Panel
	rerun    *rerun.Panel
	advice   *advice.Panel
	console  *console.Panel
	log      *log.Panel
	dice     *dice.Panel
	order    *order.Panel
	actions  *actions.Panel
	forecast *forecast.Panel
	side     *sideview.Panel
	briefing *briefing.Panel
	// sideAtHome says that the side view has the foot of the Left in this frame.
	sideAtHome bool
}

// Region is where a part of the screen was last drawn.
func (p *panels) Region(r Region) ui.Box {
	switch {
	case r == Order:
		return p.order.Present().Inset(0, -panel.Gap)
	case r == Map || p.taken[r].Empty():
		return p.layout[r]
	}
	return p.taken[r]
}

func drawStrip(c ui.Canvas, room *ui.Box, shown panel.Shown) {
	c.Float(*room, paint.Panel)
	shown.Floor.Take(*room)
}

// meetsBar reports whether a call for dice would be in the way of a region's foot, as it is on a narrow screen.
func (p *panels) meetsBar(r Region) bool { return p.layout[r].Meets(p.layout[Bar]) }

func (p *panels) makeWayForDice(_ ui.Canvas, room *ui.Box, _ panel.Shown) {
	if p.meetsBar(Left) {
		endAbove(room, new(p.layout[Bar]).CutBottom(dice.Tallest))
	}
}

// drawSideViewAtHome gives it the place of the goals and of the roster's foot, so that it takes little more of the
// map. They come back for the mouse.
func (p *panels) drawSideViewAtHome(c ui.Canvas, room *ui.Box, shown panel.Shown) (drawn bool) {
	const leastLeft = 225 // the actor's card and one line
	home := *room
	home.H = min(home.H, p.layout[Prompt].Bottom()-hintRow-home.Y)
	home.CutTop(leastLeft)
	if c.Hovered(*room) || p.log.Open() {
		return false
	}
	box := p.side.DrawAtHome(c, home, shown)
	endAbove(room, box)
	return !box.Empty()
}

// advising reports whether a bot's reasons have the place of the actions.
func (p *panels) advising() bool { return p.advice.Showing() || p.rerun.Showing() }

func (p *panels) toggleHidden() {
	p.hidden = !p.hidden
	p.log.Shut()
}

// hinting is the sitting, but for the hint of an extra that has the mouse.
type hinting struct {
	hint.Sitting
	extras extra.All
}

func (h hinting) Hint() (sentence string, refused bool) {
	if said := h.extras.Hint(); said != "" {
		return said, false
	}
	return h.Sitting.Hint()
}
