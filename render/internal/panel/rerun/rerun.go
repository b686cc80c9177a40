// Package rerun is the panel that takes the place of the actions while one of
// a simulation's battles plays itself out, and gives the bot's reason for each command.
package rerun

import (
	"knockback/game"
	"knockback/render/internal/panel"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
)

// A Sitting is what the panel needs of one.
type Sitting interface {
	Entries() int
	Entry(index int) game.Entry
}

// An Origin is the simulation that a battle comes from.
type Origin struct {
	// Caption says which of its battles this is.
	Caption string
	Back    func()
}

// Button leads back to the simulation.
func (o *Origin) Button() widget.Button {
	return widget.Button{Label: "Back to the simulation", Look: widget.Primary, Click: o.Back}
}

// A Panel takes the foot of its room and leaves nothing to those after it, or takes nothing.
type Panel struct {
	sitting Sitting
	origin  *Origin
	running func() bool
	showing bool
}

// New makes a panel that shows while a replay is running. With no origin it never does.
func New(s Sitting, origin *Origin, running func() bool) *Panel {
	return &Panel{sitting: s, origin: origin, running: running}
}

// Running reports whether a simulated battle is playing itself out.
func (p *Panel) Running() bool { return p.origin != nil && p.running() }

// Showing reports whether the panel was in the last frame.
func (p *Panel) Showing() bool { return p.showing }

func (p *Panel) Draw(c ui.Canvas, room *ui.Box, shown panel.Shown) {
	const note = "Any key or click stops the replay. You may then step through it, or play on from there."
	p.showing = p.Running()
	if !p.showing {
		return
	}
	entry := p.sitting.Entry(p.sitting.Entries() - 1)
	box := panel.TakeOver(c, room, shown, entry.Reason)
	row := panel.DrawReason(c, box, shown.Moment, p.origin.Caption, entry.Who, entry.Reason)
	p.origin.Button().Draw(c, row.CutRight(170))
	c.Block(ui.Small.Sized(12), note, row.Inset(4, 2))
}
