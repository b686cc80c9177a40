package device

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

var (
	alone = Modifiers{}
	ctrl  = Modifiers{Ctrl: true}
	shift = Modifiers{Shift: true}
	altGr = Modifiers{Ctrl: true, Alt: true}
)

func press(with Modifiers, place ebiten.Key, label, text string) report {
	return report{Modifiers: with, pressed: []key{labelled(place, label)}, held: []ebiten.Key{place}, text: text}
}

func TestAKeyHasOneMeaningOnEveryLayout(t *testing.T) {
	for _, c := range []struct {
		name        string
		sent        report
		means       ebiten.Key
		signs, text string
	}{
		{"US Q", press(alone, ebiten.KeyQ, "q", "q"), ebiten.KeyQ, "q", "q"},
		{"US Shift-N", press(shift, ebiten.KeyN, "n", "N"), ebiten.KeyN, "n", "N"},
		{"US Shift-W", press(shift, ebiten.KeyW, "w", "W"), ebiten.KeyW, "w", "W"},
		{"US minus", press(alone, ebiten.KeyMinus, "-", "-"), ebiten.KeyMinus, "-", "-"},
		{"US Shift-0", press(shift, ebiten.KeyDigit0, "0", ")"), ebiten.KeyDigit0, "0)", ")"},
		{"number pad", press(alone, ebiten.KeyNumpad4, "4", "4"), ebiten.KeyNumpad4, "4", "4"},
		{"AZERTY Z pans", press(alone, ebiten.KeyW, "z", "z"), ebiten.KeyW, "w", "z"},
		{"AZERTY Q pans", press(alone, ebiten.KeyA, "q", "q"), ebiten.KeyA, "a", "q"},
		{"AZERTY Shift-Z", press(shift, ebiten.KeyW, "z", "Z"), ebiten.KeyZ, "z", "Z"},
		{"AZERTY Ctrl-Z", press(ctrl, ebiten.KeyW, "z", ""), ebiten.KeyZ, "", ""},
		{"AZERTY M", press(alone, ebiten.KeySemicolon, "m", "m"), ebiten.KeyM, "m", "m"},
		{"AZERTY ?", press(shift, ebiten.KeyM, ",", "?"), nameless, "?", "?"},
		{"AZERTY 6", press(alone, ebiten.KeyDigit6, "-", "-"), ebiten.KeyDigit6, "6", "-"},
		{"AZERTY 8", press(alone, ebiten.KeyDigit8, "_", "_"), ebiten.KeyDigit8, "8", "_"},
		{"AZERTY Shift-6", press(shift, ebiten.KeyDigit6, "-", "6"), ebiten.KeyDigit6, "6", "6"},
		{"AZERTY zooms out", press(alone, ebiten.KeyMinus, ")", ")"), ebiten.KeyMinus, ")-", ")"},
		{"German Ctrl-Z", press(ctrl, ebiten.KeyY, "z", ""), ebiten.KeyZ, "", ""},
		{"German slash", press(shift, ebiten.KeyDigit7, "7", "/"), nameless, "/", "/"},
		{"German @", press(altGr, ebiten.KeyQ, "q", "@"), ebiten.KeyQ, "@", "@"},
		{"Polish ż", press(altGr, ebiten.KeyZ, "z", "ż"), ebiten.KeyZ, "", "ż"},
		{"Dvorak E pans", press(alone, ebiten.KeyD, "e", "e"), ebiten.KeyD, "d", "e"},
		{"Dvorak R", press(alone, ebiten.KeyO, "r", "r"), ebiten.KeyR, "r", "r"},
		{"Russian H", press(alone, ebiten.KeyH, "р", "р"), ebiten.KeyH, "h", "р"},
		{"Cmd-V", press(ctrl, ebiten.KeyV, "v", "v"), ebiten.KeyV, "", ""},
		{"Enter", press(alone, ebiten.KeyEnter, "Enter", ""), ebiten.KeyEnter, "", ""},
	} {
		got := new(keyboard).mean(c.sent)
		if !slices.Equal(got.Pressed, []ebiten.Key{c.means}) || got.Signs != c.signs || got.Text != c.text {
			t.Errorf("%s: got %+v, want %v with the signs %q and the text %q", c.name, got, c.means, c.signs, c.text)
		}
	}
}

func TestAHeldKeyGivesItsOrderOnce(t *testing.T) {
	for first, want := range map[*report]string{
		new(press(alone, ebiten.KeyH, "h", "h")):      "",
		new(press(alone, ebiten.KeyDigit5, "5", "5")): "",
		new(press(alone, ebiten.KeyDigit6, "-", "-")): "",
		new(press(alone, ebiten.KeyEqual, "=", "=")):  "=", // Zooming goes on.
	} {
		var k keyboard
		k.mean(*first)
		again := k.mean(report{held: first.held, text: first.text})
		if again.Signs != want || again.Text != first.text || len(again.Pressed) > 0 || len(again.Held) != 1 {
			t.Errorf("%q, repeating, means %+v", first.text, again)
		}
	}
}

func TestSavingDoesNotGoOnToPan(t *testing.T) {
	var k keyboard
	k.mean(press(ctrl, ebiten.KeyS, "s", ""))
	if after := k.mean(report{held: []ebiten.Key{ebiten.KeyS}}); slices.Contains(after.Held, ebiten.KeyS) {
		t.Errorf("S is held after Ctrl-S: %+v", after)
	}
}

func TestBackspaceRepeatsUntilItComesUp(t *testing.T) {
	var k keyboard
	first := press(alone, ebiten.KeyBackspace, "", "")
	repeats := len(k.mean(first).Repeated)
	for range 59 {
		repeats += len(k.mean(report{held: first.held}).Repeated)
	}
	if after := k.mean(report{}); repeats != 10 || len(after.Held) > 0 {
		t.Errorf("%d repeats in a second, and then %+v", repeats, after)
	}
}
