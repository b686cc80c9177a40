package rules

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"knockback/rules/grid"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// openHouse has Ann in a hall, and Bob in the room beyond a wall with one door, between E3 and F3.
func openHouse(t *testing.T, top string) *watch {
	t.Helper()
	between := func(rows ...int) scenario.Node {
		edges := scenario.NewList()
		for _, row := range rows {
			edges.Items = append(edges.Items, wordList(fmt.Sprint("E", row), fmt.Sprint("F", row)))
		}
		return edges
	}
	return watching(t, keys("rules=hero5 seed=1 %s", top).With("map", keys("grid=inch columns=12 rows=9")).
		With("wall", scenario.NewList(
			keys("name=Wall").With("between", between(1, 2, 4, 5, 6, 7, 8, 9)),
			keys("name=Door kind=door").With("between", between(3)))).
		With("character", scenario.NewList(
			keys("name=Ann at=E3 dex=20 spd=2 running=20 str=40"), keys("name=Bob at=J3 side=villains spd=2 running=20"))))
}

func TestThePlayersRememberGroundWithoutItsPeople(t *testing.T) {
	w := openHouse(t, "fog=yes")
	w.wantAt("A9", 0, view.InSight, false)
	w.wantAt("J3", 0, view.Unseen, false)
	w.do("gm wall open E3/F3")
	w.wantAt("J3", 0, view.InSight, true)
	w.do("gm wall close E3/F3")
	w.wantAt("J3", 0, view.Remembered, false)
}

func TestWhatChangesOutOfSightIsNotKnownUntilItIsSeen(t *testing.T) {
	w := openHouse(t, "fog=yes")
	w.do("gm terrain H3 kind=water", "gm wall open E3/F3", "gm wall close E3/F3")
	before := w.seen().Map
	w.do("gm terrain clear H3", "gm terrain I3 kind=rubble", "gm wall cells=K3")
	after := *w.seen().Map
	after.Sections = slices.DeleteFunc(slices.Clone(after.Sections), func(s view.Section) bool { return s.Gone })
	if diff := cmp.Diff(*before, after); diff != "" {
		t.Error(diff)
	}
	if told := onlookers.Hears(w.steps[len(w.steps)-3:]); len(told) != 1 || len(told[0].Events) > 0 {
		t.Errorf("the players hear %+v", told)
	}
	w.do("gm wall open E3/F3")
	m := w.seen().Map
	if len(m.Terrain) != 1 || m.Terrain[0].Kind != "rubble" || !m.Sections[len(m.Sections)-1].Block {
		t.Errorf("with the door open they see %+v", m)
	}
}

func TestTheSeaIsNotGuessedToRunOnPastAWall(t *testing.T) {
	w := openHouse(t, "fog=yes")
	w.do("gm terrain A1:E9 kind=underwater")
	cells := w.seen().Map.Terrain[0].Cells
	if i := slices.IndexFunc(cells, func(c grid.Cell) bool { return c.Column > 4 }); i >= 0 {
		t.Errorf("it reaches %v", cells[i])
	}
}

func TestGroundIsSeenOnTheWay(t *testing.T) {
	w := openHouse(t, "fog=yes")
	w.do("gm place Ann D1", "gm wall open E3/F3")
	w.wantAt("L3", 0, view.Unseen, false)
	w.do("move Ann D6")
	w.wantAt("L3", 0, view.Remembered, false)
}

func TestTheGMCoversAndUncoversByHand(t *testing.T) {
	w := openHouse(t, "")
	if w.seen().Map.Fog != nil || w.now().SeenBy(GM("villains")) != w.now() {
		t.Error("a scene without fog has some")
	}
	w.do("gm fog on", "gm fog uncover I2:K4")
	w.wantAt("J3", 0, view.InSight, true)
	w.do("gm fog reset all")
	w.wantAt("J3", 0, view.Remembered, false)
	w.do("gm wall open E3/F3", "gm fog cover J3")
	w.wantAt("J3", 0, view.Unseen, false)
	w.do("gm fog reset J3")
	w.wantAt("J3", 0, view.InSight, true)
	if fog := w.now().SeenBy(GM("villains")).Table().Map.Fog; fog == nil || !fog.Faint {
		t.Errorf("the GM is shown %+v", fog)
	}
}

func TestFactsAloneGiveTheSameFog(t *testing.T) {
	w := openHouse(t, "fog=yes")
	w.do("gm wall open E3/F3", "gm wall close E3/F3", "gm terrain I3 kind=rubble", "gm wall cells=K3", "gm fog cover A1")
	w.give(GM("heroes"), "end Ann")
	if diff := cmp.Diff(w.now().table.Progress, w.replayed().table.Progress); diff != "" {
		t.Error(diff)
	}
}

func TestSomeoneWhoComesOutOfTheFogDoesNotSayFromWhere(t *testing.T) {
	w := openHouse(t, "fog=yes")
	w.do("gm place Bob J9", "gm place Ann A3", "gm wall open E3/F3", "end Ann", "move Bob J8")
	if text, cues := w.lastHeard(); text != "" || cues != nil {
		t.Errorf("the players hear %q, %v", text, cues)
	}
	for _, move := range [][2]string{{"J3", "Bob comes into sight."}, {"J8", "Bob is lost from sight."}} {
		w.do("gm phase Bob", "move Bob "+move[0])
		text, cues := w.lastHeard()
		if text != move[1] || len(cues) != 1 || strings.Contains(fmt.Sprint(cues), "J6") {
			t.Errorf("the players hear %q, %v", text, cues)
		}
	}
}

