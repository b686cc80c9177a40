package battle

// The map's sound, shake and lettering follow the settings.
func init() {
	extraMakers = append(extraMakers, func(b *Screen) extra {
		return extra{tick: func() { b.stage.Suit(&b.window.Settings) }}
	})
}
