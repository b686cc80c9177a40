// Package uitest lets a test read and work a panel or a whole window as a user
// does, by the words on it. It needs no display.
package uitest

import (
	"image"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/ui"
)

// A Window is what a User sits at.
type Window interface {
	Step(elapsed time.Duration, in *ui.Input)
	Paint(screen *ebiten.Image, record *ui.Record)
}

// A User works a window. Each thing they do takes a tick, and ends with a new frame.
type User struct {
	t      *testing.T
	window Window
	screen *ebiten.Image
	in     ui.Input
	record ui.Record
}

// The size of a User's screen.
const (
	Width  = 1280
	Height = 800
)

const tick = time.Second / 60

// At sits a user at a window.
func At(t *testing.T, window Window) *User {
	u := &User{t: t, window: window, screen: ebiten.NewImage(Width, Height)}
	u.Look()
	return u
}

// Before sits a user before a drawing, whose zones answer the mouse.
func Before(t *testing.T, draw func(ui.Canvas)) *User { return At(t, &drawing{draw: draw}) }

type drawing struct {
	draw  func(ui.Canvas)
	zones ui.Zones
	mouse image.Point
}

func (d *drawing) Step(_ time.Duration, in *ui.Input) {
	d.mouse = in.Mouse
	d.zones.Answer(in)
}

func (d *drawing) Paint(screen *ebiten.Image, record *ui.Record) {
	d.draw(ui.NewCanvas(screen, 1, d.mouse, &d.zones).Recording(record))
}

// Resize changes the size of the screen.
func (u *User) Resize(width, height int) {
	u.screen = ebiten.NewImage(width, height)
	u.Look()
}

// Marks are the words of the last frame, with their places.
func (u *User) Marks() ui.Record { return u.record }

// Look draws a new frame.
func (u *User) Look() { u.window.Paint(u.screen, &u.record) }

func (u *User) step(elapsed time.Duration) {
	u.window.Step(elapsed, &u.in)
	u.in = ui.Input{Mouse: u.in.Mouse, Pixel: u.in.Pixel, Left: ui.MouseButton{Held: u.in.Left.Held}}
}

func (u *User) act() {
	u.step(tick)
	u.step(tick)
	u.Look()
}

// Wait lets so much of the window's time go by, at once.
func (u *User) Wait(long time.Duration) {
	const stride = time.Second / 10
	for ; long > 0; long -= stride {
		u.step(stride)
	}
	u.Look()
}

// Until waits for work that is being done in the background.
func (u *User) Until(what string, is func() bool) {
	u.t.Helper()
	const patience = 30 * time.Second // Only a failing test uses it up.
	for deadline := time.Now().Add(patience); !is(); time.Sleep(tick / 4) {
		if time.Now().After(deadline) {
			u.t.Fatalf("gave up waiting until %s. The screen reads: %s", what, u.Reads())
		}
		u.act()
	}
	u.Look()
}

// UntilSees waits for a text that work in the background will bring.
func (u *User) UntilSees(text string) {
	u.t.Helper()
	u.Until("the screen has "+strconv.Quote(text), func() bool { return strings.Contains(u.Reads(), text) })
}

// Shows reports whether a line of a new frame is just that text.
func (u *User) Shows(line string) bool {
	u.Look()
	return slices.ContainsFunc(u.record, func(mark ui.Mark) bool { return mark.Text == line })
}

// Reads gives all the words of the last frame, with a space between lines.
func (u *User) Reads() string {
	var lines []string
	for _, mark := range u.record {
		lines = append(lines, mark.Text)
	}
	return strings.Join(lines, " ")
}

// Sees fails the test unless a new frame has each of the texts.
func (u *User) Sees(texts ...string) {
	u.t.Helper()
	u.Look()
	for _, text := range texts {
		if !strings.Contains(u.Reads(), text) {
			u.t.Fatalf("%q is not on the screen, which reads: %s", text, u.Reads())
		}
	}
}

// SeesNo fails the test if a new frame has any of the texts.
func (u *User) SeesNo(texts ...string) {
	u.t.Helper()
	u.Look()
	for _, text := range texts {
		if strings.Contains(u.Reads(), text) {
			u.t.Fatalf("%q is on the screen, which reads: %s", text, u.Reads())
		}
	}
}

// Find gives the box of the topmost line that is just that text, or of the icon of that name.
func (u *User) Find(text string) ui.Box {
	u.t.Helper()
	u.Look()
	for _, mark := range slices.Backward(u.record) {
		if mark.Text == text {
			return mark.Box
		}
	}
	u.t.Fatalf("no line is %q. The screen reads: %s", text, u.Reads())
	return ui.Box{}
}

// MoveTo moves the mouse.
func (u *User) MoveTo(at image.Point) {
	u.in.Mouse, u.in.Pixel, u.in.Moved = at, at, true
	u.act()
}

// Click clicks on texts, one after another. The mouse comes from elsewhere, so none is half of a double click.
func (u *User) Click(texts ...string) {
	u.t.Helper()
	for _, text := range texts {
		at := u.Find(text).Middle()
		if way := at.Sub(u.in.Mouse); max(way.X, -way.X, way.Y, -way.Y) <= ui.DragAfter {
			u.MoveTo(u.in.Mouse.Add(image.Pt(2*ui.DragAfter, 0)))
		}
		u.ClickAt(at)
	}
}

// ClickAt clicks on a point.
func (u *User) ClickAt(at image.Point) {
	u.MoveTo(at)
	u.in.Left = ui.MouseButton{Pressed: true, Released: true}
	u.act()
}

// RightClickAt clicks the right button on a point.
func (u *User) RightClickAt(at image.Point) {
	u.MoveTo(at)
	u.in.Right = ui.MouseButton{Pressed: true, Released: true}
	u.act()
}

// Drag holds the left button from one point to another.
func (u *User) Drag(from, to image.Point) {
	u.MoveTo(from)
	u.in.Left = ui.MouseButton{Pressed: true, Held: true}
	u.act()
	u.MoveTo(to)
	u.in.Left = ui.MouseButton{Released: true}
	u.act()
}

// Wheel turns the wheel; up is positive.
func (u *User) Wheel(notches float64) {
	u.in.Wheel, u.in.Steps = notches, int(notches)
	u.act()
}

// Press presses keys, one after another.
func (u *User) Press(keys ...ebiten.Key) {
	for _, key := range keys {
		u.in.SetKeys("", key)
		u.act()
	}
}

// Ctrl presses a key with Ctrl.
func (u *User) Ctrl(key ebiten.Key) {
	u.in.Ctrl = true
	u.Press(key)
}

// Type types text.
func (u *User) Type(text string) {
	u.in.SetKeys(text)
	u.act()
}

// Keys is a tick in which that was typed and those keys went down.
func Keys(typed string, pressed ...ebiten.Key) *ui.Input {
	var in ui.Input
	in.SetKeys(typed, pressed...)
	return &in
}
