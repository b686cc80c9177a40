package shell

import (
	"errors"
	"image"
	"io/fs"
	"slices"
	"testing"
	"testing/fstest"
	"time"

	"github.com/adrg/xdg"
	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/ui"
	"knockback/render/internal/ui/uitest"
	"knockback/render/internal/ui/widget"
)

// A program is an Owner that notes the files which it is given.
type program struct{ opened []string }

func (p *program) Tend()                    {}
func (p *program) OpenFiles(paths []string) { p.opened = append(p.opened, paths...) }
func (p *program) WhereKept() string        { return "It is kept in the attic." }

// A drawing is a layer that takes no input.
type drawing struct{ draw func(ui.Canvas) }

func (*drawing) Update(*ui.Input, bool) {}
func (d *drawing) Draw(c ui.Canvas)     { d.draw(c) }

type draft struct {
	drawing
	changed bool
}

func (d *draft) Unkept() (string, bool) { return "Ram", d.changed }

func open(t *testing.T) (*Window, *program, *uitest.User) {
	config := xdg.ConfigHome
	xdg.ConfigHome = t.TempDir()
	t.Cleanup(func() { xdg.ConfigHome = config })
	owner := &program{}
	w := New(owner)
	w.Show(&drawing{func(ui.Canvas) {}}, "")
	return w, owner, uitest.At(t, w)
}

func openDraft(w *Window, changed bool) *draft {
	d := &draft{drawing{func(ui.Canvas) {}}, changed}
	w.Open(d)
	return d
}

func TestTheArrowsPassOverAMenusHeadings(t *testing.T) {
	w, _, u := open(t)
	var taken string
	item := func(label string) ui.Item { return ui.Item{Label: label, Take: func() { taken = label }} }
	w.OpenMenu(ui.Menu{Items: []ui.Item{{Label: "FIRST"}, item("Run"), {Label: "SECOND"}, item("Fly"), item("Swim")}})
	u.Press(ebiten.KeyArrowDown, ebiten.KeyArrowDown, ebiten.KeyEnter)
	if taken != "Fly" || w.Covered() {
		t.Errorf("%q was taken, and the menu is open: %v", taken, w.Covered())
	}
}

func TestATipWaitsForTheMouseAndARemarkPasses(t *testing.T) {
	w, _, u := open(t)
	w.Show(&drawing{func(c ui.Canvas) {
		widget.Button{Label: "Go", Tip: ui.Tip{Text: "Far away"}}.Draw(c, ui.Box{X: 50, Y: 50, W: 80, H: 30})
	}}, "")
	w.Say("Saved")
	u.MoveTo(u.Find("Go").Middle())
	u.SeesNo("Far away")
	u.Wait(time.Second)
	u.Sees("Far away", "Saved")
	u.Wait(toastTime)
	u.SeesNo("Saved")
}

func TestAPanicBecomesAMessage(t *testing.T) {
	w, _, u := open(t)
	w.Open(&drawing{func(ui.Canvas) { panic("a fault made by the test") }})
	u.Look()
	u.Sees("Something went wrong", "in the attic", "a fault made by the test")
	u.Press(ebiten.KeyEnter)
	if w.Covered() {
		t.Error("a dialog is still open")
	}
}

// A dropped is some files, as Ebiten hands over those dropped on the window.
type dropped struct{ fstest.MapFS }

type droppedFile struct{ fs.DirEntry }

func (f droppedFile) AbsPath() string { return "/scenes/" + f.Name() }

func (d dropped) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, err := d.MapFS.ReadDir(name)
	for i, entry := range entries {
		entries[i] = droppedFile{entry}
	}
	return entries, err
}

