package extra

import (
	"errors"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/marker"
	"knockback/render/internal/panel"
	"knockback/render/internal/panel/tools"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
	"knockback/rules/command"
	"knockback/rules/view"
)

// marking is the marker pen in a battle.
type marking struct {
	tool
	marker *marker.Marker
	// button is the rail's, beside which the settings float.
	button ui.Box
}

func newMarking(h *Host) extra {
	if h.Lesson {
		return extra{}
	}
	m := &marking{tool: tool{Host: h}}
	m.marker = marker.New(h.Window, h.Stage, marker.Links{
		Marks:  func() []view.Mark { return h.Sitting.Table().Map.Marks },
		Give:   m.give,
		Public: h.Sitting.TableView,
	})
	return extra{rail: m.rail, keys: m.keys, mouse: m.mouse, overlay: m.overlay, draw: m.draw, hint: m.hint}
}

func (m *marking) give(order command.Command) error {
	s := m.Sitting
	if refusal := s.Game().Battle().Try(order).Refusal; refusal != "" {
		return errors.New(refusal)
	}
	s.Do(order.String())
	return nil
}

func (m *marking) rail() []tools.Button {
	tip := ui.Tip{Title: "Pen and labels", Text: "Draw or write on the map, for everyone or for the GM alone."}
	return []tools.Button{{Icon: "pen", Tip: tip, On: m.inHand, Click: func(button ui.Box) {
		m.button = button
		m.take(!m.inHand)
	}}}
}

func (m *marking) take(inHand bool) {
	m.hold(inHand)
	m.marker.Cancel()
}

func (m *marking) keys(in *ui.Input) (used bool) {
	if !m.inHand {
		return false
	}
	leaving := in.Pressed(ebiten.KeyEscape) || in.Enter()
	if leaving && !m.marker.Cancel() {
		m.take(false)
	}
	return leaving || m.marker.Drawing()
}

func (m *marking) mouse(in *ui.Input, overMap bool) (used bool) {
	if m.held() {
		m.marker.Mouse(in, overMap)
	}
	return m.inHand
}

func (m *marking) hint() string {
	if !m.inHand {
		return ""
	}
	return m.marker.Tool.Help()
}

func (m *marking) draw(c ui.Canvas, floor *panel.Floor) {
	const width, margin = 232, 12
	if !m.inHand {
		return
	}
	m.marker.Sketch(c)
	settings := func(c ui.Canvas, column *ui.Box) {
		m.marker.Options(c, column)
		column.CutTop(6)
		done := widget.Button{Label: "Done", Look: widget.Primary, Tip: ui.Tip{Text: "Esc"}, Click: func() { m.take(false) }}
		done.Draw(c, column.CutTop(28))
	}
	card := ui.Box{X: m.button.X - width - 16, Y: m.button.Y - 2*margin, W: width}
	card.H = c.Height(width-2*margin, settings) + 2*margin
	card = card.Within(c.Box.Inset(margin, 110))
	floor.Take(card)
	c.Float(card, paint.Panel)
	settings(c, new(card.Inset(margin, margin)))
}
