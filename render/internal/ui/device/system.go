//go:build !js

package device

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// A system is the desktop, as Ebiten tells of it.
type system struct{}

func (*system) report() report {
	r := report{
		Modifiers: Modifiers{
			Ctrl:  down(ebiten.KeyControlLeft, ebiten.KeyControlRight, ebiten.KeyMetaLeft, ebiten.KeyMetaRight),
			Shift: down(ebiten.KeyShiftLeft, ebiten.KeyShiftRight),
			Alt:   down(ebiten.KeyAltLeft, ebiten.KeyAltRight),
		},
		held: inpututil.AppendPressedKeys(nil),
		text: string(ebiten.AppendInputChars(nil)),
	}
	for _, place := range inpututil.AppendJustPressedKeys(nil) {
		r.pressed = append(r.pressed, labelled(place, ebiten.KeyName(place)))
	}
	return r
}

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
