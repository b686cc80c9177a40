package render

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
	"knockback/render/internal/screen/battle"
	"knockback/render/internal/ui"
	"knockback/rules/event"
	"knockback/rules/view"
)

func (p player) character(b *battle.Screen, name string) (who view.Character) {
	p.look(func() { who, _ = b.Sitting().Table().Character(name) })
	return who
}

func (p player) wantThroughTheFence(b *battle.Screen) {
	p.t.Helper()
	var events []event.Event
	var fence view.Section
	p.look(func() {
		events = b.Sitting().Game().Steps()[2].Events
		fence = b.Sitting().Table().Map.Sections[0]
	})
	for _, kind := range []string{event.Attack, event.Damage, event.Knockback, event.Impact, event.Landed} {
		if !slices.ContainsFunc(events, func(e event.Event) bool { return e.Type == kind }) {
			p.t.Errorf("the attack has no %s event", kind)
		}
	}
	ram, post := p.character(b, "Ram"), p.character(b, "Post")
	beyond := post.At.Column == ram.At.Column && post.At.Row >= 7
	if ram.At.String() != "F4" || !beyond || !post.Is("prone") || !fence.Broken {
		p.t.Errorf("Ram is at %s; Post is at %s with %v; the fence is %+v", ram.At, post.At, post.Conditions, fence)
	}
}

func TestTheMouseKnocksSomeoneThroughAWall(t *testing.T) {
	p := atWindow(t)
	b := p.play()
	p.pointAt(b, "F2")
	p.hold("mousedown", "1")
	p.pointAt(b, "F4")
	p.xdotool("mouseup", "1")
	p.logged(b, 1)

	p.pointAt(b, "F6")
	p.find("…into the fence")
	p.xdotool("click", "1")
	p.logged(b, 2)
	p.wantThroughTheFence(b)

	p.until("the next phase has been announced", func() bool { return b.Sitting().Banner() == nil })
	p.click("End phase")
	p.logged(b, 3)
}

func TestTheKeyboardKnocksSomeoneThroughAWall(t *testing.T) {
	p := atWindow(t)
	b := p.play()
	for _, step := range [][2]string{{"shift+Down", "F3"}, {"Down", "F4"}} {
		p.xdotool("key", step[0])
		p.until("the cursor is at "+step[1], func() bool {
			at, _ := b.Sitting().Pointer()
			return at.Cell.String() == step[1]
		})
	}
	p.xdotool("key", "space")
	p.logged(b, 1)
	p.xdotool("key", "Tab")
	p.until("Post is the target", func() bool { return b.Sitting().Plan().Target.Who == "Post" })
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
	p.until("the window dozes", shared.Dozing)
	p.xdotool("click", "1")
	p.logged(b, 1)
}

func TestADozingWindowTakesWhatIsPostedHardOnItsLastTick(t *testing.T) {
	p := atWindow(t)
	p.notepad()
	p.look(func() {
		ebiten.SetTPS(5) // So that even a slow machine has frames that are quicker than ticks.
		shared.Redraw()
	})
	p.until("the window dozes", shared.Dozing)
	for i := range 10 {
		taken := make(chan struct{})
		shared.Chores.Post(func() { close(taken) })
		select {
		case <-taken:
		case <-time.After(patience):
			t.Fatalf("it sleeps through post %d", i)
		}
	}
}

func TestWithAnimationOffADoubleClickIsOneAttack(t *testing.T) {
	p := atWindow(t)
	b := p.play()
	t.Cleanup(func() { p.look(func() { shared.Settings.Animate = true }) })
	p.look(func() {
		shared.Settings.Animate = false
		b.Sitting().Do("gm add Twin G2 like=Ram side=heroes")
		b.Sitting().Do("gm effect Post Heavy knockback_resistance=+99 until=never")
	})
	p.logged(b, 2)
	p.pointAt(b, "F6")
	p.xdotool("click", "--repeat", "2", "--delay", "150", "1")
	p.until("the window dozes", shared.Dozing)
	p.logged(b, 3)
}

