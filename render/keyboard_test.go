package render

import (
	"os/exec"
	"testing"

	"knockback/render/internal/ui"
)

// A notepad is a screen that keeps the orders that it is given, and has a text box.
type notepad struct {
	field  *ui.Field
	orders string
}

func (n *notepad) Update(in *ui.Input, _ bool) {
	n.field.Edit(in)
	for _, sign := range "wazq6-/" {
		if in.Typed(string(sign)) {
			n.orders += string(sign)
		}
	}
}

func (n *notepad) Draw(c ui.Canvas) { n.field.Draw(c, ui.Box{X: 20, Y: 20, W: 400, H: 30}) }

func (p player) notepad() *notepad {
	n := &notepad{field: ui.NewField("Notepad")}
	p.look(func() { shared.Show(n, "") })
	p.until("the notepad is drawn", func() bool { return true })
	return n
}

func TestAFrenchKeyboardPansAndPicksActions(t *testing.T) {
	p := atWindow(t)
	p.xdotool("key", "shift") // X takes a layout only for a keyboard that has been used.
	if out, err := exec.Command("setxkbmap", "fr").CombinedOutput(); err != nil {
		t.Skipf("setxkbmap: %v: %s", err, out)
	}
	t.Cleanup(func() { _ = exec.Command("setxkbmap", "us").Run() })
	n := p.notepad()
	// X numbers the keys by their places: 25 is an American W, 38 an A, 15 a 6, and 20 a minus.
	for _, step := range []struct{ key, orders, text string }{
		{"25", "w", "z"}, {"38", "wa", "zq"}, {"15", "wa6", "zq-"},
		{"20", "wa6-", "zq-)"}, {"shift+25", "wa6-z", "zq-)Z"},
	} {
		p.xdotool("key", step.key)
		p.until(step.text+" is typed", func() bool { return n.field.Text() == step.text })
		p.look(func() {
			if n.orders != step.orders {
				t.Errorf("%q gave the orders %q, want %q", step.text, n.orders, step.orders)
			}
		})
	}
}

func TestTextGoesThroughTheClipboard(t *testing.T) {
	p := atWindow(t)
	n := p.notepad()
	p.look(func() { n.field.SetText("雷電 é") })
	for _, step := range [][2]string{{"ctrl+a", "雷電 é"}, {"ctrl+x", ""}, {"ctrl+v", "雷電 é"}, {"ctrl+v", "雷電 é雷電 é"}} {
		p.xdotool("key", step[0])
		p.until(step[0]+" is done", func() bool { return shared.Dozing() && n.field.Text() == step[1] })
	}
}
