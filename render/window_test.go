package render

import (
	"image"
	"slices"
	"strings"
	"testing"

	"knockback/render/internal/ui"
	"knockback/rules/event"
	"knockback/rules/view"
)

func (p player) character(b *battle, name string) (who view.Character) {
	p.look(func() { who, _ = b.sitting.Table().Character(name) })
	return who
}

func (p player) wantThroughTheFence(b *battle) {
	p.t.Helper()
	var events []event.Event
	var fence view.Section
	p.look(func() { events, fence = b.sitting.Game().Steps()[2].Events, b.sitting.Table().Map.Sections[0] })
	for _, kind := range []string{"attack", "damage", "knockback", "impact", "landed"} {
		if !slices.ContainsFunc(events, func(e event.Event) bool { return e.Type == kind }) {
			p.t.Errorf("the attack has no %s event", kind)
		}
	}
	ram, post := p.character(b, "Ram"), p.character(b, "Post")
	if ram.At.String() != "F4" || post.At.Column != ram.At.Column || post.At.Row < 7 || !post.Is("prone") || !fence.Broken {
		p.t.Errorf("Ram is at %s; Post is at %s with %v; the fence is %+v", ram.At, post.At, post.Conditions, fence)
	}
}

func TestTheMouseKnocksSomeoneThroughAWall(t *testing.T) {
	p := atWindow(t)
	b := p.play()
	p.pointAt(b, "F2")
	p.xdotool("mousedown", "1")
	p.until("Ram is held", func() bool { return b.gesture.counter == "Ram" })
	p.pointAt(b, "F4")
	p.xdotool("mouseup", "1")
	p.logged(b, 1)

	p.pointAt(b, "F6")
	p.until("the fence is shown at risk", func() bool {
		forecast := b.overlay().Preview.Forecast
		return forecast != nil && len(forecast.Walls) > 0 && strings.Contains(b.card.forecast, "Cannon")
	})
	p.xdotool("click", "1")
	p.logged(b, 2)
	p.wantThroughTheFence(b)

	p.until("the next phase has been announced", func() bool { return b.sitting.Banner() == nil })
	p.click(&b.layout.endButton)
	p.logged(b, 3)
}

func TestTheKeyboardKnocksSomeoneThroughAWall(t *testing.T) {
	p := atWindow(t)
	b := p.play()
	for _, step := range [][2]string{{"shift+Down", "F3"}, {"Down", "F4"}} {
		p.xdotool("key", step[0])
		p.until("the cursor is at "+step[1], func() bool { at, _ := b.sitting.Pointer(); return at.Cell.String() == step[1] })
	}
	p.xdotool("key", "space")
	p.logged(b, 1)
	p.xdotool("key", "Tab")
	p.until("Post is the target", func() bool { return b.sitting.Plan().Target.Who == "Post" })
	p.xdotool("key", "space")
	p.logged(b, 2)
	p.wantThroughTheFence(b)

	p.xdotool("key", "ctrl+z")
	p.logged(b, 1)
}

func TestAClickWakesADozingWindow(t *testing.T) {
	p := atWindow(t)
	b := p.play()
	p.pointAt(b, "F3")
	p.until("the window dozes", func() bool { return shared.dozing })
	p.xdotool("click", "1")
	p.logged(b, 1)
}

func TestTheConsoleRunsACommandAndKeepsARefusedOne(t *testing.T) {
	p := atWindow(t)
	b := p.play()
	p.click(&b.layout.console)
	var con *console
	p.until("the console is open", func() bool { con, _ = shared.top().(*console); return con != nil })
	enter := func(typed, line string) {
		p.xdotool("type", typed)
		p.until("the console reads "+line, func() bool { return con.draft == line })
		p.xdotool("key", "Return")
	}
	enter("gm place Post", "gm place Post")
	p.until("the line is refused", func() bool { return b.sitting.Notice() != "" })
	enter(" B3", "gm place Post B3")
	p.until("the console has closed", func() bool { return shared.top() == b })
	if post := p.character(b, "Post"); post.At.String() != "B3" {
		t.Errorf("Post is at %s", post.At)
	}
}

func TestOneClickOnTheStartScreenBeginsABattle(t *testing.T) {
	p := atWindow(t)
	var s *start
	p.look(func() { s = newStart(shared.window, nil); shared.show(s, "") })
	p.until("the start screen is drawn", func() bool { return s.scenes[0].box.W > 0 })
	p.click(&s.scenes[0].box)
	p.until("the first built-in is in play", func() bool {
		b, playing := shared.screen.(*battle)
		return playing && b.shown.Name == "Loading dock"
	})
}

type brokenDialog struct{}

func (brokenDialog) update(*ui.Input, bool) {}
func (brokenDialog) draw(ui.Canvas)         { panic("a fault made by the test") }

func TestAPanicBecomesAMessageAndPlayGoesOn(t *testing.T) {
	p := atWindow(t)
	b := p.play()
	p.look(func() { shared.open(brokenDialog{}) })
	p.until("the fault is reported", func() bool { _, is := shared.top().(fault); return is })
	p.xdotool("key", "Return")
	p.until("the message has gone", func() bool { return shared.top() == b })
	p.pointAt(b, "F3")
	p.xdotool("click", "1")
	p.logged(b, 1)
}

func TestTheScaleLeavesRoomForThePanels(t *testing.T) {
	for size, want := range map[image.Point]float64{
		{768, 480}: 0.75, {1024, 640}: 1, {1280, 800}: 1, {1920, 1080}: 1.25, {3840, 2160}: 2.5, {3840, 640}: 1,
	} {
		if got := scaleFor(size.X, size.Y, 100); got != want {
			t.Errorf("the scale at %v is %v, want %v", size, got, want)
		}
	}
}

func TestThePanelsFollowAHolderWhoCutsIn(t *testing.T) {
	p := atWindow(t)
	b := p.play()
	p.xdotool("key", "h")
	p.until("Post acts", func() bool { return b.shownActor == "Post" })
	p.moveTo(image.Pt(120, 85))
	p.xdotool("click", "1")
	p.until("Ram acts", func() bool { return b.shownActor == "Ram" })
}
