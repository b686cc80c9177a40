package game_test

import (
	"testing"

	"knockback/game"
	"knockback/game/editor"
)

func TestAFaseripBattleMayBeWonAsTheRoundEnds(t *testing.T) {
	for _, tableView := range []bool{false, true} {
		g, err := editor.Start{Rules: "FASERIP", Columns: "9", Rows: "9"}.Blank()
		need(t, err)
		s := seat{game.NewSitting(g), t}
		s.SetTableView(tableView)
		s.give("gm seed 1", "gm add Ann A1", "gm add Cy E4 side=villains", "initiative heroes=1 villains=9", "end Cy")
		s.give("gm set Cy health=1 altitude=40", "end Ann")
		if table := s.Table(); table.Winner != "heroes" || table.Clock.Moment == "" {
			t.Errorf("%q has won, at %q", table.Winner, table.Clock.Moment)
		}
	}
}

func TestAWinByALateBlowIsAnnouncedForTheSegmentInWhichItLands(t *testing.T) {
	s := sitIn(t, `
rules = "hero5"
map = {columns = 9, rows = 9}
character = [{name = "Ann", at = "A1", dex = 20, str = 60}, {name = "Bob", at = "A2", side = "villains"}]
`)
	s.must("attack Ann Bob maneuver=haymaker hit=3", "end Bob")
	if banner := s.Banner(); banner == nil || !banner.Won || banner.Detail != "Turn 2 · Segment 1" {
		t.Errorf("the banner is %+v, at %s", banner, s.Table().Clock.Moment)
	}
}
