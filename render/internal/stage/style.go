package stage

import "knockback/game"

// A Style suits a view to its screen. The zero value is the GM's.
type Style struct {
	// Far makes plates, tags and labels large enough to be read on a TV.
	Far bool
	// Bare leaves the coordinates out.
	Bare bool
}

// SetStyle costs nothing while the style stays the same.
func (v *View) SetStyle(style Style) {
	v.changed = v.changed || style != v.style
	v.style = style
}

// growth is how much larger than usual the lettering is.
func (s Style) growth() float64 {
	if s.Far {
		return 1.4
	}
	return 1
}

// effects are the parts of an impact that can be switched off. A new view has all but Sound.
type effects struct{ Sound, Shake, Lettering bool }

// Suit gives a view the effects that the settings ask for.
func (v *View) Suit(settings *game.Settings) {
	v.effects = effects{Sound: !settings.NoSound, Shake: !settings.NoShake, Lettering: !settings.NoLettering}
}

// Hush silences a view whatever the settings say, as when the players' screen makes the sounds.
func (v *View) Hush(hushed bool) { v.hushed = hushed }
