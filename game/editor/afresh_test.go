package editor

import (
	"slices"
	"testing"

	"knockback/game/internal/node"
)

func TestOnlyWhatAScenarioCannotHoldPutsABattleUnderway(t *testing.T) {
	for line, want := range map[string]bool{
		"gm wall open F8/F9":        false,
		"gm terrain clear A1":       false,
		"gm hide Bruiser":           false,
		"GM  Place Bruiser A1":      false,
		"gm wall  break F8/F9":      true,
		"gm set Bruiser altitude=0": true,
		"end Bruiser":               true,
	} {
		e := blank(t, "champions1", false)
		e.drag(Counter, e.at(2.5, 2.5))
		must(t, e.typed("gm wall between=F8/F9 kind=door", "gm terrain A1 kind=smoke"))
		if e.Underway() {
			t.Fatal("building alone has put the battle underway")
		}
		must(t, e.scene.Commit(e.scene.Battle().Do(line)))
		if e.Underway() != want {
			t.Errorf("after %q, underway is %v", line, !want)
		}
	}
}

func TestASceneBeginsWithTheBotsThatWereChosenBeforeTheFirstMove(t *testing.T) {
	e := opened(t, "loading-dock")
	must(t, e.Game().Play("gm player bot Ballast\ngm orders Ballast bot_level=hard\nend Halcyon\ngm orders Ballast bot_level=easy"))
	scene := e.Game().Portable(e.Beginning()).Node
	cast := node.Items(scene, "character")
	ballast := cast[slices.Index(node.Names(cast), "Ballast")]
	if got := node.Text(ballast, "player") + " " + node.Text(ballast, "bot_level"); got != "bot hard" {
		t.Errorf("Ballast is kept as %q", got)
	}
}
