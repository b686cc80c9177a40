// Package dice is the panel that asks for real dice. While it shows, nothing else answers the mouse or the keys.
package dice

import (
	"cmp"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/panel"
	"knockback/render/internal/ui"
)

// A Sitting is what the panel needs of one.
type Sitting interface {
	Throw() *game.Throw
	TypeRoll(keys string)
	EraseRoll()
	NextRoll()
	BackToRoll(index int)
	FinishThrow()
	Cancel() bool
}

// A Panel is a strip that floats over the foot of its room.
type Panel struct{ sitting Sitting }

const height = 138

// New makes the panel.
func New(s Sitting) *Panel { return &Panel{s} }

// Type takes all the keys. It is for while there is a Throw.
func (p *Panel) Type(in *ui.Input) {
	s := p.sitting
	s.TypeRoll(in.Text())
	switch {
	case in.Pressed(ebiten.KeyEscape), in.Shortcut("z"):
		s.Cancel()
	case in.Repeated(ebiten.KeyBackspace):
		s.EraseRoll()
	case in.Pressed(ebiten.KeyTab) && in.Shift:
		s.BackToRoll(len(s.Throw().Made) - 1)
	case in.Pressed(ebiten.KeyTab):
		s.NextRoll()
	case in.Enter():
		s.FinishThrow()
	}
}

func (p *Panel) Draw(c ui.Canvas, room *ui.Box, _ panel.Shown) {
	s, screen := p.sitting, *room
	throw := s.Throw()
	if throw == nil {
		return
	}
	c.Modal()
	c.Add(ui.Zone{Box: screen, Menu: func() { s.Cancel() }})
	strip := screen.CutBottom(height)
	c.Fill(strip, 0, paint.Backdrop)
	c.Fill(strip.CutTop(2), 0, paint.Accent)
	strip = strip.Centred(min(strip.W, 1200), strip.H).Inset(14, 8)

	buttons := strip.CutRight(150)
	next := ui.Button{Label: "Next roll  (Tab)", Click: s.NextRoll}
	next.Tip.Text = "Left blank, this one rolls itself."
	if throw.Asking == nil {
		next.Look = ui.Greyed
	}
	done := ui.Button{Label: "Done  (Enter)", Look: ui.Primary, Click: s.FinishThrow}
	done.Tip.Text = "Any rolls still owed roll themselves."
	cancel := ui.Button{Label: "Cancel  (Esc)", Click: func() { s.Cancel() }}
	for i, button := range []ui.Button{next, done, cancel} {
		c.Button(buttons.CutTop(buttons.H/(3-i)).Inset(0, 2), button)
	}
	strip.CutRight(12)
	p.drawKeypad(c, strip.CutRight(220))
	strip.CutRight(16)
	p.drawRolls(c, throw, strip)
}

var keypad = [][]string{{"1", "2", "3", "4", "5"}, {"6", "7", "8", "9", "0"}, {"/", ","}}

// drawKeypad gives the rest of its last row to Erase.
func (p *Panel) drawKeypad(c ui.Canvas, box ui.Box) {
	var row ui.Box
	for i, keys := range keypad {
		row = box.CutTop(box.H / (len(keypad) - i))
		for _, key := range keys {
			button := ui.Button{Label: key, Click: func() { p.sitting.TypeRoll(key) }}
			c.Button(row.CutLeft(box.W/len(keypad[0])).Inset(2, 2), button)
		}
	}
	c.Button(row.Inset(2, 2), ui.Button{Label: "Erase", Click: p.sitting.EraseRoll})
}

func (p *Panel) drawRolls(c ui.Canvas, throw *game.Throw, box ui.Box) {
	c.Text(ui.Small.Sized(12.5), throw.Title, box.CutTop(18))
	prompt, note := "No more dice are needed", "Press Enter, or click a roll to change it."
	noteStyle := ui.Small.Sized(12.5)
	if roll := throw.Asking; roll != nil {
		prompt, note = roll.Prompt, "Type it like "+roll.Example+", or leave it blank to roll itself."
	}
	if throw.Fault != "" {
		note, noteStyle = throw.Fault, noteStyle.In(paint.Red)
	}
	c.Fitted(ui.Title.Sized(19), prompt, box.CutTop(30))
	row := box.CutTop(38)
	const fieldWidth, madeWidth = 170, 88
	for i := max(len(throw.Made)-(row.W-fieldWidth)/(madeWidth+6), 0); i < len(throw.Made); i++ {
		roll := throw.Made[i]
		c.Button(row.CutLeft(madeWidth), ui.Button{
			Label: cmp.Or(roll.Value, "rolls itself"), Detail: roll.Name, Click: func() { p.sitting.BackToRoll(i) },
			Tip: ui.Tip{Title: roll.Prompt, Text: "Click to change it."},
		})
		row.CutLeft(6)
	}
	if roll := throw.Asking; roll != nil {
		width := min(max(fieldWidth, c.Width(ui.Title, roll.Value)+30), row.W)
		drawRollField(c, throw, row.CutLeft(width))
	}
	box.CutTop(3)
	c.Paragraph(noteStyle, note, &box)
}

func drawRollField(c ui.Canvas, throw *game.Throw, box ui.Box) {
	value, edge := throw.Asking.Value, paint.Accent
	if throw.Fault != "" {
		edge = paint.Red
	}
	c.Fill(box, 7, paint.Panel)
	c.Outline(box, 7, 2, edge)
	box = box.Inset(12, 8)
	for value != "" && c.Width(ui.Title, value) > box.W-4 {
		value = value[1:]
	}
	if throw.Selected {
		c.Fill(ui.Box{X: box.X, Y: box.Y, W: c.Width(ui.Title, value), H: box.H}, 0, paint.Chosen)
	}
	c.Run(ui.Title, value, &box)
	c.Fill(box.CutLeft(2), 0, edge)
}