func TestOnlyAnArrivalInSightIsHeardOf(t *testing.T) {
	for cell, heard := range map[string]bool{"B2": true, "J8": false} {
		w := openHouse(t, "fog=yes")
		w.do("gm add Di " + cell + " side=villains")
		if text, _ := w.lastHeard(); strings.Contains(text, "Di") != heard {
			t.Errorf("of an arrival at %s the players hear %q", cell, text)
		}
	}
}

func TestABlowThatPutsOutTheLastWatcherIsSeenUnlessItCameFromTheFog(t *testing.T) {
	for brush, seen := range map[string]bool{"reset": true, "cover": false} {
		bob := keys("name=Bob at=D3 side=villains hidden=yes").With("attack", scenario.NewList(keys("name=Bolt dice=4 ranged=yes")))
		w := watching(t, keys("rules=hero5 seed=1 fog=yes").With("map", keys("grid=inch columns=12 rows=9")).
			With("character", scenario.NewList(keys("name=Ann at=H3 stun=1"), bob)))
		w.do("gm fog "+brush+" D3", "gm phase Bob", "attack Bob Ann with=Bolt roll=3 hit=3 damage=12/4 knockback=12")
		if _, cues := w.lastHeard(); strings.Contains(fmt.Sprint(cues), "D3") != seen {
			t.Errorf("after gm fog %s the players see %v", brush, cues)
		}
	}
}

func TestAMoveStopsAtWhatThePlayersDoNotSee(t *testing.T) {
	for name, unseen := range map[string][]string{
		"someone invisible":  {"gm place Bob E7", "gm condition Bob +invisible"},
		"someone in the fog": {"gm place Bob E7", "gm fog on", "gm fog cover A7:E9"},
		"a wall in the fog":  {"gm fog on", "gm fog cover A7:E9", "gm wall cells=E7"},
	} {
		w := openHouse(t, "")
		w.do(unseen...)
		if _, shown := w.seen().Character("Bob"); shown {
			t.Errorf("%s: Bob is shown", name)
		}
		w.give(onlookers, "move Ann E9")
		ann, _ := w.seen().Character("Ann")
		_, met := w.seen().Character("Bob")
		text, _ := w.lastHeard()
		if ann.At.String() != "E6" || met != strings.HasPrefix(name, "someone") || !strings.Contains(text, "stops short") {
			t.Errorf("%s: Ann is at %s, Bob is shown: %v, and the players hear %q", name, ann.At, met, text)
		}
	}
}

func TestThePlayersHaveTheSideChosenOrElseTheScenariosOrElseTheHeroes(t *testing.T) {
	for _, c := range []struct{ top, chosen, want string }{
		{"", "", "villains"}, {"players=Villains", "", "heroes"}, {"players=villains", "villains", "villains"},
		{"players=nobody", "elsewhere", "villains"},
	} {
		if got := openHouse(t, c.top).now().GMSides(c.chosen); !slices.Equal(got, []string{c.want}) {
			t.Errorf("%+v: the GM has %v", c, got)
		}
	}
}

func TestTheFogIsThatOfWhoeverThePlayersAre(t *testing.T) {
	swapped := openHouse(t, "fog=yes").now().SeenBy(Players("heroes")).Table()
	if len(swapped.Characters) != 1 || swapped.Characters[0].Name != "Bob" || swapped.Map.Fog.Cells[0] != view.Unseen {
		t.Errorf("with the sides swapped the players see %+v", swapped.Characters)
	}
}

func TestThePlayersForgetNothingWhenTheyGainASide(t *testing.T) {
	w := openHouse(t, "fog=yes")
	w.do("gm wall open E3/F3", "gm wall close E3/F3", "gm place Bob A1")
	m := w.now().SeenBy(Players()).Table().Map
	if at, _ := grid.ParseCell("J3"); m.Fog.Cells[m.Grid.Index(at)] != view.Remembered {
		t.Error("the room is forgotten")
	}
}

func TestTheClockShowsNoGapForTheUnseen(t *testing.T) {
	w := openHouse(t, "fog=yes")
	w.do("end Ann")
	if clock := w.seen().Clock; !slices.Equal(clock.Now, []string{"Ann"}) || clock.Moment != "Segment 6" {
		t.Errorf("while Bob acts the players see %+v", clock)
	}
}

func BenchmarkFog(b *testing.B) {
	opening := open(b, keys("rules=hero5 fog=yes").With("map", keys("columns=200 rows=200")).
		With("wall", keys("cells=CA90:CA110")).With("character", keys("name=Ann at=CV100")))
	for b.Loop() {
		step, err := opening.Battle.Do("move Ann CV105")
		if err != nil {
			b.Fatal(err)
		}
		step.Battle.SeenBy(onlookers).Table()
	}
}
