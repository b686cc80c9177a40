package device

import (
	"slices"
	"strings"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
)

// A keyboard remembers what each key meant when it went down, which it goes on meaning until it comes up.
type keyboard struct{ down []stroke }

type stroke struct {
	key
	means ebiten.Key
	// mute is set if what the key types is no sign, since the key has another meaning.
	mute  bool
	ticks int
}

// nameless stands for a key that has no meaning but what it types.
const nameless = ebiten.KeyIntlBackslash

// A held key repeats after so many ticks, and then every so many.
const (
	repeatAfter = 20
	repeatEvery = 4
)

func (k *keyboard) mean(r report) Keys {
	keys := Keys{Modifiers: r.Modifiers}
	command := r.Ctrl && !r.Alt // Windows sends AltGr as Ctrl and Alt.
	for _, pressed := range r.pressed {
		s := strike(pressed, r)
		k.down = append(slices.DeleteFunc(k.down, func(old stroke) bool { return old.place == s.place }), s)
		keys.Pressed = append(keys.Pressed, s.means)
		if !r.Ctrl && !r.Alt {
			keys.Signs += sign(s.means)
		}
		if command && isLetter(s.means) { // Ctrl-S does not go on to pan.
			k.down[len(k.down)-1].means = nameless
		}
	}
	for _, typed := range r.text {
		if command && k.bears(typed, func(stroke) bool { return true }) {
			continue
		}
		keys.Text += string(typed)
		muted := k.bears(typed, func(s stroke) bool { return s.mute })
		if !command && !muted && !unicode.IsLetter(typed) && !unicode.IsDigit(typed) {
			keys.Signs += string(typed)
		}
	}
	// AZERTY has its minus under the 6, so the key after the 0 stands in for it, as on other keyboards.
	if slices.Contains(r.pressed, key{ebiten.KeyMinus, ')'}) && !r.Ctrl && !r.Alt {
		keys.Signs += "-"
	}
	k.hold(r.held, &keys)
	return keys
}

// bears reports whether one of the keys that are down has a label.
func (k *keyboard) bears(label rune, counts func(stroke) bool) bool {
	return slices.ContainsFunc(k.down, func(s stroke) bool { return s.label == unicode.ToLower(label) && counts(s) })
}

func (k *keyboard) hold(held []ebiten.Key, keys *Keys) {
	k.down = slices.DeleteFunc(k.down, func(s stroke) bool { return !slices.Contains(held, s.place) })
	for i := range k.down {
		s := &k.down[i]
		s.ticks++
		keys.Held = append(keys.Held, s.means)
		if s.ticks > repeatAfter && s.ticks%repeatEvery == 0 {
			keys.Repeated = append(keys.Repeated, s.means)
		}
	}
}

// panning is the cross under the left hand, which is Z Q S D on AZERTY.
var panning = []ebiten.Key{ebiten.KeyW, ebiten.KeyA, ebiten.KeyS, ebiten.KeyD}

// strike gives a key its one meaning.
func strike(k key, r report) stroke {
	s := stroke{key: k, means: k.place}
	latin := k.label != 0 && (k.label <= unicode.MaxASCII || unicode.Is(unicode.Latin, k.label))
	switch {
	case slices.Contains(panning, k.place) && !r.Ctrl && !r.Shift: // Shift gives back the letter that it bears.
		s.mute = true
	case 'a' <= k.label && k.label <= 'z':
		s.means = ebiten.KeyA + ebiten.Key(k.label-'a')
	case isLetter(k.place) && latin: // In another alphabet, a key is the Latin letter that shares it.
		s.means = nameless
	case isDigit(k.place) && (r.Alt || r.Shift) && strings.ContainsAny(r.text, "+-=_/?"):
		s.means = nameless
	case isDigit(k.place):
		s.mute = true
	}
	return s
}

func isLetter(k ebiten.Key) bool { return ebiten.KeyA <= k && k <= ebiten.KeyZ }

func isDigit(k ebiten.Key) bool { return ebiten.KeyDigit0 <= k && k <= ebiten.KeyDigit9 }

// sign is the letter or digit of a key, if it has one.
func sign(k ebiten.Key) string {
	switch {
	case isLetter(k):
		return string('a' + rune(k-ebiten.KeyA))
	case isDigit(k):
		return string('0' + rune(k-ebiten.KeyDigit0))
	case ebiten.KeyNumpad0 <= k && k <= ebiten.KeyNumpad9:
		return string('0' + rune(k-ebiten.KeyNumpad0))
	}
	return ""
}

// labelled is a key with a system's name for what it types. A name such as "Enter" is no label.
func labelled(place ebiten.Key, name string) key {
	if letters := []rune(name); len(letters) == 1 {
		return key{place, unicode.ToLower(letters[0])}
	}
	return key{place: place}
}

// pastes reports whether the keys are Ctrl-V or Shift-Insert.
func pastes(with Modifiers, pressed ...ebiten.Key) bool {
	return with.Ctrl && !with.Alt && slices.Contains(pressed, ebiten.KeyV) ||
		with.Shift && slices.Contains(pressed, ebiten.KeyInsert)
}
