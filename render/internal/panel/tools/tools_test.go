package tools

import (
	"testing"

	"knockback/game"
	"knockback/render/internal/panel/paneltest"
)

func TestAToolsButtonTakesItUpAndPutsItAway(t *testing.T) {
	s := paneltest.Alley(t)
	u := paneltest.Show(t, New(s, Links{}), s, Width, 500)
	for _, step := range []struct {
		icon string
		want game.Tool
	}{{"ruler", game.Ruler}, {"hurl", game.Sandbox}, {"hurl", game.NoTool}} {
		u.Click(step.icon)
		if s.Tool() != step.want {
			t.Errorf("after %s the tool is %v", step.icon, s.Tool())
		}
	}
}
