package render

import (
	"image"
	"math"

	"knockback/game"
	"knockback/render/internal/ui"
	"knockback/rules/view"
)

var offMap game.Spot

// dragAfter is how far, in logical units, a press must travel to be a drag and not a click.
const dragAfter = 6

const zoomPerNotch = 1.2

// A gesture is a press that began on the map.
type gesture struct {
	// button is nil while there is none.
	button     *ui.MouseButton
	from, last image.Point
	// counter is being dragged; without one a drag pans.
	counter string
	dragged bool
}

func (b *battle) spotAt(p image.Point) game.Spot {
	var at game.Spot
	at.Cell, at.OnMap = b.mat.CellAt(p)
	at.Who, _ = b.mat.CounterAt(p)
	if section, ok := b.mat.SectionAt(p); ok && at.Who == "" {
		at.OnWall, at.Section = true, section
	}
	if !at.OnMap {
		return offMap
	}
	return at
}

func (b *battle) mouse(in *ui.Input, overZone bool) {
	s, overMap := b.sitting, !overZone && b.layout.mat.Has(in.Mouse)
	at := offMap
	if overMap {
		at = b.spotAt(in.Pixel)
	}
	if _, byKeyboard := s.Pointer(); !b.acting() && (!byKeyboard || overMap && (in.Moved || in.Left.Pressed || in.Right.Pressed)) {
		s.Point(at)
	}
	if overMap && in.Wheel != 0 {
		b.mat.Zoom(in.Pixel, math.Pow(zoomPerNotch, max(min(in.Wheel, 3), -3)))
	}
	for _, button := range []*ui.MouseButton{&in.Left, &in.Right, &in.Middle} {
		if button.Pressed && overMap {
			b.press(in, button, at)
		}
	}
	if b.gesture.button != nil {
		b.drag(in)
	}
}

func (b *battle) press(in *ui.Input, button *ui.MouseButton, at game.Spot) {
	if b.gesture.button != nil && b.gesture.button.Held && b.gesture.button != button { // a second button calls a drag off
		b.dropGesture()
		return
	}
	b.gesture = gesture{button: button, from: in.Pixel, last: in.Pixel}
	if button != &in.Left {
		return
	}
	if b.gesture.counter = at.Who; in.Alt {
		b.sitting.Lift(at.Who)
	}
}

func (b *battle) dropGesture() {
	if b.gesture = (gesture{}); b.sitting.Lifted() != "" {
		b.sitting.Cancel()
	}
}

func (b *battle) drag(in *ui.Input) {
	g, travel := &b.gesture, in.Pixel.Sub(b.gesture.from)
	if !g.dragged && math.Hypot(float64(travel.X), float64(travel.Y)) > dragAfter*b.window.scale {
		g.dragged = true
		b.pickUp()
	}
	if g.dragged && g.counter == "" {
		b.mat.Pan(float64(in.Pixel.X-g.last.X), float64(in.Pixel.Y-g.last.Y))
		g.last = in.Pixel
	}
	if g.button != nil && (g.button.Released || !g.button.Held) {
		b.release(in)
	}
}

// pickUp begins to drag a counter, if it may move.
func (b *battle) pickUp() {
	s, name := b.sitting, b.gesture.counter
	if name == "" || s.Lifted() != "" || name == s.Selected() && s.Reach() != nil {
		return
	}
	if who, _ := s.Table().Character(name); who.Ready {
		s.Select(name)
		return
	}
	b.gesture = gesture{}
	b.window.say("It is not " + name + "’s phase. To put them somewhere as the GM, drag with Alt held down.")
}

func (b *battle) release(in *ui.Input) {
	s, g := b.sitting, b.gesture
	b.gesture = gesture{}
	at, _ := s.Pointer()
	switch {
	case g.dragged && g.counter == "", g.button == &in.Middle:
	case g.button == &in.Right:
		if s.Lifted() != "" || !b.openPlans(ui.Box{X: in.Mouse.X + 12, Y: in.Mouse.Y}) {
			s.Cancel()
		}
	case g.dragged && !at.OnMap:
		b.dropGesture()
	case g.counter != "" && g.counter == s.Lifted() && at.Who == g.counter: // an Alt-click leaves it in hand
	case in.Ctrl:
		s.AddWaypoint()
	default:
		s.Click()
	}
}

// openPlans opens the menu of what is under the pointer, if it has one.
func (b *battle) openPlans(beside ui.Box) bool {
	s := b.sitting
	plans := s.Menu()
	if len(plans) == 0 {
		return false
	}
	items := make([]item, len(plans))
	for i, plan := range plans {
		items[i] = item{label: capital(plan.Label), refusal: plan.Preview.Refusal, take: func() { s.Carry(plan) }}
		if forecast := plan.Preview.Forecast; forecast != nil && plan.Preview.Refusal == "" {
			items[i].detail = percent(forecast.Hit)
		}
	}
	nothing := &game.Plan{}
	s.Consider(nothing)
	m := b.window.openMenu(beside, items)
	m.onClose = func() { s.Consider(nil) }
	m.onLight = func(index int) {
		if index < 0 {
			s.Consider(nothing)
		} else {
			s.Consider(&plans[index])
		}
	}
	return true
}

func (b *battle) openCharacterMenu(who *view.Character) {
	b.sitting.Point(game.Spot{OnMap: true, Cell: who.At, Who: who.Name})
	mouse := b.window.input.Mouse
	b.openPlans(ui.Box{X: mouse.X + 4, Y: mouse.Y})
}
