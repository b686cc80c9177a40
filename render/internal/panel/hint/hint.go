// Package hint is the caption that says what a click will do, or why it would be refused.
package hint

import (
	"knockback/render/internal/art/paint"
	"knockback/render/internal/panel"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
)

// Height is what the panel takes off the foot of its room, unless the hint needs more than one line.
const Height = widget.PillHeight

// A Sitting is what the panel needs of one.
type Sitting interface {
	panel.Refuser
	Hint() (sentence string, refused bool)
}

// A Panel is the hint's row.
type Panel struct {
	sitting Sitting
	offer   func() (widget.Pill, bool)
	// lines are the sentence, as it was last broken to fit.
	lines  []string
	width  int
	broken breaking
}

type breaking struct {
	sentence string
	room     int
	scale    float64
}

var style = ui.Label.Sized(12.5)

// New makes the panel. If offer gives a pill, that takes the end of the row.
func New(s Sitting, offer func() (widget.Pill, bool)) *Panel { return &Panel{sitting: s, offer: offer} }

// Draw leaves a refusal that has a card of its own to that card.
func (p *Panel) Draw(c ui.Canvas, room *ui.Box, shown panel.Shown) {
	row := room.CutBottom(Height)
	if pill, offered := p.offer(); offered {
		box := row.CutRight(pill.Width(c))
		row.CutRight(panel.Gap)
		pill.Draw(c, box)
		shown.Floor.Take(box)
	}
	sentence, refused := "Click or press any key to skip ahead.", false
	if !shown.Acting {
		sentence, refused = p.sitting.Hint()
	}
	if last := p.sitting.Refused(); sentence != "" && (last == nil || last.Message != sentence) {
		box := p.draw(c, row, sentence, refused)
		shown.Floor.Take(box)
		room.CutBottom(box.H - Height)
	}
	room.CutBottom(panel.Gap - 2)
}

// draw lets the mouse through to the map, but for Why?.
func (p *Panel) draw(c ui.Canvas, row ui.Box, sentence string, refused bool) ui.Box {
	const side, crossWidth, whyWidth = 11, 17, 64
	ground, extra := paint.Panel, 2*side
	if refused {
		ground, extra = paint.DeepRed, extra+crossWidth+whyWidth
	}
	p.breakUp(c, breaking{sentence, row.W - extra, c.Scale})
	taller := (len(p.lines) - 1) * style.Height()
	box := ui.Box{X: row.X, Y: row.Y - taller, W: p.width + extra, H: row.H + taller}
	c.Sheet(box, ground)
	inside := box.Inset(side, 0)
	if refused {
		c.Icon("cross", inside.CutLeft(crossWidth).Moved(-3, 0), 10, paint.Cream)
		why := inside.CutRight(whyWidth).Inset(0, 3).Moved(side/2, 0)
		widget.Link(c, ui.Strong.Sized(12).In(paint.Accent), "Why? (Y)", &why, ui.Tip{}, p.sitting.Why)
	}
	inside = inside.Centred(inside.W, len(p.lines)*style.Height())
	for _, line := range p.lines {
		c.Text(style, line, inside.CutTop(style.Height()))
	}
	return box
}

func (p *Panel) breakUp(c ui.Canvas, now breaking) {
	if now == p.broken {
		return
	}
	p.broken, p.lines, p.width = now, c.Lines(style, now.sentence, now.room), 0
	for _, line := range p.lines {
		p.width = max(p.width, c.Width(style, line))
	}
}
