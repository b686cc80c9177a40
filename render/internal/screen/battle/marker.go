package battle

import (
	"errors"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/marker"
	"knockback/render/internal/panel"
	"knockback/render/internal/panel/tools"
	"knockback/render/internal/stage"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
	"knockback/rules/command"
	"knockback/rules/view"
)

// marking is the marker pen in a battle. While it is in hand it has the map to itself.
type marking struct {
	screen *Screen
	marker *marker.Marker
	inHand bool
	// button is the rail's, beside which the settings float.
	button ui.Box
}

func newMarking(b *Screen) extra {
	if b.tutor != nil {
		return extra{}
	}
	m := &marking{screen: b}
	m.marker = marker.New(b.window, b.stage, marker.Links{
		Marks:  func() []view.Mark { return b.sitting.Table().Map.Marks },
		Give:   m.give,
		Public: b.sitting.TableView,
	})
	return extra{rail: m.rail, keys: m.keys, mouse: m.mouse, overlay: m.overlay, draw: m.draw, hint: m.hint}
}

func (m *marking) give(order command.Command) error {
	s := m.screen.sitting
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
	m.inHand = inHand
	m.marker.Cancel()
	m.screen.sitting.Use(game.NoTool)
	m.screen.sitting.Point(offMap)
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
	m.inHand = m.inHand && m.screen.sitting.Tool() == game.NoTool
	if m.inHand {
		m.marker.Mouse(in, overMap)
	}
	return m.inHand
}

func (m *marking) overlay(o *stage.Overlay) {
	if m.inHand {
		o.Reach, o.Preview, o.Hover, o.Target = nil, nil, nil, ""
	}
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
