package battle

import (
	"cmp"
	"image"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
	"knockback/render/internal/panel/tools"
	"knockback/render/internal/screen/battle/gm"
	"knockback/render/internal/stage"
	"knockback/render/internal/ui"
)

var offMap game.Spot

// A mouse turns presses and drags on the map into the sitting's clicks.
type mouse struct {
	sitting *game.Sitting
	stage   *stage.View
	gm      *gm.Menus

	gesture gesture
	// clicked is the last click on a counter or its card, to tell a double one by.
	clicked click
	// measuring is a ruler that goes when its key is let go.
	measuring bool
}

// A gesture is a press that began on the map.
type gesture struct {
	// button is nil while there is none.
	button     *ui.MouseButton
	from, last image.Point
	// counter is being dragged; without one a drag pans.
	counter string
	dragged bool
	// spot is where it began. With tool, the drag works the tool in hand.
	spot game.Spot
	tool bool
	// outOfTurn says that the counter is the actor only for as long as it is dragged.
	outOfTurn bool
}

type click struct {
	who  string
	when time.Time
}

// toolKeys take a tool up at a tap, or for one drag while they are held.
var toolKeys = map[ebiten.Key]game.Tool{ebiten.KeyR: game.Ruler, ebiten.KeyK: game.Sandbox, ebiten.KeyT: game.Steering}

func (m *mouse) pressing() bool { return m.gesture.button != nil }

// carried is whoever is in the GM's hand, or being dragged.
func (m *mouse) carried() string {
	if who := m.sitting.Lifted(); who != "" || !m.gesture.dragged {
		return who
	}
	return m.gesture.counter
}

func (m *mouse) forget() { m.gesture = gesture{} }

// drop calls the gesture off.
func (m *mouse) drop() {
	if m.gesture.tool || m.sitting.Lifted() != "" {
		m.sitting.Cancel()
	}
	if m.gesture.outOfTurn {
		m.sitting.BackInTurn()
	}
	m.forget()
}

func (m *mouse) toolKeys(in *ui.Input) {
	if m.pressing() {
		return
	}
	for key, tool := range toolKeys {
		if in.Pressed(key) {
			tools.Toggle(m.sitting, tool)
		}
	}
	if m.measuring && !in.Held(ebiten.KeyR) {
		m.measuring = false
		m.sitting.Use(game.NoTool)
	}
}

func (m *mouse) spotAt(p image.Point) game.Spot {
	var at game.Spot
	at.Cell, at.OnMap = m.stage.CellAt(p)
	at.Who, _ = m.stage.CounterAt(p)
	if section, ok := m.stage.SectionAt(p); ok && at.Who == "" {
		at.OnWall, at.Section = true, section
	}
	if !at.OnMap {
		return offMap
	}
	return at
}

func (m *mouse) update(in *ui.Input, overMap, acting bool, scale float64) {
	s, at := m.sitting, offMap
	if overMap {
		at = m.spotAt(in.Pixel)
	}
	_, byKeyboard := s.Pointer()
	if used := overMap && (in.Moved || in.Left.Pressed || in.Right.Pressed); !acting && (used || !byKeyboard) {
		s.Point(at)
	}
	switch {
	case !overMap || in.Wheel == 0:
	case s.Knockback() > 0:
		s.AddKnockback(in.Steps)
	default:
		m.stage.Wheel(in)
	}
	for _, button := range in.Buttons() {
		if button.Pressed && overMap {
			m.press(in, button, at)
		}
	}
	if m.pressing() {
		m.drag(in, scale)
	}
}

func (m *mouse) press(in *ui.Input, button *ui.MouseButton, at game.Spot) {
	if m.pressing() && m.gesture.button.Held && m.gesture.button != button { // a second button calls a drag off
		m.drop()
		return
	}
	m.gesture = gesture{button: button, from: in.Pixel, last: in.Pixel, spot: at}
	if button != &in.Left {
		return
	}
	s := m.sitting
	for key, tool := range toolKeys {
		if in.Held(key) && s.Tool() != tool {
			s.Use(tool)
		}
	}
	m.measuring = in.Held(ebiten.KeyR)
	m.gesture.counter = at.Who
	switch mover := m.moverOf(at.Who); {
	case in.Alt:
		s.Lift(at.Who)
	case in.Shift && s.Tool() == game.NoTool && mover != "":
		s.Select(mover)
		if s.Actor() == mover {
			s.Use(game.Steering)
		}
	}
}

// moverOf is who gives the command when a counter is dragged: a vehicle's driver, or the character themselves.
func (m *mouse) moverOf(name string) string {
	who, _ := m.sitting.Table().Character(name)
	return cmp.Or(who.Driver, name)
}

func (m *mouse) drag(in *ui.Input, scale float64) {
	g, travel := &m.gesture, in.Pixel.Sub(m.gesture.from)
	if !g.dragged && math.Hypot(float64(travel.X), float64(travel.Y)) > ui.DragAfter*scale {
		g.dragged = true
		m.pickUp(in)
	}
	if g.dragged && g.counter == "" && !g.tool {
		m.stage.Pan(float64(in.Pixel.X-g.last.X), float64(in.Pixel.Y-g.last.Y))
		g.last = in.Pixel
	}
	if g.button.Released || !g.button.Held {
		m.release(in)
	}
}

// pickUp begins to drag a counter, if it may move.
func (m *mouse) pickUp(in *ui.Input) {
	s, g, name := m.sitting, &m.gesture, m.moverOf(m.gesture.counter)
	if s.Tool() != game.NoTool {
		g.counter = ""
		g.tool = g.button == &in.Left && s.BeginDrag(g.spot)
		return
	}
	if name == "" || s.Lifted() != "" || name == s.Selected() && s.Reach() != nil {
		return
	}
	if who, _ := s.Table().Character(name); who.Ready {
		s.Select(name)
		return
	}
	g.outOfTurn = name != s.Actor()
	s.ActOutOfTurn(name)
}

func (m *mouse) release(in *ui.Input) {
	s, g := m.sitting, m.gesture
	m.forget()
	if g.outOfTurn {
		defer s.BackInTurn()
	}
	at, _ := s.Pointer()
	switch {
	case g.tool:
		s.EndDrag()
	case g.dragged && g.counter == "", g.button == &in.Middle:
	case g.button == &in.Right:
		m.rightClick(at, ui.Box{X: in.Mouse.X + 12, Y: in.Mouse.Y})
	case g.dragged && !at.OnMap:
		m.drop()
	case g.counter != "" && g.counter == s.Lifted() && at.Who == g.counter: // an Alt-click leaves it in hand
	case in.Ctrl:
		s.AddWaypoint()
	case !g.dragged && s.Tool() == game.NoTool && s.Plan().Command == "" && m.twice(at.Who):
	default:
		s.Click()
	}
}

// rightClick cancels what is in hand, or opens a menu. On bare floor, cancelling comes first.
func (m *mouse) rightClick(at game.Spot, beside ui.Box) {
	s := m.sitting
	bare := at.Who == "" && !at.OnWall
	if (bare || s.Lifted() != "" || s.Tool() != game.NoTool) && s.Cancel() {
		return
	}
	m.gm.OpenHere(beside)
}

// twice notes a click on someone, and opens their sheet if it is the second of a pair.
func (m *mouse) twice(who string) bool {
	const longest = 350 * time.Millisecond
	last := m.clicked
	m.clicked = click{who, time.Now()}
	if who == "" || who != last.who || time.Since(last.when) > longest {
		return false
	}
	m.clicked = click{}
	m.gm.OpenSheet(who)
	return true
}
