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
