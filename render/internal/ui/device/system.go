//go:build !js

package device

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// A system is the desktop, as Ebiten tells of it.
type system struct {
	// waiting are keys that are kept for the next tick.
	waiting []key
}

func (s *system) report(box *TextBox) report {
	r := report{
		Modifiers: Modifiers{
			Ctrl:  down(ebiten.KeyControlLeft, ebiten.KeyControlRight, ebiten.KeyMetaLeft, ebiten.KeyMetaRight),
			Shift: down(ebiten.KeyShiftLeft, ebiten.KeyShiftRight),
			Alt:   down(ebiten.KeyAltLeft, ebiten.KeyAltRight),
		},
		pressed: s.waiting,
		held:    inpututil.AppendPressedKeys(nil),
		text:    string(ebiten.AppendInputChars(nil)),
	}
	s.waiting = nil
	for _, place := range inpututil.AppendJustPressedKeys(nil) {
		pressed := labelled(place, ebiten.KeyName(place))
		// A slow frame must not let Enter leave a box before the last letters are in it.
		if box != nil && r.text != "" && slices.Contains(leaving, place) {
			s.waiting = append(s.waiting, pressed)
		} else {
			r.pressed = append(r.pressed, pressed)
		}
	}
	return r
}

var leaving = []ebiten.Key{ebiten.KeyEnter, ebiten.KeyNumpadEnter, ebiten.KeyTab}

// down counts a key that came up within this tick, so that a slow frame cannot part a modifier from its key.
func down(keys ...ebiten.Key) bool {
	return slices.ContainsFunc(keys, ebiten.IsKeyPressed) || slices.ContainsFunc(keys, inpututil.IsKeyJustReleased)
}

// edit copies and pastes. A clipboard that is empty, or holds no text, pastes nothing.
func (*system) edit(box *TextBox, keys *Keys) {
	if box == nil {
		return
	}
	if box.Copied != "" {
		_ = writeClipboard(box.Copied)
	}
	if pastes(keys.Modifiers, keys.Pressed...) {
		pasted, _ := readClipboard()
		keys.Text += pasted
	}
}

func (*system) notches() float64 {
	_, up := ebiten.Wheel()
	return up
}
