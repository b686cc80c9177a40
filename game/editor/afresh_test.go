package editor

import (
	"slices"
	"testing"

	"knockback/game"
	"knockback/game/internal/node"
	"knockback/game/internal/testbed"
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
		testbed.Must(t, e.typed("gm wall between=F8/F9 kind=door", "gm terrain A1 kind=smoke"))
		if e.Underway() {
			t.Fatal("building alone has put the battle underway")
		}
		testbed.Must(t, e.scene.Commit(e.scene.Battle().Do(line)))
		if e.Underway() != want {
			t.Errorf("after %q, underway is %v", line, !want)
		}
	}
}

func TestASceneBeginsWithTheBotsThatWereChosenBeforeTheFirstMove(t *testing.T) {
	e := opened(t, "loading-dock")
	testbed.Must(t, e.Game().Play("gm player bot Ballast\ngm orders Ballast bot_level=hard\nend Halcyon\ngm orders Ballast bot_level=easy"))
	scene := e.Game().Portable(e.Beginning()).Node
	cast := node.Items(scene, "character")
	ballast := cast[slices.Index(node.Names(cast), "Ballast")]
	if got := node.Text(ballast, "player") + " " + node.Text(ballast, "bot_level"); got != "bot hard" {
		t.Errorf("Ballast is kept as %q", got)
	}
}

func TestTheClockRestartsOnlyIfNobodyHasActed(t *testing.T) {
	e := blank(t, "champions1", true)
	e.drag(Counter, e.at(2.5, 2.5))
	entry(t, e.Options(), "Character").Choose("Speedster")
	entry(t, e.Options(), "Side").Choose("villains")
	e.drag(Counter, e.at(6.5, 2.5))
	testbed.Must(t, e.Finish())
	if table := e.Table(); !slices.Equal(table.Clock.Now, []string{"Speedster"}) || table.Winner != "" {
		t.Fatalf("%v begins, and %q has won", table.Clock.Now, table.Winner)
	}
	testbed.Must(t, e.typed("end Speedster"))
	e = New(e.Game())
	e.drag(Room, e.at(8, 8), e.at(10, 10))
	testbed.Must(t, e.Finish())
	if now := e.Table().Clock.Now; !e.Underway() || !slices.Equal(now, []string{"Bruiser"}) {
		t.Errorf("after an edit in mid-battle, %v acts", now)
	}
}

func TestABuiltSceneOpensWhereTheBuildingEnds(t *testing.T) {
	e := blank(t, "faserip", false)
	e.drag(Room, e.at(1, 1), e.at(5, 5))
	e.drag(Counter, e.at(2.5, 2.5))
	testbed.Must(t, e.Finish())
	opening := e.Game().Position()
	_, err := e.Game().Do("gm seed 4")
	testbed.Must(t, err)
	if e.Game().Opening() != opening {
		t.Errorf("the opening is at %d, want %d", e.Game().Opening(), opening)
	}
	if first := game.NewSitting(e.Game()).Entry(opening); first.Events[0].Text != "The battle begins." {
		t.Errorf("the log opens with %+v", first)
	}
}

func TestAChangeOfEditionCanBeUndone(t *testing.T) {
	e := opened(t, "loading-dock")
	notes, accept, err := e.Convert("hero6")
	testbed.Must(t, err)
	if len(notes) == 0 || e.Game().CanUndo() {
		t.Fatalf("the preview has %d notes, or has changed the scene", len(notes))
	}
	testbed.Must(t, accept())
	if e.Table().Rules != "HERO 6e" || e.scene.Battle().RuleSet() != "hero6" {
		t.Errorf("the rules are %s", e.Table().Rules)
	}
	e.undo(t)
	if e.Table().Rules != "Champions 1e" || e.scene.Battle().RuleSet() != "champions1" {
		t.Errorf("after undo the rules are %s", e.Table().Rules)
	}
}
