package render

import (
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
)

// A dialog is a sheet in the middle of a dimmed screen: a title, a body that
// scrolls, and buttons.
type dialog struct {
	window *window
	title  string
	width  int
	body   ui.Flow
	// choices close the dialog and then act. Enter takes the last.
	choices []choice
	scroll  ui.Scroll
}

type choice struct {
	label string
	take  func()
}

func newDialog(w *window, title string, width int, body ui.Flow) *dialog {
	return &dialog{window: w, title: title, width: width, body: body, choices: []choice{{label: "Close"}}}
}

func newMessage(w *window, title, text string) *dialog {
	return newDialog(w, title, 520, func(c ui.Canvas, column *ui.Box) { c.Paragraph(ui.Body.Sized(14), text, column) })
}

func (d *dialog) take(picked choice) {
	d.window.close()
	if picked.take != nil {
		picked.take()
	}
}

func (d *dialog) update(in *ui.Input, _ bool) {
	d.scroll.By(40 * in.Axis(ebiten.KeyArrowUp, ebiten.KeyArrowDown))
	switch {
	case in.Enter():
		d.take(d.choices[len(d.choices)-1])
	case in.Pressed(ebiten.KeyEscape), in.Typed("?"):
		d.window.close()
	}
}

func (d *dialog) draw(c ui.Canvas) {
	const titleHeight, buttonsHeight, margin = 52, 60, 14
	c.Fill(c.Box, 0, color.NRGBA{A: 150})
	c.Add(ui.Zone{Box: c.Box, Click: d.window.close})

	width := min(d.width, c.Box.W-40)
	tall := c.Height(ui.Inside(ui.Box{W: width - 2*margin}), d.body)
	box := c.Box.Centred(width, min(titleHeight+tall+buttonsHeight, c.Box.H-24))
	c.Sheet(box, paint.Panel)
	c.Add(ui.Zone{Box: box, Click: func() {}})

	box = box.Inset(margin, 0)
	c.Text(ui.Title.Sized(19), d.title, box.CutTop(titleHeight).Inset(8, 0))
	row := box.CutBottom(buttonsHeight).Inset(8, 13)
	d.scroll.Draw(c, box, tall, d.body)
	look := ui.Primary
	for i := len(d.choices) - 1; i >= 0; i-- {
		picked := d.choices[i]
		c.Button(row.CutRight(c.Width(ui.Label, picked.label)+36), ui.Button{Label: picked.label, Look: look, Click: func() { d.take(picked) }})
		row.CutRight(8)
		look = ui.Plain
	}
}
