package shell

import (
	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
)

// A Dialog is a sheet in the middle of a dimmed screen: a title, a body that scrolls, and buttons.
type Dialog struct {
	// Choices close the dialog and then act. Enter takes the last.
	Choices []Choice

	window *Window
	title  string
	width  int
	body   ui.Flow
	scroll ui.Scroll
}

// A Choice is a dialog's button. Its Take may be nil.
type Choice struct {
	Label string
	Take  func()
}

// Dialog makes one, with a button to close it, for Open.
func (w *Window) Dialog(title string, width int, body ui.Flow) *Dialog {
	return &Dialog{window: w, title: title, width: width, body: body, Choices: []Choice{{Label: "Close"}}}
}

// Message makes a dialog of plain text, for Open.
func (w *Window) Message(title, text string) *Dialog {
	return w.Dialog(title, 520, func(c ui.Canvas, column *ui.Box) { c.Paragraph(ui.Body.Sized(14), text, column) })
}

// Tell opens a message, with any choices in the place of Close.
func (w *Window) Tell(title, text string, choices ...Choice) {
	message := w.Message(title, text)
	if len(choices) > 0 {
		message.Choices = choices
	}
	w.Open(message)
}

// Complain shows an error, if there is one, and reports whether there was.
func (w *Window) Complain(err error) bool {
	if err != nil {
		w.Tell("That cannot be done", err.Error())
	}
	return err != nil
}

// Accept takes the last choice.
func (d *Dialog) Accept() { d.take(d.Choices[len(d.Choices)-1]) }

func (d *Dialog) take(picked Choice) {
	d.window.Close()
	if picked.Take != nil {
		picked.Take()
	}
}

func (d *Dialog) Update(in *ui.Input, _ bool) {
	d.scroll.By(40 * in.Axis(ebiten.KeyArrowUp, ebiten.KeyArrowDown))
	switch {
	case in.Enter():
		d.Accept()
	case in.Pressed(ebiten.KeyEscape), in.Typed("?"):
		d.window.Close()
	}
}

func (d *Dialog) Draw(c ui.Canvas) {
	const buttonsHeight, margin, inset = 62, 14, 8
	c.Dim()
	c.Add(ui.Zone{Box: c.Box, Click: d.window.Close})
	buttons, least := make([]widget.Button, len(d.Choices)), 2*(margin+inset)
	for i, choice := range d.Choices {
		buttons[i] = widget.Button{Label: choice.Label, Click: func() { d.take(choice) }}
		least += buttons[i].Room(c)
	}
	buttons[len(buttons)-1].Look = widget.Primary
	width := min(max(d.width, least), c.Box.W-40)
	tall := c.Height(ui.Inside(ui.Box{W: width - 2*margin}), d.body)
	height := min(widget.FrameHead(c, d.title, width)+tall+buttonsHeight, c.Box.H-2*widget.FrameMargin)
	box := widget.Frame(c, c.Box.Centred(width, height), d.title).Inset(margin, 0)
	row := box.CutBottom(buttonsHeight).Inset(inset, 14)
	d.scroll.Draw(c, box, tall, d.body)
	widget.AtRight(c, &row, buttons...)
}
