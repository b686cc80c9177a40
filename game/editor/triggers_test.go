package editor

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"knockback/game"
	"knockback/game/editor/internal/spell"
	"knockback/game/internal/node"
	"knockback/game/internal/testbed"
	"knockback/rules/scenario"
)

// alarmed is a map with a wall called Hull and an object called Van, and a trigger on each.
func alarmed(t *testing.T) *Editor {
	t.Helper()
	e := blank(t, "champions1", false)
	e.drag(Counter, e.at(9.5, 9.5))
	hull := node.TableOf("name", "Hull").With("points", scenario.NewList(spell.Point(e.at(0, 2)), spell.Point(e.at(0, 5))))
	testbed.Must(t, e.scene.Revise(node.WithItems(e.scene.Written(), "trigger", []scenario.Node{
		node.TableOf("when", "Broken: hull", "say", "Water!"),
		node.TableOf("when", "broken:Van", "say", "Boom!"),
	}).With("wall", hull).With("object", node.TableOf("name", "Van", "at", "F6"))))
	return e
}

func wantWhens(t *testing.T, e *Editor, want ...string) {
	t.Helper()
	var got []string
	for _, trigger := range node.Items(e.scene.Written(), "trigger") {
		got = append(got, node.Text(trigger, "when"))
	}
	if !slices.Equal(got, want) {
		t.Errorf("the triggers wait for %q, not %q", got, want)
	}
}

func TestATriggerFollowsARenamedWallOrObject(t *testing.T) {
	e := alarmed(t)
	fillIn(t, e.drag(Select, e.at(0.05, 3.5)), "Name", "Sea  wall")
	fillIn(t, e.drag(Select, e.at(5.5, 5.5)), "Name", "Bus")
	wantWhens(t, e, "broken:Sea wall", "broken:Bus")

	fillIn(t, e.drag(Select, e.at(0.05, 3.5)), "Name", "")
	wantWhens(t, e, "broken:wall 1", "broken:Bus")
}

func TestATriggerStaysWithAnotherWallOfTheName(t *testing.T) {
	e := alarmed(t)
	twin := node.TableOf("name", "Hull", "cells", "K2")
	testbed.Must(t, e.scene.Revise(node.WithItems(e.scene.Written(), "wall", append(node.Items(e.scene.Written(), "wall"), twin))))
	fillIn(t, e.drag(Select, e.at(0.05, 3.5)), "Name", "Keel")
	wantWhens(t, e, "Broken: hull", "broken:Van")
}

func TestATriggerGoesWithItsWallOrObject(t *testing.T) {
	for name, remove := range map[string]func(e *Editor){
		"on its form":       func(e *Editor) { testbed.Must(t, e.drag(Select, e.at(0.05, 3.5)).Remove()) },
		"on the map's edge": func(e *Editor) { e.drag(Eraser, e.at(0.05, 2.5), e.at(0.05, 4.5)) },
	} {
		e := alarmed(t)
		remove(e)
		wantWhens(t, e, "broken:Van")
		if !strings.Contains(e.Notice(), "also drops 1 trigger") {
			t.Errorf("%s: the notice is %q", name, e.Notice())
		}
	}
	e := alarmed(t)
	testbed.Must(t, e.drag(Select, e.at(5.5, 5.5)).Remove())
	wantWhens(t, e, "Broken: hull")
}

func TestAGoalOrTriggerThatComesBackIsCutToTheMap(t *testing.T) {
	e := blank(t, "champions1", false)
	testbed.Must(t, e.typed("gm add Ann B2 side=heroes"))
	testbed.Must(t, e.scene.Revise(e.scene.Written().
		With("goal", node.TableOf("side", "heroes", "kind", "reach", "cells", "H1:T2")).
		With("trigger", node.TableOf("when", "enter:K1:T2", "say", "Halt!"))))
	testbed.Must(t, e.typed("gm remove Ann"))
	for _, columns := range []string{"9", "12"} {
		fillIn(t, e.Map(), "Columns", columns)
	}
	testbed.Must(t, e.typed("gm add Bea B2 side=heroes"))
	path := filepath.Join(t.TempDir(), "cut.knockback")
	testbed.Must(t, e.Game().Saving()(path))
	g, err := game.Open(path, nil)
	testbed.Must(t, err)
	e = New(g)
	testbed.Must(t, e.Afresh())
	wantWhens(t, e, "enter:K1:L2")
	if cells := node.Items(node.Items(e.scene.Written(), "goal")[0], "cells"); cells[0].Text != "H1:L2" {
		t.Errorf("the goal is at %v", cells)
	}
}

func TestAFloorIsChangedAndItsTriggerFollows(t *testing.T) {
	e := opened(t, "high-rise")
	e.SetStorey(8)
	fillIn(t, e.drag(Select, e.at(9.5, 4.5)), "Name", "Dome")
	if when := node.Text(node.Items(e.scene.Written(), "trigger")[0], "when"); when != "broken:Dome" {
		t.Errorf("the trigger waits for %q", when)
	}
	e.Use(Floor)
	entry(t, e.Options(), "Lay").Set("hole")
	e.drag(Floor, e.at(9.5, 4.5), e.at(11.5, 6.5))
	if e.sound(t); !strings.Contains(e.Notice(), "1 trigger") {
		t.Errorf("the notice is %q", e.Notice())
	}
}

func TestGoalsFollowARenamingAndOutliveARemoval(t *testing.T) {
	e := blank(t, "champions1", false)
	e.drag(Counter, e.at(2.5, 2.5))
	e.drag(Counter, e.at(4.5, 2.5))
	goal := node.TableOf("side", "heroes", "kind", "protect", "who", "Bruiser")
	testbed.Must(t, e.scene.Revise(e.scene.Written().With("goal", goal)))
	f := e.Sheet("Bruiser")
	entry(t, f.Groups()[:1], "Name").Set("Old $1 Tom")
	testbed.Must(t, f.Accept())
	if goals := strings.Join(e.Table().Goals, " "); !strings.Contains(goals, "Old $1 Tom") {
		t.Errorf("the goals are %q", goals)
	}
	e.drag(Eraser, e.at(2.5, 2.5))
	testbed.Must(t, e.Afresh())
	if table := e.Table(); len(table.Characters) != 1 || len(table.Goals) != 0 {
		t.Errorf("%d characters, and the goals %q", len(table.Characters), table.Goals)
	}
}

func TestRemovingSomeoneSaysWhatGoesWithThem(t *testing.T) {
	e := opened(t, "loading-dock")
	testbed.Must(t, e.scene.Revise(node.WithItems(e.scene.Written(), "trigger",
		append(node.Items(e.scene.Written(), "trigger"), node.TableOf("when", "down:Ballast", "say", "Crash.")))))
	testbed.Must(t, e.Sheet("Ballast").Remove())
	if !strings.Contains(e.Notice(), "drops 1 trigger") {
		t.Errorf("the notice is %q", e.Notice())
	}
}
