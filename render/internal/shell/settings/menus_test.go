package settings_test

import (
	"testing"

	"knockback/game"
	"knockback/render/internal/shell/shelltest"
	"knockback/render/internal/ui"
)

func TestTheSwitchesStayOpenAndEachChangeIsKept(t *testing.T) {
	w, u := shelltest.Seated(t)
	w.OpenMenu(ui.Menu{Items: w.ViewMenu.Items(ui.Box{})})
	u.Click("Animation and sound…")
	u.Sees("needs animation")
	u.Click("Sound", "Shake", "Sound", "Animation")
	if s, err := game.LoadSettings(game.SettingsPath()); err != nil || s.NoSound || !s.NoShake || !s.Animate {
		t.Errorf("the settings on file are %+v: %v", s, err)
	}
	u.SeesNo("needs animation")
}
