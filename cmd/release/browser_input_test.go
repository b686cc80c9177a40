package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

func TestKeysAndMiceInTheBrowser(t *testing.T) {
	v := visit(t)
	v.open(must(filepath.Abs("cmd/knockback/testdata/yard.toml"))(t))
	v.sees("Yard")
	v.ask(`addEventListener("copy", () => globalThis.copied = document.activeElement.value)`)
	for _, step := range []struct {
		name string
		take func(visitor)
	}{
		{"text comes in by every way", takesAllText},
		{"no key comes up under Cmd", stopsAfterCmd},
		{"a drag is let go outside", endsADragOutside},
		{"the wheel turns in pixels and lines", turnsByNotches},
	} {
		t.Run(step.name, func(t *testing.T) { v.T = t; step.take(v) })
	}
}

// The browser's numbers for the modifiers.
const alt, ctrl, cmd = 1, 2, 4

// params fills in a call of the browser's.
func params[T any](v visitor, format string, values ...any) (filled T) {
	check(v.T, json.Unmarshal(fmt.Appendf(nil, format, values...), &filled))
	return filled
}

// key sends half of a key's press. More is any further JSON.
func (v visitor) key(kind, code, key string, modifiers int, more string) {
	const event = `{"type": %q, "code": %q, "key": %q, "modifiers": %d %s}`
	sent := params[input.DispatchKeyEventParams](v, event, kind, code, key, modifiers, more)
	must(chromedp.Call(v.tab, input.DispatchKeyEvent, sent))(v.T)
}

func (v visitor) tap(code, key string, modifiers int, more string) {
	v.key("keyDown", code, key, modifiers, more)
	v.key("keyUp", code, key, 0, "")
	v.settle()
}

func (v visitor) mouse(kind string, x, y int, more string) {
	sent := params[input.DispatchMouseEventParams](v, `{"type": %q, "x": %d, "y": %d %s}`, kind, x, y, more)
	must(chromedp.Call(v.tab, input.DispatchMouseEvent, sent))(v.T)
	v.settle()
}

// boxHas reads the text box by copying it, which leaves it on the clipboard.
func (v visitor) boxHas(text string) {
	v.Helper()
	v.tap("KeyA", "a", ctrl, "")
	v.tap("KeyC", "c", ctrl, "")
	v.until(text+" is copied", func() bool { return v.ask(`globalThis.copied`) == text })
	v.tap("End", "End", 0, "")
}

func takesAllText(v visitor) {
	v.press("/")
	v.until("the box has the keyboard", func() bool { return v.ask(`document.activeElement.tagName`) == "TEXTAREA" })
	v.tap("KeyQ", "@", ctrl|alt, `, "text": "@"`)
	v.tap("BracketLeft", "Dead", 0, "")
	accent := params[input.ImeSetCompositionParams](v, `{"text": "^", "selectionStart": 1, "selectionEnd": 1}`)
	must(chromedp.Call(v.tab, input.ImeSetComposition, accent))(v.T)
	for _, text := range []string{"ê", " 雷電 البرق 🔥"} {
		must(chromedp.Call(v.tab, input.InsertText, input.InsertTextParams{Text: text}))(v.T)
		v.settle()
	}
	const typed = "@ê 雷電 البرق 🔥"
	v.boxHas(typed)
	v.tap("KeyV", "v", cmd, `, "commands": ["paste"]`)
	v.boxHas(typed + typed)
	v.photograph("typed")
	v.tap("KeyY", "z", ctrl, "") // A German Ctrl-Z.
	v.boxHas(typed)
	v.tap("Escape", "Escape", 0, "")
}

// stillPicture waits for the map to come to rest.
func (v visitor) stillPicture() (picture []byte) {
	v.Helper()
	v.until("nothing moves", func() bool {
		before := picture
		v.settle()
		picture = must(chromedp.Run(v.tab, chromedp.CaptureScreenshot()))(v.T)
		return bytes.Equal(before, picture)
	})
	return picture
}

// These three are tried until they hold, since a banner or a tooltip may come or go between two pictures.

func stopsAfterCmd(v visitor) {
	v.until("the map is still after Cmd-A", func() bool {
		v.tap("KeyA", "a", 0, "")
		v.press("f")
		before := v.stillPicture()
		v.key("keyDown", "MetaLeft", "Meta", cmd, "")
		v.key("keyDown", "KeyA", "a", cmd, "")
		v.key("keyUp", "MetaLeft", "Meta", 0, "")
		return bytes.Equal(before, v.stillPicture())
	})
}

func endsADragOutside(v visitor) {
	const middle = `, "button": "middle", "clickCount": 1`
	v.mouse("mouseMoved", 600, 300, "")
	v.mouse("mousePressed", 600, 300, middle+`, "buttons": 4`)
	v.mouse("mouseMoved", 610, 300, middle+`, "buttons": 4`)
	v.mouse("mouseReleased", 1100, 300, middle)
	v.until("the map leaves the mouse alone", func() bool {
		v.mouse("mouseMoved", 1, 1, "")
		v.press("f")
		before := v.stillPicture()
		v.mouse("mouseMoved", 3, 3, "")
		return bytes.Equal(before, v.stillPicture())
	})
}

func turnsByNotches(v visitor) {
	zoomed := func(mode, delta int) []byte {
		v.press("f")
		v.stillPicture()
		v.mouse("mouseMoved", 600, 300, "")
		v.ask(fmt.Sprintf(`document.querySelector("canvas").dispatchEvent(
			new WheelEvent("wheel", {deltaMode: %d, deltaY: %d}))`, mode, delta))
		v.stillPicture()
		v.mouse("mouseMoved", 1, 1, "")
		return v.stillPicture()
	}
	v.until("120 pixels zoom as three lines do, and less than 240", func() bool {
		oneNotch := zoomed(0, -120)
		return !bytes.Equal(oneNotch, zoomed(0, -240)) && bytes.Equal(oneNotch, zoomed(1, -3))
	})
}
