package settings

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/ui"
)

// A ViewMenu offers the settings for how the window looks.
type ViewMenu struct {
	Settings *Store
	Open     func(ui.Menu)
	// ScaleAt is the scale that the window would have at an interface size.
	ScaleAt func(percent int) float64
}

// Items are for the end of a screen's own menu.
func (m ViewMenu) Items(beside ui.Box) []ui.Item {
	return []ui.Item{
		{Label: "VIEW"},
		{Label: "Interface size…", Detail: fmt.Sprint(m.Settings.Scale, "%"), Take: func() { m.openScales(beside) }},
		{Label: "Animation and sound…", Take: func() { m.openEffects(beside) }},
		{Label: "Full screen", Detail: "F11", Switch: true, Ticked: ebiten.IsFullscreen(), Take: ToggleFullScreen},
	}
}

func (m ViewMenu) openEffects(beside ui.Box) {
	m.Open(ui.Menu{Beside: beside, Items: m.effects(), Again: m.effects, Start: ui.AtNothing})
}

func (m ViewMenu) effects() []ui.Item {
	s := m.Settings
	item := func(label, help string, setting *bool, on bool) ui.Item {
		return ui.Item{Label: label, Help: help, Switch: true, Ticked: on, Take: func() {
			*setting = !*setting
			m.Settings.Keep()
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

// ToggleFullScreen fills the monitor with the window, or gives it back.
func ToggleFullScreen() { ebiten.SetFullscreen(!ebiten.IsFullscreen()) }

func (m ViewMenu) openScales(beside ui.Box) {
	items, smaller := []ui.Item{{Label: "INTERFACE SIZE"}}, 0.0
	for _, percent := range []int{75, 90, 100, 110, 125, 150, 175, 200} {
		item := ui.Item{Label: fmt.Sprint(percent, "%"), Ticked: percent == m.Settings.Scale, Take: func() {
			m.Settings.Scale = percent
			m.Settings.Keep()
		}}
		scale := m.ScaleAt(percent)
		if scale == smaller {
			item.Detail = "needs a larger window"
			item.Help = "The panels grow only as far as they fit. Enlarge the window, or press F11."
		}
		items = append(items, item)
		smaller = scale
	}
	m.Open(ui.Menu{Beside: beside, Items: items})
}
