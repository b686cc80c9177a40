// Package hint is the panel that says what a click will do, or why it was refused.
package hint

import (
	"strings"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/panel"
	"knockback/render/internal/ui"
)

// Height is what the panel takes off the top of its room.
const Height = 32

// A Sitting is what the panel needs of one.
type Sitting interface {
	panel.Refuser
	Hint() (sentence string, refused bool)
}

// A Panel is the hint's row.
type Panel struct {
	sitting Sitting
	offer   func() (ui.Button, bool)
	cache   ui.Cache[state]
}

type state struct {
	sentence          string
	refused, liftable bool
}

// New makes the panel. If offer gives a button, that takes the end of the row.
func New(s Sitting, offer func() (ui.Button, bool)) *Panel { return &Panel{sitting: s, offer: offer} }

func (p *Panel) Draw(c ui.Canvas, room *ui.Box, shown panel.Shown) {
	hint := state{sentence: "Click or press any key to skip ahead."}
	if !shown.Acting {
		hint.sentence, hint.refused = p.sitting.Hint()
		hint.liftable = panel.MayAllow(p.sitting) && !shown.Covered
	}
	row := room.CutTop(Height)
	if button, offered := p.offer(); offered {
		box := row.CutRight(c.Width(ui.Label, button.Label) + 28)
		c.Fill(box, 0, paint.Backdrop)
		box.CutRight(8)
		c.Button(box.Inset(0, 4), button)
	}
	p.cache.Draw(c, row, hint, func(c ui.Canvas, box ui.Box) { p.draw(c, box, hint) })
}

func (p *Panel) draw(c ui.Canvas, box ui.Box, hint state) {
	c.Ground(box, paint.Backdrop)
	row, style := box.Inset(12, 0), ui.Body.Sized(14)
	if hint.refused {
		style = style.In(paint.Red)
		c.Icon("cross", row.CutLeft(14), 11, paint.Red)
		row.CutLeft(6)
		c.Button(row.CutRight(72).Inset(0, 4), ui.Button{Label: "Why? (Y)", Click: p.sitting.Why})
		row.CutRight(6)
	}
	if hint.liftable {
		c.Button(row.CutRight(panel.AllowWidth).Inset(0, 4), panel.AllowButton(p.sitting.Allow))
		row.CutRight(6)
	}
	style = c.Shrunk(style, hint.sentence, row.W)
	if c.Width(style, hint.sentence) <= row.W {
		c.Text(style, hint.sentence, row)
		return
	}
	c.Add(ui.Zone{Box: box, Tip: ui.Tip{Text: hint.sentence}})
	lines := c.Lines(style, hint.sentence, row.W)
	c.Text(style, lines[0], row.CutTop(row.H/2+1))
	c.Text(style, strings.Join(lines[1:], " "), row)
}
