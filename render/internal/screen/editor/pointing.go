package editor

import (
	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game/editor"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/screen/editor/palette"
	"knockback/render/internal/shell/dialog"
	"knockback/render/internal/ui"
	"knockback/rules/grid"
)

// A pointing is a form put aside while the cells for one of its entries are shown on the map.
type pointing struct {
	screen *Screen
	form   pointable
	entry  editor.Entry
	from   grid.Inches
	held   bool
	sketch editor.Sketch
}

// Unkept makes it a dialog.Draft, as its form is.
func (p *pointing) Unkept() (title string, changed bool) { return p.form.Unkept() }

func (p *pointing) Update(in *ui.Input, overZone bool) {
	s := p.screen
	palette.StoreyKeys(in, s.editor)
	at := s.stage.Inches(in.Pixel)
	if !p.held {
		p.from = at
		p.held = in.Left.Pressed && !overZone && s.clearBox.Has(in.Mouse)
	}
	sketch, value := s.editor.Pointed(p.entry, p.from, at)
	p.sketch = sketch
	done := p.held && !in.Left.Held
	if done {
		p.entry.Set(value)
	}
	if done || in.Right.Pressed || in.Pressed(ebiten.KeyEscape) {
		s.window.Dialogs.Close()
		s.window.Dialogs.Open(p.form)
	}
}

func (p *pointing) Draw(c ui.Canvas) {
	const hint = "Click it on the map, or drag over several. A right click goes back to the form."
	palette.DrawStoreys(c, p.screen.storeysBox, p.screen.editor)
	strip := p.screen.hintBox
	c.Sheet(strip, paint.Accent)
	c.Fitted(ui.Label.In(paint.Ink).Centred(), hint, strip)
}

// A pointable is a form or a sheet, some of whose entries hold cells.
type pointable interface {
	ui.Layer
	dialog.Draft
	PointWith(point func(editor.Entry))
}
