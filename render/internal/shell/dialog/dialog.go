// Package dialog holds what lies over a screen, and makes the plain dialogs: messages, questions and complaints.
package dialog

import (
	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
)

// A Dialog is a sheet in the middle of a dimmed screen: a title, a body that scrolls, and buttons.
type Dialog struct {
	// Choices close the dialog and then act. Enter takes the last, or the one that Tab or the arrows have gone to.
	Choices []Choice
	// Insistent keeps it open through a click outside it.
	Insistent bool

	stack  *Stack
	title  string
	width  int
	body   ui.Flow
	scroll ui.Scroll
	// back is how many choices before the last Enter would take.
	back int
}

// A Choice is a dialog's button. Its Take may be nil.
type Choice struct {
	Label string
	Take  func()
}

// New makes a dialog, with a button to close it, for Open.
func (s *Stack) New(title string, width int, body ui.Flow) *Dialog {
	return &Dialog{stack: s, title: title, width: width, body: body, Choices: []Choice{{Label: "Close"}}}
}

// Accept does what Enter does.
func (d *Dialog) Accept() { d.take(d.Choices[d.lit()]) }

func (d *Dialog) lit() int { return len(d.Choices) - 1 - d.back }

func (d *Dialog) take(picked Choice) {
	d.stack.Close()
	if picked.Take != nil {
		picked.Take()
	}
}

func (d *Dialog) Update(in *ui.Input, _ bool) {
	d.scroll.By(40 * in.Axis(ebiten.KeyArrowUp, ebiten.KeyArrowDown))
	switch {
	case in.Pressed(ebiten.KeyTab):
		d.back = (d.back - in.Way() + len(d.Choices)) % len(d.Choices)
	case in.Pressed(ebiten.KeyArrowLeft):
		d.back = min(d.back+1, len(d.Choices)-1)
	case in.Pressed(ebiten.KeyArrowRight):
		d.back = max(d.back-1, 0)
	case in.Enter():
		d.Accept()
	case in.Pressed(ebiten.KeyEscape), in.Typed("?"):
		d.stack.Close()
	}
}

func (d *Dialog) Draw(c ui.Canvas) {
	const buttonsHeight, margin, inset = 62, 14, 8
	c.Dim()
	if !d.Insistent {
		c.Add(ui.Zone{Box: c.Box, Click: d.stack.Close})
	}
	buttons, least := make([]widget.Button, len(d.Choices)), 2*(margin+inset)
	for i, choice := range d.Choices {
		buttons[i] = widget.Button{Label: choice.Label, Click: func() { d.take(choice) }}
		least += buttons[i].Room(c)
	}
	buttons[d.lit()].Look = widget.Primary
	width := min(max(d.width, least), c.Box.W-40)
	tall := c.Height(ui.Inside(ui.Box{W: width - 2*margin}), d.body)
	height := min(widget.FrameHead(c, d.title, width)+tall+buttonsHeight, c.Box.H-2*widget.FrameMargin)
	box := widget.Frame(c, c.Box.Centred(width, height), d.title).Inset(margin, 0)
	row := box.CutBottom(buttonsHeight).Inset(inset, 14)
	d.scroll.Draw(c, box, tall, d.body)
	widget.AtRight(c, &row, buttons...)
}
