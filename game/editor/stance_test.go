package editor

import (
	"strings"
	"testing"

	"knockback/game"
	"knockback/game/internal/node"
	"knockback/rules/grid"
)

func TestASheetTurnsLiftsAndHides(t *testing.T) {
	e := opened(t, "loading-dock")
	f := e.Sheet("Halcyon")
	entry(t, f.Groups(), "Facing").Set("N")
	entry(t, f.Groups(), "Altitude").Set("3")
	entry(t, f.Groups(), "Hidden").Set("true")
	must(t, f.Accept())
	must(t, e.Finish())
	if who, _ := e.Table().Character("Halcyon"); who.Facing != grid.N || who.Altitude != 3 || !who.Hidden {
		t.Errorf("Halcyon faces %v at altitude %d; hidden: %v", who.Facing, who.Altitude, who.Hidden)
	}
	f = e.Sheet("Halcyon")
	entry(t, f.Groups(), "Altitude").Set("high")
	if !entry(t, f.Groups(), "Altitude").Faulty {
		t.Errorf("a bad altitude is not marked; the problems are %q", f.Problems())
	}
}

func TestABuiltSceneOpensWhereTheBuildingEnds(t *testing.T) {
	e := blank(t, "faserip", false)
	e.drag(Room, e.at(1, 1), e.at(5, 5))
	e.drag(Counter, e.at(2.5, 2.5))
	must(t, e.Finish())
	opening := e.Game().Position()
	_, err := e.Game().Do("gm seed 4")
	must(t, err)
	if e.Game().Opening() != opening {
		t.Errorf("the opening is at %d, want %d", e.Game().Opening(), opening)
	}
	if first := game.NewSitting(e.Game()).Entry(opening); first.Events[0].Text != "The battle begins." {
		t.Errorf("the log opens with %+v", first)
	}
}

func TestAnAbilityLeftOutIsCalledByItsRank(t *testing.T) {
	e := blank(t, "faserip", false)
	must(t, e.scene.Add(node.TableOf("name", "Pat"), grid.Place{}))
	if usual := entry(t, e.Sheet("Pat").Groups(), "Psyche").Usual; usual != "Typical" {
		t.Errorf("Psyche is usually %q", usual)
	}
}

func TestRemovingSomeoneSaysWhatGoesWithThem(t *testing.T) {
	e := opened(t, "loading-dock")
	must(t, e.scene.Revise(node.WithItems(e.scene.Written(), "trigger",
		append(node.Items(e.scene.Written(), "trigger"), node.TableOf("when", "down:Ballast", "say", "Crash.")))))
	must(t, e.Sheet("Ballast").Remove())
	if !strings.Contains(e.Notice(), "drops 1 trigger") {
		t.Errorf("the notice is %q", e.Notice())
	}
}