func TestADropAsksBeforeItThrowsADraftAway(t *testing.T) {
	w, owner, u := open(t)
	drop := func() { w.takeDrops(dropped{fstest.MapFS{"alley.toml": {}}}) }
	sheet := openDraft(w, true)
	drop()
	drop()
	u.Click("Keep editing")
	if len(owner.opened) > 0 || w.Top() != sheet {
		t.Fatalf("%q were opened, and on top is %T", owner.opened, w.Top())
	}
	drop()
	u.Click("Throw them away")
	if !slices.Equal(owner.opened, []string{"/scenes/alley.toml"}) || w.Covered() {
		t.Fatalf("%q were opened, and on top is %T", owner.opened, w.Top())
	}
	openDraft(w, false)
	drop()
	if len(owner.opened) != 2 {
		t.Error("an untouched form has held a drop up")
	}
}

func TestClosingTheWindowAsksBeforeItThrowsADraftAway(t *testing.T) {
	w, _, u := open(t)
	sheet := openDraft(w, false)
	for _, changed := range []bool{true, false, true} {
		sheet.changed = changed
		w.guardClosing(false)
		if ebiten.IsWindowClosingHandled() != changed {
			t.Fatalf("closing is left to the desktop: %v, with changes: %v", changed, changed)
		}
	}
	w.guardClosing(true)
	u.Press(ebiten.KeyEnter)
	if w.closed || w.Top() != sheet {
		t.Fatal("Enter has not kept the draft")
	}
	w.guardClosing(true)
	u.Click("Throw them away")
	if err := w.Update(); !errors.Is(err, ebiten.Termination) {
		t.Errorf("the window goes on: %v", err)
	}
}

func TestTheScaleFollowsItsSettingAsFarAsThePanelsFit(t *testing.T) {
	for _, c := range []struct {
		width, height, percent int
		want                   float64
	}{
		{768, 480, 100, 0.75}, {1024, 640, 100, 1}, {1280, 800, 100, 1},
		{1920, 1080, 100, 1.25}, {3840, 2160, 100, 2.5}, {3840, 640, 100, 1},
		{1280, 800, 75, 0.75}, {1280, 800, 200, 1.25}, {1024, 640, 200, 1}, {1536, 864, 125, 1.25},
	} {
		if got := scaleFor(c.width, c.height, c.percent); got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestARemarkKeepsOffTheWordsOfADialog(t *testing.T) {
	w, _, u := open(t)
	w.Open(w.Dialog("Left out", 600, func(c ui.Canvas, column *ui.Box) {
		for range 26 {
			c.Text(ui.Body, "A line", column.CutTop(20))
		}
		c.Text(ui.Body, "The last", column.CutTop(20))
	}))
	w.Say("Kept.")
	u.Look()
	if remark, last := u.Find("Kept."), u.Find("The last"); remark.Y < last.Y+last.H {
		t.Errorf("the remark is at %v, and the dialog's last line at %v", remark, last)
	}
}

func TestARemarkKeepsOffTheButtonsOfADialog(t *testing.T) {
	w, _, u := open(t)
	w.Open(&drawing{func(c ui.Canvas) {
		widget.Button{Label: "Go", Click: func() {}}.Draw(c, new(c.Box).CutBottom(60).Centred(40, 30))
	}})
	w.Say("Kept.")
	if remark, button := u.Find("Kept."), u.Find("Go"); remark.Inset(-16, -10).Meets(button) {
		t.Errorf("the remark is at %v, and the button at %v", remark, button)
	}
}

func TestTheSecondHalfOfADoubleClickDoesNotFallOnWhatTheFirstBrought(t *testing.T) {
	w, _, u := open(t)
	clicks := 0
	w.Show(&drawing{func(c ui.Canvas) {
		c.Add(ui.Zone{Box: c.Box, Click: func() {
			clicks++
			w.Tell("Hello", "")
		}})
	}}, "")
	u.Look()
	doubleClick := func(at image.Point) {
		u.ClickAt(at)
		u.ClickAt(at)
	}
	doubleClick(image.Pt(5, 5))
	doubleClick(u.Find("Close").Middle())
	if clicks != 1 || w.Covered() {
		t.Fatalf("the screen had %d clicks, and reads: %s", clicks, u.Reads())
	}
	u.Wait(ui.TwoClicks)
	u.ClickAt(w.Mouse())
	u.Sees("Hello")
}
