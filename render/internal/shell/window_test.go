package shell

import (
	"image"
	"testing"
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

// showing makes a window with the usual settings.
func showing(t *testing.T, screen ui.Layer) *Window {
	config := xdg.ConfigHome
	xdg.ConfigHome = t.TempDir()
	t.Cleanup(func() { xdg.ConfigHome = config })
	w := New(&program{})
	w.Show(screen, "")
	return w
}

func seated(t *testing.T) (*Window, *uitest.User) {
	w := showing(t, &drawing{func(ui.Canvas) {}})
	return w, uitest.At(t, w)
}

func TestATipWaitsForTheMouseAndARemarkPasses(t *testing.T) {
	w, u := seated(t)
	w.Show(&drawing{func(c ui.Canvas) {
		widget.Button{Label: "Go", Tip: ui.Tip{Text: "Far away"}}.Draw(c, ui.Box{X: 50, Y: 50, W: 80, H: 30})
	}}, "")
	w.Remarks.Say("Saved")
	u.MoveTo(u.Find("Go").Middle())
	u.SeesNo("Far away")
	u.Wait(time.Second)
	u.Sees("Far away", "Saved")
	u.Wait(4 * time.Second)
	u.SeesNo("Saved")
}

func TestAPanicBecomesAMessage(t *testing.T) {
	w, u := seated(t)
	w.Dialogs.Open(&drawing{func(ui.Canvas) { panic("a fault made by the test") }})
	u.Look() // This is the frame that fails.
	u.Sees("Something went wrong", "in the attic", "a fault made by the test")
	u.Press(ebiten.KeyEnter)
	if w.Covered() {
		t.Error("a dialog is still open")
	}
}

func TestARemarkKeepsOffTheWordsOfADialog(t *testing.T) {
	w, u := seated(t)
	w.Dialogs.Open(w.Dialogs.New("Left out", 600, func(c ui.Canvas, column *ui.Box) {
		for range 26 {
			c.Text(ui.Body, "A line", column.CutTop(20))
		}
		c.Text(ui.Body, "The last", column.CutTop(20))
	}))
	w.Remarks.Say("Kept.")
	u.Look()
	if remark, last := u.Find("Kept."), u.Find("The last"); remark.Y < last.Y+last.H {
		t.Errorf("the remark is at %v, and the dialog's last line at %v", remark, last)
	}
}

func TestARemarkKeepsOffTheButtonsOfADialog(t *testing.T) {
	w, u := seated(t)
	w.Dialogs.Open(&drawing{func(c ui.Canvas) {
		widget.Button{Label: "Go", Click: func() {}}.Draw(c, new(c.Box).CutBottom(60).Centred(40, 30))
	}})
	w.Remarks.Say("Kept.")
	if remark, button := u.Find("Kept."), u.Find("Go"); remark.Inset(-16, -10).Meets(button) {
		t.Errorf("the remark is at %v, and the button at %v", remark, button)
	}
}

func TestTheSecondHalfOfADoubleClickDoesNotFallOnWhatTheFirstBrought(t *testing.T) {
	w, u := seated(t)
	clicks := 0
	w.Show(&drawing{func(c ui.Canvas) {
		c.Add(ui.Zone{Box: c.Box, Click: func() {
			clicks++
			w.Dialogs.Tell("Hello", "")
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
