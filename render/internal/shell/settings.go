package shell

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
	"knockback/render/internal/ui"
)

func (w *Window) loadSettings() {
	settings, err := game.LoadSettings(game.SettingsPath())
	w.Settings = settings
	if err != nil {
		w.Say("The usual settings are in use. " + err.Error())
	}
}

// KeepSettings writes the settings as they now are.
func (w *Window) KeepSettings() {
	if err := w.Settings.Keep(game.SettingsPath()); err != nil {
		w.Say("That setting will last only until you quit. " + err.Error())
	}
}

// SettleTour stops the tour from being offered again.
func (w *Window) SettleTour() {
	if !w.Settings.TourOffered {
		w.Settings.TourOffered = true
		w.KeepSettings()
	}
}

// ViewItems are a menu's items for how the window looks.
func (w *Window) ViewItems(beside ui.Box) []ui.Item {
	return []ui.Item{
		{Label: "VIEW"},
		{Label: "Interface size…", Detail: fmt.Sprint(w.Settings.Scale, "%"), Take: func() { w.openScales(beside) }},
		{Label: "Animation and sound…", Take: func() { w.openEffects(beside) }},
		{Label: "Full screen", Detail: "F11", Switch: true, Ticked: ebiten.IsFullscreen(), Take: toggleFullScreen},
	}
}

func (w *Window) openEffects(beside ui.Box) {
	w.OpenMenu(ui.Menu{Beside: beside, Items: w.effects(), Again: w.effects, Start: ui.AtNothing})
}

func (w *Window) effects() []ui.Item {
	s := &w.Settings
	item := func(label, help string, setting *bool, on bool) ui.Item {
		return ui.Item{Label: label, Help: help, Switch: true, Ticked: on, Take: func() {
			*setting = !*setting
			w.KeepSettings()
		}}
	}
	items := []ui.Item{
		{Label: "ANIMATION AND SOUND"},
		item("Animation", "Moves, attacks and impacts are acted out.", &s.Animate, s.Animate),
		item("Sound", "Attacks and impacts are heard as they are seen.", &s.NoSound, !s.NoSound),
		item("Shake", "An impact jolts the map.", &s.NoShake, !s.NoShake),
		item("Lettering", "A big impact is spelt out: KRA-KOOM!", &s.NoLettering, !s.NoLettering),
	}
	for i := 2; i < len(items) && !s.Animate; i++ {
		items[i].Detail = "needs animation"
	}
	return items
}

func toggleFullScreen() { ebiten.SetFullscreen(!ebiten.IsFullscreen()) }

func (w *Window) openScales(beside ui.Box) {
	items, smaller := []ui.Item{{Label: "INTERFACE SIZE"}}, 0.0
	for _, percent := range []int{75, 90, 100, 110, 125, 150, 175, 200} {
		item := ui.Item{Label: fmt.Sprint(percent, "%"), Ticked: percent == w.Settings.Scale, Take: func() {
			w.Settings.Scale = percent
			w.KeepSettings()
		}}
		scale := scaleFor(w.outside[0], w.outside[1], percent)
		if scale == smaller {
			item.Detail = "needs a larger window"
			item.Help = "The panels grow only as far as they fit. Enlarge the window, or press F11."
		}
		items = append(items, item)
		smaller = scale
	}
	w.OpenMenu(ui.Menu{Beside: beside, Items: items})
}
