package ui

import (
	"image"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

// strike gives a field keys such as "Ctrl-Shift-ArrowLeft", or text after a quote, and gives what it copied last.
func strike(t *testing.T, f *Field, keys ...string) (copied string) {
	t.Helper()
	for _, name := range keys {
		var in Input
		if text, typed := strings.CutPrefix(name, "'"); typed {
			in.SetKeys(text)
		} else {
			var key ebiten.Key
			name, in.Ctrl = strings.CutPrefix(name, "Ctrl-")
			name, in.Shift = strings.CutPrefix(name, "Shift-")
			if err := key.UnmarshalText([]byte(name)); err != nil {
				t.Fatal(err)
			}
			in.SetKeys("", key)
		}
		f.Edit(&in)
		copied = in.box.Copied
	}
	return copied
}

func TestAFieldEditsByGrapheme(t *testing.T) {
	for _, c := range []struct{ start, keys, want, copied string }{
		{"old", "'new", "new", ""},
		{"a👩‍👩‍👧", "End Backspace", "a", ""},
		{"🇯🇵🇰🇷", "Home Delete", "🇰🇷", ""},
		{"किला", "Home ArrowRight '-", "कि-ला", ""},
		{"e", "End '\u0301 'x ArrowLeft Backspace", "x", ""},
		{"Iron Moth", "End Ctrl-Backspace", "Iron ", ""},
		{"Iron Moth", "Home Ctrl-Shift-ArrowRight Ctrl-X", " Moth", "Iron"},
		{"Iron Moth", "End Ctrl-A Ctrl-C", "Iron Moth", "Iron Moth"},
		{"Iron", "ArrowLeft 'A", "AIron", ""},
		{"Iron", "'x Ctrl-Z", "Iron", ""},
		{"Iron", "'x Ctrl-Z Ctrl-Y", "x", ""},
		{"", "Backspace Delete ArrowLeft Ctrl-ArrowRight Ctrl-X Ctrl-Z", "", ""},
		{"", "'two\r\nlines\n", "two lines", ""},
		{"", "'" + strings.Repeat("x", 2*mostLetters), strings.Repeat("x", mostLetters), ""},
	} {
		f := NewEntryField(c.start, "")
		if copied := strike(t, f, strings.Split(c.keys, " ")...); f.Text() != c.want || copied != c.copied {
			t.Errorf("%q after %.40q is %.40q, having copied %q", c.start, c.keys, f.Text(), copied)
		}
	}
}

var fieldBox = Box{X: 10, Y: 10, W: 120, H: 24}

func drawField(f *Field) {
	f.Draw(NewCanvas(ebiten.NewImage(200, 50), 1, image.Point{}, &Zones{}), fieldBox)
}

func TestTheMouseSelectsInAField(t *testing.T) {
	f := NewEntryField("Iron Moth", "")
	drawField(f)
	f.Edit(&Input{Pixel: image.Pt(f.laid.at(2).X+1, 20), Left: MouseButton{Pressed: true, Held: true}})
	f.Edit(&Input{Pixel: image.Pt(190, 45), Left: MouseButton{Held: true}})
	if got := strike(t, f, "Ctrl-C"); got != "on Moth" {
		t.Errorf("the drag selected %q", got)
	}
}

func TestTheCaretStaysInSight(t *testing.T) {
	for _, text := range []string{strings.Repeat("wide ", 30), strings.Repeat("שלום ", 30)} {
		f := NewEntryField(text, "")
		for _, key := range []string{"End", "Home", "Ctrl-ArrowRight", "Ctrl-ArrowLeft"} {
			strike(t, f, key)
			drawField(f)
			if x := f.laid.at(f.draft.caret).X; x < fieldBox.X || x >= fieldBox.Right() {
				t.Errorf("after %s in %.5q the caret is at %d", key, text, x)
			}
		}
	}
}
