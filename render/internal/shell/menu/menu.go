// Package menu shows a ui.Menu, and works it by mouse, arrows and typing.
package menu

import (
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
)

// A Layer is a ui.Menu that is open.
type Layer struct {
	ui.Menu
	leave func()
	// lit is the item under the mouse or the arrow keys, or −1.
	lit int
	// spelt is what has been typed of a name.
	spelt string
	// reveal scrolls to the lit item at the next draw.
	reveal bool
	scroll ui.Scroll
	// rows is the part that shows items, and places are their boxes in it, before any scrolling.
	rows   ui.Box
	places []ui.Box
	mouse  image.Point
}

const itemHeight, margin = 25, 7

// New makes the layer of a menu. Leave takes it off the window.
func New(list ui.Menu, mouse image.Point, leave func()) *Layer {
	m := &Layer{Menu: list, leave: leave, lit: -1, mouse: mouse}
	switch list.Start {
	case ui.AtTicked, ui.ScrollToTicked:
		m.lit = slices.IndexFunc(list.Items, func(item ui.Item) bool { return item.Ticked })
		m.reveal = list.Start == ui.ScrollToTicked
	case ui.AtFirst:
		m.step(1)
	case ui.AtNothing:
	}
	return m
}

// Box is where it was last drawn.
func (m *Layer) Box() ui.Box { return m.rows.Inset(0, -margin) }

// Close closes it with nothing taken.
func (m *Layer) Close() {
	if m.OnClose != nil {
		m.OnClose()
	}
	m.leave()
}

func (m *Layer) take(index int) {
	if index < 0 || index >= len(m.Items) || m.Items[index].Take == nil {
		return
	}
	item := m.Items[index]
	if !item.Switch || m.Again == nil {
		m.Close()
		item.Take()
		return
	}
	item.Take()
	m.Items, m.places = m.Again(), nil
	m.lit = min(m.lit, len(m.Items)-1)
}

func (m *Layer) light(index int) {
	if index != m.lit && m.OnLight != nil {
		m.OnLight(index)
	}
	m.lit, m.spelt = index, ""
}

func (m *Layer) Update(in *ui.Input, _ bool) {
	if in.Mouse != m.mouse || in.Wheel != 0 {
		m.mouse = in.Mouse
		m.light(m.itemAt(in.Mouse))
	}
	m.spell(in.Text())
	switch way := in.Axis(ebiten.KeyArrowUp, ebiten.KeyArrowDown); {
	case way != 0:
		m.step(way)
	case in.Axis(ebiten.KeyArrowLeft, ebiten.KeyArrowRight) != 0:
		m.cross(in.Axis(ebiten.KeyArrowLeft, ebiten.KeyArrowRight))
	case in.Enter(), in.Pressed(ebiten.KeySpace) && m.spelt == "":
		m.take(m.lit)
	case in.Pressed(ebiten.KeyEscape):
		m.Close()
	}
}

// boxOf is where an item is on the screen.
func (m *Layer) boxOf(index int) ui.Box {
	return m.places[index].Moved(m.rows.X, m.rows.Y-m.scroll.Offset)
}

func (m *Layer) itemAt(mouse image.Point) int {
	for i := range m.places {
		if m.rows.Has(mouse) && m.boxOf(i).Has(mouse) && m.Items[i].Take != nil {
			return i
		}
	}
	return -1
}

// cross lights the nearest item in the next column, to the left for −1 and the right for 1.
func (m *Layer) cross(way int) {
	if m.lit < 0 || m.places == nil {
		m.step(1)
		return
	}
	from, nearest, least := m.places[m.lit], m.lit, math.MaxInt
	for i, place := range m.places {
		across := way * (place.X - from.X)
		distance := 10*across + max(place.Y-from.Y, from.Y-place.Y)
		if across > 0 && m.Items[i].Take != nil && distance < least {
			nearest, least = i, distance
		}
	}
	m.light(nearest)
}

func (m *Layer) step(way int) {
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

func (m *Layer) Draw(c ui.Canvas) {
	c.Add(ui.Zone{Box: c.Box, Click: m.Close, Menu: m.Close})
	box, tall := m.place(c)
	c.Sheet(box, paint.Panel)
	c.Add(ui.Zone{Box: box, Click: func() {}})
	m.rows = box.Inset(0, margin)
	if m.reveal && m.lit >= 0 {
		lit := m.places[m.lit]
		m.scroll.Offset = max(min(m.scroll.Offset, lit.Y-itemHeight), lit.Bottom()-m.rows.H, 0)
	}
	m.reveal = false
	m.scroll.Draw(c, m.rows, tall, func(c ui.Canvas, _ *ui.Box) {
		for i := range m.Items {
			m.drawItem(c, i, m.boxOf(i).Inset(margin, 0))
		}
	})
	if m.lit >= 0 {
		it := m.Items[m.lit]
		if tip := (ui.Tip{Text: it.Help, Warning: it.Refusal}); tip != (ui.Tip{}) {
			widget.TooltipOutside(c, tip, box, m.boxOf(m.lit))
		}
	}
}

// place puts the menu under what opened it, or over it where there is more room. It gives its items' height too.
func (m *Layer) place(c ui.Canvas) (box ui.Box, tall int) {
	above, below := m.Beside.Y-12, c.Box.H-m.Beside.Bottom()-12
	room := max(above, below)
	if m.Beside.H == 0 { // beside the pointer there is no button to keep clear of
		room = c.Box.H - 12
	}
	var size ui.Box
	m.places, size = setOut(c, m.Items, c.Box.W-12, room-2*margin)
	box = ui.Box{X: m.Beside.X, Y: m.Beside.Bottom() + 4, W: size.W, H: min(size.H+2*margin, room)}
	if m.Beside.H > 0 && box.H > below {
		box.Y = m.Beside.Y - 4 - box.H
	}
	return box.Within(c.Box.Inset(6, 6)), size.H
}

func (m *Layer) drawItem(c ui.Canvas, index int, row ui.Box) {
	it, style := m.Items[index], ui.Body
	if it.Take == nil {
		c.Fitted(ui.Caption.In(paint.Accent), it.Label, row.Inset(6, 0).Moved(0, 2))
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
	tick := row.CutLeft(24)
	if it.Switch {
		c.Outline(tick.Centred(15, 15), 3, 1.2, paint.Faint)
	}
	if it.Ticked {
		c.Icon("check", tick, 11, mark)
	}
	row.CutRight(8)
	detail := row.CutRight(min(c.Width(ui.Small, it.Detail), max(row.W/3, row.W-c.Width(style, it.Label)-10)))
	c.Fitted(style, it.Label, row)
	c.Text(lesser.Right(), it.Detail, detail)
}
