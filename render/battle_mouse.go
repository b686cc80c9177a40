package render

import (
	"image"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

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
	// spot is where it began. With tool, the drag works the tool in hand.
	spot game.Spot
	tool bool
	// outOfTurn says that the counter is the actor only for as long as it is dragged.
	outOfTurn bool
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
	switch {
	case !overMap || in.Wheel == 0:
	case s.Knockback() > 0:
		s.AddKnockback(int(math.Copysign(1, in.Wheel)))
	default:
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
	b.gesture = gesture{button: button, from: in.Pixel, last: in.Pixel, spot: at}
	if button != &in.Left {
		return
	}
	s := b.sitting
	for key, tool := range toolKeys {
		if in.Held(key) && s.Tool() != tool {
			s.Use(tool)
		}
	}
	b.measuring = in.Held(ebiten.KeyR)
	switch b.gesture.counter = at.Who; {
	case in.Alt:
		s.Lift(at.Who)
	case in.Shift && s.Tool() == game.NoTool && at.Who != "":
		if s.Select(at.Who); s.Actor() == at.Who {
			s.Use(game.Steering)
		}
	}
}

func (b *battle) dropGesture() {
	if b.gesture.tool || b.sitting.Lifted() != "" {
		b.sitting.Cancel()
	}
	if b.gesture.outOfTurn {
		b.sitting.BackInTurn()
	}
	b.gesture = gesture{}
}

func (b *battle) drag(in *ui.Input) {
	g, travel := &b.gesture, in.Pixel.Sub(b.gesture.from)
	if !g.dragged && math.Hypot(float64(travel.X), float64(travel.Y)) > dragAfter*b.window.scale {
		g.dragged = true
		b.pickUp(in)
	}
	if g.dragged && g.counter == "" && !g.tool {
		b.mat.Pan(float64(in.Pixel.X-g.last.X), float64(in.Pixel.Y-g.last.Y))
		g.last = in.Pixel
	}
	if g.button != nil && (g.button.Released || !g.button.Held) {
		b.release(in)
	}
}

// pickUp begins to drag a counter, if it may move.
func (b *battle) pickUp(in *ui.Input) {
	s, name := b.sitting, b.gesture.counter
	if g := &b.gesture; s.Tool() != game.NoTool {
		g.counter, g.tool = "", g.button == &in.Left && s.BeginDrag(g.spot)
		return
	}
	if name == "" || s.Lifted() != "" || name == s.Selected() && s.Reach() != nil {
		return
	}
	if who, _ := s.Table().Character(name); who.Ready {
		s.Select(name)
		return
	}
	b.gesture.outOfTurn = name != s.Actor()
	s.ActOutOfTurn(name)
}

func (b *battle) release(in *ui.Input) {
	s, g := b.sitting, b.gesture
	b.gesture = gesture{}
	if g.outOfTurn {
		defer s.BackInTurn()
	}
	at, _ := s.Pointer()
	switch {
	case g.tool:
		s.EndDrag()
	case g.dragged && g.counter == "", g.button == &in.Middle:
	case g.button == &in.Right:
		b.rightClick(at, ui.Box{X: in.Mouse.X + 12, Y: in.Mouse.Y})
	case g.dragged && !at.OnMap:
		b.dropGesture()
	case g.counter != "" && g.counter == s.Lifted() && at.Who == g.counter: // an Alt-click leaves it in hand
	case in.Ctrl:
		s.AddWaypoint()
	case !g.dragged && s.Tool() == game.NoTool && s.Plan().Command == "" && b.twice(at.Who):
	default:
		s.Click()
	}
}

// rightClick cancels what is in hand, or opens a menu. On bare floor, cancelling comes first.
func (b *battle) rightClick(at game.Spot, beside ui.Box) {
	s := b.sitting
	bare := at.Who == "" && !at.OnWall
	if (bare || s.Lifted() != "" || s.Tool() != game.NoTool) && s.Cancel() {
		return
	}
	b.openPlans(beside)
}

// doubleClick is the longest time between the clicks of a pair.
const doubleClick = 350 * time.Millisecond

// A click is one on a counter or its card.
type click struct {
	who  string
	when time.Time
}

// twice notes a click on someone, and opens their sheet if it is the second.
func (b *battle) twice(who string) bool {
	last := b.clicked
	b.clicked = click{who, time.Now()}
	if who == "" || who != last.who || time.Since(last.when) > doubleClick {
		return false
	}
	b.clicked = click{}
	b.showSheet(who)
	return true
}

func (b *battle) openCharacterMenu(who *view.Character) {
	b.sitting.Point(game.Spot{OnMap: true, Cell: who.At, Who: who.Name})
	mouse := b.window.input.Mouse
	b.openPlans(ui.Box{X: mouse.X + 4, Y: mouse.Y})
}
