package title

import (
	"testing"

	"knockback/render/internal/panel/paneltest"
)

func TestTheTitleNamesTheSceneAndOpensItsBriefing(t *testing.T) {
	briefed := false
	u := paneltest.Show(t, New(func() { briefed = true }), paneltest.Alley(t), 216, 60)
	u.Sees("Turn 1 · Segment")
	u.Click("Alley")
	if !briefed {
		t.Error("there was no briefing")
	}
}
