package device

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"
)

// A system is the page. It takes the keys and the wheel before Ebiten can, since Ebiten
// keeps neither what a key bears nor the wheel's unit, and lets no text be composed or pasted.
type system struct {
	// area is an unseen text area, which has the focus while a text box is being edited.
	area js.Value

	with Modifiers
	// held is by the browser's codes.
	held map[string]ebiten.Key
	// queue has a report for each key that went down, to be given out a tick apart and so in their order.
	queue     []report
	composing string
	typing    bool
	turned    float64
}

var window, document = js.Global(), js.Global().Get("document")

func listen(target js.Value, kind string, hear func(event js.Value)) {
	target.Call("addEventListener", kind, js.FuncOf(func(_ js.Value, values []js.Value) any {
		hear(values[0])
		ebiten.ScheduleFrame() //nolint:staticcheck // Nothing else wakes a dozing window.
		return nil
	}), map[string]any{"capture": true, "passive": false})
}

func (s *system) start() {
	s.held = map[string]ebiten.Key{}
	s.area = document.Call("createElement", "textarea")
	s.area.Set("spellcheck", false)
	s.area.Set("autocapitalize", "off")
	s.area.Set("style", "position: fixed; width: 1px; height: 1em; opacity: 0; pointer-events: none")
	document.Get("body").Call("append", s.area)

	canvas := document.Call("querySelector", "canvas")
	canvas.Call("blur")
	canvas.Set("focus", window.Get("focus").Call("bind", window)) // A click must leave the focus with the area.
	listen(canvas, "pointerdown", func(event js.Value) {
		canvas.Call("setPointerCapture", event.Get("pointerId")) // A drag then ends wherever it is let go.
		s.with = modifiers(event)
		s.queue = append(s.queue, s.now())
	})
	listen(window, "blur", func(event js.Value) {
		if event.Get("target").Equal(window) {
			s.with = Modifiers{}
			clear(s.held)
			canvas.Call("dispatchEvent", window.Get("Event").New("blur")) // Ebiten lets go of the buttons.
		}
	})
	listen(window, "keydown", s.keyDown)
	listen(window, "keyup", s.keyUp)
	listen(canvas, "wheel", s.turn)
	listen(s.area, "input", s.insert)
	listen(s.area, "compositionend", s.insert)
}

func modifiers(event js.Value) Modifiers {
	is := func(name string) bool { return event.Call("getModifierState", name).Bool() }
	return Modifiers{Ctrl: is("Control") || is("Meta"), Shift: is("Shift"), Alt: is("Alt") || is("AltGraph")}
}

func (s *system) now() report {
	return report{Modifiers: s.with, held: slices.Collect(maps.Values(s.held))}
}

// keyOf prefers a name such as "Escape" to the place, for keys that have been swapped or have no place.
func keyOf(event js.Value) key {
	name, place := event.Get("key").String(), nameless
	if len(name) == 1 || place.UnmarshalText([]byte(name)) != nil {
		_ = place.UnmarshalText([]byte(strings.TrimPrefix(event.Get("code").String(), "Key"))) // It stays nameless.
	}
	if name == "Dead" {
		name = "^"
	}
	if place < 0 {
		place = nameless
	}
	return labelled(place, name)
}

func (s *system) keyDown(event js.Value) {
	const inputMethod = 229
	event.Call("stopPropagation")
	if event.Get("isComposing").Truthy() || event.Get("keyCode").Int() == inputMethod {
		return
	}
	pressed := keyOf(event)
	s.with = modifiers(event)
	r := s.now()
	if !event.Get("repeat").Bool() {
		r.pressed, r.held = []key{pressed}, append(r.held, pressed.place)
		if !event.Get("metaKey").Bool() || event.Get("key").String() == "Meta" { // A Mac sends no key-up under Cmd.
			s.held[event.Get("code").String()] = pressed.place
		}
	}
	name := event.Get("key").String()
	types := pressed.label != 0 && (!s.with.Ctrl || s.with.Alt)
	// Browsers differ on whether Ctrl and Alt together type, so that is not left to the area.
	forArea := name == "Dead" || types && !s.with.Ctrl || pastes(s.with, strike(pressed, r).means)
	if !s.typing || !forArea {
		event.Call("preventDefault")
		if types && name != "Dead" {
			r.text = name
		}
	}
	if len(r.pressed) > 0 || r.text != "" {
		s.queue = append(s.queue, r)
	}
}

func (s *system) keyUp(event js.Value) {
	event.Call("stopPropagation")
	event.Call("preventDefault")
	s.with = modifiers(event)
	delete(s.held, event.Get("code").String())
	if event.Get("key").String() == "Meta" { // Keys that were down before Cmd may have come up unheard.
		clear(s.held)
	}
}

// insert takes whatever has come into the area: by a key, a dead key, an input method or a paste.
func (s *system) insert(event js.Value) {
	text := s.area.Get("value").String()
	if event.Get("isComposing").Truthy() {
		s.composing = text
		return
	}
	s.composing = ""
	s.area.Set("value", "")
	s.queue = append(s.queue, report{held: s.now().held, text: text})
}

func (s *system) turn(event js.Value) {
	const pinch = 8 // A pinch comes as Ctrl and a wheel that hardly turns.
	event.Call("preventDefault")
	mode := event.Get("deltaMode").Int()
	notches := pageNotches(event.Get("deltaY").Float(), mode)
	if event.Get("ctrlKey").Bool() && !s.with.Ctrl {
		notches *= pinch
	}
	s.turned += notches
}

func (s *system) report() report {
	if s.held == nil {
		s.start()
	}
	if len(s.queue) == 0 {
		return s.now()
	}
	r := s.queue[0]
	s.queue = s.queue[1:]
	return r
}

func (s *system) edit(box *TextBox, keys *Keys) {
	keys.Composing = s.composing
	s.typing = box != nil
	focused := document.Get("activeElement").Equal(s.area)
	if !s.typing {
		if focused {
			s.area.Call("blur")
		}
		return
	}
	if !focused {
		s.area.Call("focus")
	}
	scale := window.Get("devicePixelRatio").Float()
	s.area.Get("style").Set("left", fmt.Sprintf("%.0fpx", float64(box.Caret.X)/scale))
	s.area.Get("style").Set("top", fmt.Sprintf("%.0fpx", float64(box.Caret.Y)/scale))
	if box.Copied != "" {
		s.area.Set("value", box.Copied)
		s.area.Call("select")
		document.Call("execCommand", "copy") // Unlike navigator.clipboard, it works without HTTPS.
		s.area.Set("value", "")
	}
}

func (s *system) notches() float64 {
	turned := s.turned
	s.turned = 0
	return turned
}
