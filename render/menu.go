package render

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
)

// A menu is a list to pick from, beside whatever opened it.
type menu struct {
	window *window
	beside ui.Box
	items  []item
	// lit is the item under the mouse or the arrow keys, or −1.
	lit int
	// onLight hears when lit changes.
	onLight func(index int)
	onClose func()
	// reveal scrolls to the lit item at the next draw.
	reveal bool
	scroll ui.Scroll
	rows   ui.Box
	mouse  image.Point
}

// An item without a take is a heading.
type item struct {
	label, detail string
	help, refusal string
	ticked        bool
	take          func()
}

const itemHeight = 26

func (w *window) openMenu(beside ui.Box, items []item) *menu {
	m := &menu{window: w, beside: beside, items: items, mouse: w.input.Mouse, onLight: func(int) {}, onClose: func() {}}
	m.lit = slices.IndexFunc(items, func(it item) bool { return it.ticked })
	w.open(m)
	return m
}

func (m *menu) close() {
	m.onClose()
	m.window.close()
}

func (m *menu) take(index int) {
	if index >= 0 && m.items[index].take != nil {
		m.close()
		m.items[index].take()
	}
}

func (m *menu) light(index int) {
	if index != m.lit {
		m.lit = index
		m.onLight(index)
	}
}

func (m *menu) update(in *ui.Input, _ bool) {
	if in.Mouse != m.mouse || in.Wheel != 0 {
		m.mouse = in.Mouse
		m.light(m.itemAt(in.Mouse))
	}
	switch way := in.Axis(ebiten.KeyArrowUp, ebiten.KeyArrowDown); {
	case way != 0:
		m.step(way)
	case in.Enter(), in.Pressed(ebiten.KeySpace):
		m.take(m.lit)
	case in.Pressed(ebiten.KeyEscape):
		m.close()
	}
}

func (m *menu) itemAt(mouse image.Point) int {
	index := (mouse.Y - m.rows.Y + m.scroll.Offset) / itemHeight
	if !m.rows.Has(mouse) || index >= len(m.items) || m.items[index].take == nil {
		return -1
	}
	return index
}

func (m *menu) step(way int) {
	index, count := m.lit, len(m.items)
	if index < 0 && way < 0 {
		index = 0
	}
	for range count {
		if index = (index + way + count) % count; m.items[index].take != nil {
			m.light(index)
			m.reveal = true
			return
		}
	}
}

func (m *menu) draw(c ui.Canvas) {
	c.Add(ui.Zone{Box: c.Box, Click: m.close, Menu: m.close})
	box := m.place(c)
	c.Sheet(box, paint.Panel)
	c.Add(ui.Zone{Box: box, Click: func() {}})
	m.rows = box.Inset(0, 6)
	if m.reveal {
		m.reveal = false
		m.scroll.Offset = max(min(m.scroll.Offset, (m.lit-1)*itemHeight), (m.lit+1)*itemHeight-m.rows.H, 0)
	}
	m.scroll.Draw(c, m.rows, len(m.items)*itemHeight, func(c ui.Canvas, column *ui.Box) {
		for i := range m.items {
			m.drawItem(c, i, column.CutTop(itemHeight))
		}
	})
	if m.lit >= 0 {
		it := m.items[m.lit]
		if tip := (ui.Tip{Text: it.help, Warning: it.refusal}); tip != (ui.Tip{}) {
			c.TooltipBeside(tip, ui.Box{X: box.X, Y: m.rows.Y + m.lit*itemHeight - m.scroll.Offset, W: box.W})
		}
	}
}

// place puts the menu under what opened it, or over it where there is more room.
func (m *menu) place(c ui.Canvas) ui.Box {
	box := ui.Box{X: m.beside.X, Y: m.beside.Bottom() + 4, W: 150, H: len(m.items)*itemHeight + 12}
	for _, it := range m.items {
		box.W = max(box.W, min(c.Width(ui.Body, it.label)+c.Width(ui.Small, it.detail)+76, 560))
	}
	above, below := m.beside.Y-12, c.Box.H-box.Y-8
	switch {
	case m.beside.H == 0: // beside the pointer there is no button to keep clear of
		box.H = min(box.H, c.Box.H-12)
	case box.H > below && above > below:
		box.H = min(box.H, above)
		box.Y = m.beside.Y - 4 - box.H
	default:
		box.H = min(box.H, below)
	}
	return box.Within(c.Box.Inset(6, 6))
}

func (m *menu) drawItem(c ui.Canvas, index int, row ui.Box) {
	it, style := m.items[index], ui.Body
	if it.take == nil {
		c.Text(ui.Caption, it.label, row.Inset(6, 0))
		return
	}
	if index == m.lit {
		c.Fill(row, 5, paint.Raised)
	}
	if it.refusal != "" {
		style = style.In(paint.Faint)
	}
	c.Add(ui.Zone{Box: row, Click: func() { m.take(index) }})
	if tick := row.CutLeft(22); it.ticked {
		c.Icon("check", tick, 11, paint.Accent)
	}
	row.CutRight(8)
	detail := row.CutRight(min(c.Width(ui.Small, it.detail), max(row.W/3, row.W-c.Width(style, it.label)-10)))
	c.Text(style, it.label, row)
	c.Text(ui.Small.Right(), it.detail, detail)
}
