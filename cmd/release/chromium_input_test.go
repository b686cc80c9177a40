package main

import (
	"encoding/json"
	"fmt"
	"strconv"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// The browser's numbers for the modifiers.
const alt, ctrl, cmd = 1, 2, 4

// params fills in a call of the browser's.
func params[T any](c chromiumVisitor, format string, values ...any) (filled T) {
	check(c.T, json.Unmarshal(fmt.Appendf(nil, format, values...), &filled))
	return filled
}

// key sends half of a key's press. More is any further JSON.
func (c chromiumVisitor) key(kind, code, key string, modifiers int, more string) {
	const event = `{"type": %q, "code": %q, "key": %q, "modifiers": %d %s}`
	sent := params[input.DispatchKeyEventParams](c, event, kind, code, key, modifiers, more)
	must(chromedp.Call(c.tab.context, input.DispatchKeyEvent, sent))(c.T)
}

func (c chromiumVisitor) tap(code, key string, modifiers int, more string) {
	c.key("keyDown", code, key, modifiers, more)
	c.key("keyUp", code, key, 0, "")
	c.settle()
}

func (c chromiumVisitor) mouse(kind string, x, y int, more string) {
	sent := params[input.DispatchMouseEventParams](c, `{"type": %q, "x": %d, "y": %d %s}`, kind, x, y, more)
	must(chromedp.Call(c.tab.context, input.DispatchMouseEvent, sent))(c.T)
	c.settle()
}

// reach moves the remote control's mouse to a counter, and gives its place on the page.
func (c chromiumVisitor) reach(at counter) (x, y int) {
	bars := deskHeight - must(strconv.Atoi(c.page.ask("innerHeight")))(c.T)
	c.mouse("mouseMoved", at.x, at.y-bars, "")
	return at.x, at.y - bars
}

// boxHas reads the text box by copying it, which leaves it on the clipboard.
func (c chromiumVisitor) boxHas(text string) {
	c.Helper()
	c.tap("KeyA", "a", ctrl, "")
	c.tap("KeyC", "c", ctrl, "")
	c.until(text+" is copied", func() bool { return c.page.ask(`globalThis.copied`) == text })
	c.tap("End", "End", 0, "")
}

func (c chromiumVisitor) takesAllText() {
	c.page.ask(`addEventListener("copy", () => globalThis.copied = document.activeElement.value)`)
	c.press("slash")
	c.until("the box has the keyboard", func() bool { return c.page.ask(`document.activeElement.tagName`) == "TEXTAREA" })
	c.tap("KeyQ", "@", ctrl|alt, `, "text": "@"`)
	c.tap("BracketLeft", "Dead", 0, "")
	accent := params[input.ImeSetCompositionParams](c, `{"text": "^", "selectionStart": 1, "selectionEnd": 1}`)
	must(chromedp.Call(c.tab.context, input.ImeSetComposition, accent))(c.T)
	for _, text := range []string{"ê", " 雷電 البرق 🔥"} {
		must(chromedp.Call(c.tab.context, input.InsertText, input.InsertTextParams{Text: text}))(c.T)
		c.settle()
	}
	const typed = "@ê 雷電 البرق 🔥"
	c.boxHas(typed)
	c.tap("KeyV", "v", cmd, `, "commands": ["paste"]`)
	c.boxHas(typed + typed)
	c.tap("KeyY", "z", ctrl, "") // A German Ctrl-Z.
	c.boxHas(typed)
	c.tap("Escape", "Escape", 0, "")
}

// These three are tried until they hold, since the map may creep a last pixel after it seems still.

func (c chromiumVisitor) stopsAfterCmd() {
	c.until("the map is still after Cmd-A", func() bool {
		before := c.fit()
		c.key("keyDown", "MetaLeft", "Meta", cmd, "")
		c.key("keyDown", "KeyA", "a", cmd, "")
		c.key("keyUp", "MetaLeft", "Meta", 0, "")
		c.settle()
		return c.still() == before
	})
}

func (c chromiumVisitor) endsADragOutside() {
	const middle = `, "button": "middle", "clickCount": 1`
	whole := c.fit()
	x, y := c.reach(whole)
	c.mouse("mousePressed", x, y, middle+`, "buttons": 4`)
	c.mouse("mouseMoved", x+20, y, middle+`, "buttons": 4`)
	c.postIs("dragged", func(at counter) bool { return at.x > whole.x })
	c.mouse("mouseReleased", deskWidth+80, y, middle)
	c.until("the map leaves the mouse alone", func() bool {
		c.mouse("mouseMoved", 1, 1, "")
		before := c.fit()
		c.mouse("mouseMoved", 9, 9, "")
		return c.still() == before
	})
}

func (c chromiumVisitor) turnsByNotches() {
	const pixels, lines = 0, 1
	zoomed := func(mode, delta int) int {
		c.reach(c.fit())
		c.page.ask(fmt.Sprintf(`document.querySelector("canvas").dispatchEvent(
			new WheelEvent("wheel", {deltaMode: %d, deltaY: %d}))`, mode, delta))
		c.settle()
		return c.still().width
	}
	c.until("120 pixels zoom as three lines do, and less than 240", func() bool {
		oneNotch := zoomed(pixels, -120)
		return zoomed(pixels, -240) > oneNotch && zoomed(lines, -3) == oneNotch
	})
}
