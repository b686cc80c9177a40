package render

import (
	"strings"
	"testing"

	"knockback/render/internal/ui"
)

func (p player) lastCommand(b *battle) (command string) {
	p.look(func() { command = b.sitting.Entry(b.sitting.Entries() - 1).Command })
	return command
}

func TestTheKeypadAndTheKeyboardEnterRealDice(t *testing.T) {
	p := atWindow(t)
	b := p.play()
	p.look(func() { shared.settings.RealDice = b.sitting.Table().Sides })
	t.Cleanup(func() { p.look(func() { shared.settings.RealDice = nil }) })
	p.pointAt(b, "F6")
	p.xdotool("click", "1")
	asked := func(name, value string) {
		p.until(name+" reads "+value, func() bool {
			throw := b.sitting.Throw()
			return throw != nil && throw.Asking != nil && throw.Asking.Name == name && throw.Asking.Value == value
		})
	}
	asked("hit", "")
	var three ui.Box
	p.look(func() { three = b.layout.keypad; three = three.CutTop(three.H / len(keypad)) })
	p.click(&three)
	asked("hit", "3")
	p.xdotool("key", "Tab")
	asked("damage", "")
	p.xdotool("key", "Return")
	p.logged(b, 1)
	if command := p.lastCommand(b); !strings.HasSuffix(command, "hit=3 damage=auto") {
		t.Errorf("the command is %q", command)
	}
}

func TestTheSandboxIsDraggedWheeledAndConfirmed(t *testing.T) {
	p := atWindow(t)
	b := p.play()
	p.pointAt(b, "F6")
	p.xdotool("keydown", "k", "mousedown", "1")
	p.until("Post is held", func() bool { return b.gesture.button != nil })
	p.pointAt(b, "F8")
	p.xdotool("click", "4")
	p.until("the wheel has added an inch", func() bool { return b.sitting.Knockback() == 3 })
	p.xdotool("mouseup", "1", "keyup", "k")
	p.until("the drag is over", func() bool { return b.gesture.button == nil })
	p.xdotool("key", "Return")
	p.logged(b, 1)
	if command := p.lastCommand(b); command != "gm knockback Post 3 toward=S" {
		t.Errorf("the command is %q", command)
	}
}
