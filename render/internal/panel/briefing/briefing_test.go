package briefing

import (
	"testing"

	"knockback/game"
	"knockback/render/internal/panel/paneltest"
)

func TestTheBriefingGivesWayToAForecastACharacterAndPlay(t *testing.T) {
	s := paneltest.Sit(t, "loading-dock")
	u := paneltest.Show(t, New(s), s, 296, 700)
	s.Select("Stevedore")
	u.Sees("Stevedore Heroes")
	s.Select("Halcyon")
	u.Sees("BRIEFING")
	paneltest.PointAt(s, "Ballast")
	u.SeesNo("BRIEFING")
	s.Point(game.Spot{})
	paneltest.Do(t, s, "end Halcyon")
	u.SeesNo("BRIEFING")
}

func TestASecretSheetsCardNamesItsSideOnce(t *testing.T) {
	s := paneltest.Alley(t)
	s.SetTableView(true)
	u := paneltest.Show(t, New(s), s, 296, 700)
	s.Select("Post")
	u.Sees("Post Villains")
	u.SeesNo("Villains ·")
}
