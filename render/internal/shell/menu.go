package shell

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
)

// A menu is a ui.Menu that is open.
type menu struct {
	ui.Menu
	window *Window
	// lit is the item under the mouse or the arrow keys, or −1.
	lit int
	// reveal scrolls to the lit item at the next draw.
	reveal bool
	scroll ui.Scroll
	rows   ui.Box
	mouse  image.Point
}

const itemHeight = 26

// OpenMenu opens a menu over everything else.
func (w *Window) OpenMenu(list ui.Menu) {
	m := &menu{Menu: list, window: w, lit: -1, mouse: w.input.Mouse}
	switch list.Start {
	case ui.AtTicked, ui.ScrollToTicked:
		m.lit = slices.IndexFunc(list.Items, func(item ui.Item) bool { return item.Ticked })
		m.reveal = list.Start == ui.ScrollToTicked
	case ui.AtFirst:
		m.step(1)
	case ui.AtNothing:
	}
	w.Open(m)
}

func (m *menu) close() {
	if m.OnClose != nil {
		m.OnClose()
	}
	m.window.Close()
}

func (m *menu) take(index int) {
	if index >= 0 && m.Items[index].Take != nil {
		m.close()
		m.Items[index].Take()
	}
}

func (m *menu) light(index int) {
	if index != m.lit && m.OnLight != nil {
		m.OnLight(index)
	}
	m.lit = index
}

func (m *menu) Update(in *ui.Input, _ bool) {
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
	if !m.rows.Has(mouse) || index >= len(m.Items) || m.Items[index].Take == nil {
		return -1
	}
	return index
}

func (m *menu) step(way int) {
	index, count := m.lit, len(m.Items)
	if index < 0 && way < 0 {
		index = 0
	}
	for range count {
		index = (index + way + count) % count
		if m.Items[index].Take != nil {
			m.light(index)
			m.reveal = true
			return
		}
	}
}

func (m *menu) Draw(c ui.Canvas) {
	c.Add(ui.Zone{Box: c.Box, Click: m.close, Menu: m.close})
	box := m.place(c)
	c.Sheet(box, paint.Panel)
	c.Add(ui.Zone{Box: box, Click: func() {}})
	m.rows = box.Inset(0, 6)
	if m.reveal {
		m.reveal = false
		m.scroll.Offset = max(min(m.scroll.Offset, (m.lit-1)*itemHeight), (m.lit+1)*itemHeight-m.rows.H, 0)
	}
	m.scroll.Draw(c, m.rows, len(m.Items)*itemHeight, func(c ui.Canvas, column *ui.Box) {
		for i := range m.Items {
			m.drawItem(c, i, column.CutTop(itemHeight))
		}
	})
	if m.lit >= 0 {
		it := m.Items[m.lit]
		if tip := (ui.Tip{Text: it.Help, Warning: it.Refusal}); tip != (ui.Tip{}) {
			c.TooltipBeside(tip, ui.Box{X: box.X, Y: m.rows.Y + m.lit*itemHeight - m.scroll.Offset, W: box.W})
		}
	}
}

// place puts the menu under what opened it, or over it where there is more room.
func (m *menu) place(c ui.Canvas) ui.Box {
	box := ui.Box{X: m.Beside.X, Y: m.Beside.Bottom() + 4, W: 150, H: len(m.Items)*itemHeight + 12}
	for _, it := range m.Items {
		box.W = max(box.W, min(c.Width(ui.Body, it.Label)+c.Width(ui.Small, it.Detail)+76, 560))
	}
	above, below := m.Beside.Y-12, c.Box.H-box.Y-8
	switch {
	case m.Beside.H == 0: // beside the pointer there is no button to keep clear of
		box.H = min(box.H, c.Box.H-12)
	case box.H > below && above > below:
		box.H = min(box.H, above)
		box.Y = m.Beside.Y - 4 - box.H
	default:
		box.H = min(box.H, below)
	}
	return box.Within(c.Box.Inset(6, 6))
}

func (m *menu) drawItem(c ui.Canvas, index int, row ui.Box) {
	it, style := m.Items[index], ui.Body
	if it.Take == nil {
		c.Text(ui.Caption.In(paint.Accent), it.Label, row.Inset(6, 0))
		return
	}
	lesser, mark := ui.Small, paint.Accent
	switch {
	case it.Refusal != "" && index == m.lit:
		c.Fill(row, ui.ButtonRadius, paint.Card)
		style = style.In(paint.Dim)
	case it.Refusal != "":
		style = style.In(paint.Faint)
	case index == m.lit:
		c.Fill(row, ui.ButtonRadius, paint.Cream)
		style, lesser, mark = style.In(paint.Ink), lesser.In(paint.Slate), paint.Ink
	}
	c.Add(ui.Zone{Box: row, Click: func() { m.take(index) }})
	if tick := row.CutLeft(22); it.Ticked {
		c.Icon("check", tick, 11, mark)
	}
	row.CutRight(8)
	detail := row.CutRight(min(c.Width(ui.Small, it.Detail), max(row.W/3, row.W-c.Width(style, it.Label)-10)))
	c.Text(style, it.Label, row)
	c.Text(lesser.Right(), it.Detail, detail)
}
