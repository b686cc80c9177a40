package render

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
)

func (w *window) loadSettings() {
	var err error
	if w.settings, err = game.LoadSettings(game.SettingsPath()); err != nil {
		w.say("The usual settings are in use. " + err.Error())
	}
}

// keepSettings writes the settings as they now are.
func (w *window) keepSettings() {
	if err := w.settings.Keep(game.SettingsPath()); err != nil {
		w.say("That setting will last only until you quit. " + err.Error())
	}
}

func (b *battle) settingsItems() []item {
	w := b.window
	return []item{
		{label: "VIEW"},
		{label: "Interface size…", detail: fmt.Sprint(w.settings.Scale, "%"), take: b.openScales},
		{label: "Animation", ticked: w.settings.Animate, take: func() {
			w.settings.Animate = !w.settings.Animate
			w.keepSettings()
		}},
		{label: "Full screen", detail: "F11", ticked: ebiten.IsFullscreen(), take: toggleFullScreen},
	}
}

func (b *battle) openScales() {
	w := b.window
	items, smaller := []item{{label: "INTERFACE SIZE"}}, 0.0
	for _, percent := range []int{75, 90, 100, 110, 125, 150, 175, 200} {
		it := item{label: fmt.Sprint(percent, "%"), ticked: percent == w.settings.Scale, take: func() {
			w.settings.Scale = percent
			w.keepSettings()
		}}
		scale := scaleFor(w.outside[0], w.outside[1], percent)
		if scale == smaller {
			it.detail, it.help = "needs a larger window", "The panels grow only as far as they fit. Enlarge the window, or press F11."
		}
		items, smaller = append(items, it), scale
	}
	w.openMenu(b.layout.menuButton, items)
}
