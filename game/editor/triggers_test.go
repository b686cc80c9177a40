package editor

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"knockback/game"
	"knockback/game/editor/internal/spell"
	"knockback/game/internal/node"
	"knockback/rules/scenario"
)

// alarmed is a map with a wall called Hull and an object called Van, and a trigger on each.
func alarmed(t *testing.T) *Editor {
	t.Helper()
	e := blank(t, "champions1", false)
	e.drag(Counter, e.at(9.5, 9.5))
	hull := node.TableOf("name", "Hull").With("points", scenario.NewList(spell.Point(e.at(0, 2)), spell.Point(e.at(0, 5))))
	must(t, e.scene.Revise(node.WithItems(e.scene.Written(), "trigger", []scenario.Node{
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
	rename := func(f *Form, name string) {
		t.Helper()
		entry(t, f.Groups(), "Name").Set(name)
		must(t, f.Accept())
	}
	f := e.drag(Select, e.at(0.05, 3.5))
	rename(f, "Sea  wall")
	f = e.drag(Select, e.at(5.5, 5.5))
	rename(f, "Bus")
	wantWhens(t, e, "broken:Sea wall", "broken:Bus")

	f = e.drag(Select, e.at(0.05, 3.5))
	rename(f, "")
	wantWhens(t, e, "broken:wall 1", "broken:Bus")
}

func TestATriggerStaysWithAnotherWallOfTheName(t *testing.T) {
	e := alarmed(t)
	twin := node.TableOf("name", "Hull", "cells", "K2")
	must(t, e.scene.Revise(node.WithItems(e.scene.Written(), "wall", append(node.Items(e.scene.Written(), "wall"), twin))))
	f := e.drag(Select, e.at(0.05, 3.5))
	entry(t, f.Groups(), "Name").Set("Keel")
	must(t, f.Accept())
	wantWhens(t, e, "Broken: hull", "broken:Van")
}

func TestATriggerGoesWithItsWallOrObject(t *testing.T) {
	for name, remove := range map[string]func(e *Editor){
		"on its form":       func(e *Editor) { must(t, e.drag(Select, e.at(0.05, 3.5)).Remove()) },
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
	must(t, e.drag(Select, e.at(5.5, 5.5)).Remove())
	wantWhens(t, e, "Broken: hull")
}

func TestAGoalOrTriggerThatComesBackIsCutToTheMap(t *testing.T) {
	e := blank(t, "champions1", false)
	must(t, e.typed("gm add Ann B2 side=heroes"))
	must(t, e.scene.Revise(e.scene.Written().
		With("goal", node.TableOf("side", "heroes", "kind", "reach", "cells", "H1:T2")).
		With("trigger", node.TableOf("when", "enter:K1:T2", "say", "Halt!"))))
	must(t, e.typed("gm remove Ann"))
	for _, columns := range []string{"9", "12"} {
		f := e.Map()
		entry(t, f.Groups(), "Columns").Set(columns)
		must(t, f.Accept())
	}
	must(t, e.typed("gm add Bea B2 side=heroes"))
	path := filepath.Join(t.TempDir(), "cut.knockback")
	must(t, e.Game().Saving()(path))
	g, err := game.Open(path, nil)
	must(t, err)
	e = New(g)
	must(t, e.Afresh())
	wantWhens(t, e, "enter:K1:L2")
	if cells := node.Items(node.Items(e.scene.Written(), "goal")[0], "cells"); cells[0].Text != "H1:L2" {
		t.Errorf("the goal is at %v", cells)
	}
}
