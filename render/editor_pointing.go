package render

import (
	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game/editor"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
	"knockback/rules/grid"
)

// A pointing is a form put aside while the cells for one of its entries are shown on the map.
type pointing struct {
	shop   *workshop
	form   *form
	entry  editor.Entry
	from   grid.Inches
	held   bool
	sketch editor.Sketch
}

func (p *pointing) update(in *ui.Input, _ bool) {
	w, at := p.shop.window, p.shop.battle.mat.Inches(in.Pixel)
	if !p.held {
		p.from, p.held = at, in.Left.Pressed && p.shop.mat.Has(in.Mouse)
	}
	var value string
	p.sketch, value = p.shop.editor.Pointed(p.entry, p.from, at)
	done := p.held && !in.Left.Held
	if done {
		p.entry.Set(value)
	}
	if done || in.Right.Pressed || in.Pressed(ebiten.KeyEscape) {
		w.close()
		w.open(p.form)
	}
}

func (p *pointing) draw(c ui.Canvas) {
	mat := p.shop.mat
	strip := ui.Box{X: mat.X, Y: mat.Bottom(), W: mat.W, H: c.Box.H - mat.Bottom()}
	c.Fill(strip, 0, paint.Accent)
	c.Text(ui.Label.In(paint.Dark).Centred(), "Click a cell, or drag over several. A right click goes back to the form.", strip)
}