func TestTheSandboxIsDraggedWheeledAndConfirmed(t *testing.T) {
	p := atWindow(t)
	b := p.play()
	p.pointAt(b, "F6")
	p.hold("keydown", "k", "mousedown", "1")
	p.pointAt(b, "F8")
	p.xdotool("click", "4")
	p.until("the wheel has added an inch", func() bool { return b.Sitting().Knockback() == 3 })
	p.xdotool("mouseup", "1", "keyup", "k")
	p.until("the drag is over", func() bool { return !ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft) })
	p.xdotool("key", "Return")
	p.logged(b, 1)
	p.look(func() {
		if given := b.Sitting().Entry(1).Command; given != "gm knockback Post 3 toward=S" {
			t.Errorf("the command is %q", given)
		}
	})
}

func TestTheConsoleRunsACommandAndKeepsARefusedOne(t *testing.T) {
	p := atWindow(t)
	b := p.play()
	p.click("menu")
	p.click("Type a command")
	p.find("Enter runs it")
	p.typeIn("gm place Post")
	p.xdotool("key", "Return")
	p.find("NOT DONE")
	p.typeIn(" B3")
	p.xdotool("key", "Return")
	p.logged(b, 1)
	if post := p.character(b, "Post"); post.At.String() != "B3" {
		t.Errorf("Post is at %s", post.At)
	}
}

func TestASheetIsTypedInAndEscAsksBeforeItIsThrownAway(t *testing.T) {
	p := atWindow(t)
	b := p.play()
	p.pointAt(b, "F2")
	p.xdotool("click", "3")
	p.click("Sheet…")
	p.click("Cannon:")
	p.moveTo(p.find("Cannon"))
	p.xdotool("click", "1")
	p.until("the window dozes", shared.Dozing)
	p.typeIn("ewe")
	p.xdotool("key", "Escape")
	p.find("ewe")
	p.xdotool("key", "Escape")
	p.click("Keep editing")
	p.click("OK")
	p.find("Click a cell to move Ram, or an enemy to attack with ewe.")
}

func TestABattleIsSavedAndOpenedThroughThePicker(t *testing.T) {
	p := atWindow(t)
	b := p.play()
	p.look(func() {
		shared.Settings.Folder = t.TempDir()
		b.Sitting().Do("gm place Ram A1")
	})
	pick := func(key, title string) {
		p.xdotool("key", key)
		p.find(title)
		p.typeIn("friday")
		p.xdotool("key", "Return")
	}
	p.logged(b, 1)
	pick("ctrl+s", "Save the battle")
	p.find("Saved as")
	p.look(func() { b.Sitting().Do("gm place Ram A2") })
	p.logged(b, 2)
	pick("ctrl+o", "Open a save")
	p.until("the save is open", func() bool {
		opened := shared.Screen().(*battle.Screen)
		return opened != b && opened.Sitting().Game().Length() == 1
	})
}

func TestTheMapIsExportedWhole(t *testing.T) {
	p, folder := atWindow(t), t.TempDir()
	b := p.play()
	p.look(func() { shared.Settings.Folder = folder })
	for _, label := range []string{"menu", "Export…", "The map as"} {
		p.click(label)
	}
	p.find("Export the map")
	p.xdotool("key", "Return")
	p.until("it is saved", func() bool { return strings.Contains(shared.Remarks.Saying(), folder) })
	data, err := os.ReadFile(filepath.Join(folder, game.FileName("Alley")+" map.png"))
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	size := b.Sitting().Table().Map.Grid.Size()
	if got := picture.Bounds().Size(); got != image.Pt(int(size.X*70), int(size.Y*70)) {
		t.Errorf("the picture is %v for a map of %v", got, size)
	}
}

type brokenDialog struct{}

func (brokenDialog) Update(*ui.Input, bool) { panic("a fault made by the test") }
func (brokenDialog) Draw(ui.Canvas)         {}

func TestAPanicBecomesAMessageAndPlayGoesOn(t *testing.T) {
	p := atWindow(t)
	b := p.play()
	p.look(func() { shared.Dialogs.Open(brokenDialog{}) })
	p.click("Carry on")
	p.until("the message has gone", func() bool { return !shared.Covered() })
	p.pointAt(b, "F3")
	p.xdotool("click", "1")
	p.logged(b, 1)
}
