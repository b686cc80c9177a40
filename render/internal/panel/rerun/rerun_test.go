package rerun

import (
	"testing"

	"knockback/render/internal/panel/paneltest"
	"knockback/rules/command"
)

func TestARerunGivesTheBotsReasonAndTheWayBack(t *testing.T) {
	s, running := paneltest.Alley(t), true
	paneltest.Do(t, s, paneltest.Shot+command.ReasonMark+"Post is in the open")
	origin := &Origin{Caption: "A TYPICAL DRAW", Back: func() { running = false }}
	u := paneltest.Show(t, New(s, origin, func() bool { return running }), s, 980, 120)
	u.Sees("A TYPICAL DRAW", "Post is in the open")
	u.Click("Back to the simulation")
	u.SeesNo("A TYPICAL DRAW")
}
