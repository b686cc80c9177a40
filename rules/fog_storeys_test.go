package rules

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"knockback/rules/event"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// openTower has a windowless tower over C3:H7, with stairs from D4 to a loft, and a roof. Ann is in its hall, and Bob in the loft.
func openTower(t *testing.T, ann string) *watch {
	t.Helper()
	corners := wordList("2/2", "8/2", "8/7", "2/7", "2/2")
	return watching(t, keys("rules=hero5 seed=1 fog=yes").With("map", keys("grid=inch columns=14 rows=9")).
		With("wall", scenario.NewList(
			keys("height=4").With("points", corners), keys("name=Screen base=2 height=2 between=F6/G6"))).
		With("floor", scenario.NewList(keys("name=Loft altitude=2 cells=C3:H7"), keys("name=Roof altitude=4 cells=C3:H7"))).
		With("stairs", keys("from=D4@0 to=D3@2")).With("terrain", keys("kind=rubble altitude=2 cells=G5")).
		With("label", keys("text=Loot at=G4 altitude=2")).
		With("character", scenario.NewList(
			keys("name=Ann at=%s dex=20 spd=2 running=30 flight=20", ann), keys("name=Bob at=G4@2 side=villains spd=2 running=20"))))
}

func TestAStoreyIsUnknownUntilItIsSeen(t *testing.T) {
	w := openTower(t, "F5")
	w.wantStoreys(1, 2) // The top of the stairs.
	w.wantAt("G4", 0, view.InSight, false)
	w.wantAt("G4", 2, view.Unseen, false)
	if m := w.seen().Map; len(m.Terrain)+len(m.Marks) > 0 || len(m.Stairs) != 1 {
		t.Errorf("from the hall they know of %v, %v and %v", m.Terrain, m.Marks, m.Stairs)
	}
	w.give(onlookers, "move Ann D3@2")
	w.wantAt("G4", 2, view.InSight, true)
	w.wantAt("G4", 0, view.Remembered, true)
	w.wantAt("H7", 2, view.Unseen, true) // Behind the screen.
	if m := w.seen().Map; len(m.Terrain) != 1 || len(m.Marks) != 1 || !slices.Equal(m.Storeys, []int{2}) {
		t.Errorf("in the loft they know of %v and %v, on %v", m.Terrain, m.Marks, m.Storeys)
	}
}

func TestTheRoofShowsTheStreetAndNotTheInside(t *testing.T) {
	w := openTower(t, "H5@4")
	w.wantStoreys(30, 4)
	w.wantAt("I5", 0, view.InSight, false) // She leans out.
	w.wantAt("I5", 4, view.InSight, false)
	w.wantAt("F5", 0, view.Unseen, false)
	if stairs := w.seen().Map.Stairs; len(stairs) > 0 {
		t.Errorf("they know of %v", stairs)
	}
	w.do("gm floor break G4@4", "gm place Ann G5@4")
	w.wantAt("G4", 2, view.InSight, true)
	w.wantAt("G4", 0, view.Unseen, true)
}

func TestTheTopOfABlockIsSeenOnItsStorey(t *testing.T) {
	w := openTower(t, "F5")
	w.do("gm wall cells=K5:M7 height=2 walkable=yes", "gm fog uncover C3@2", "gm place Ann K5@2")
	w.wantAt("M7", 2, view.InSight, false)
	w.wantAt("M7", 0, view.Unseen, false)
}

func TestTheBrushWorksOnOneStorey(t *testing.T) {
	w := openTower(t, "F5")
	w.do("gm fog uncover G4:J4@2")
	w.wantAt("G4", 2, view.InSight, true)
	w.wantAt("J4", 0, view.InSight, true) // It shows past the edge.
	w.wantStoreys(3, 2)
	w.do("gm fog cover G4@0")
	w.wantAt("G4", 0, view.Unseen, true)
	w.do("gm fog cover G4")
	w.wantAt("G4", 2, view.Unseen, false)
}

func TestFactsAloneGiveTheSameFogOnStoreys(t *testing.T) {
	w := openTower(t, "F5")
	w.do("move Ann D3@2", "gm fog uncover C3@4", "gm floor break E4@2")
	replayed := w.replayed()
	if diff := cmp.Diff(whole(w.now()), whole(replayed)); diff != "" || len(replayed.table.Fog.Storeys) != 2 {
		t.Errorf("the replay has fog on %d storeys, and differs by: %s", len(replayed.table.Fog.Storeys), diff)
	}
}

func TestAClippedCueKeepsItsAltitudes(t *testing.T) {
	w := openTower(t, "F5")
	w.do("end Ann", "move Bob E5@0")
	text, cues := w.lastHeard()
	if len(cues) != 1 || cues[0].Path[0].String() != "D4" || cues[0].Altitudes != nil {
		t.Errorf("they hear %q, with %v", text, cues)
	}
	w = openTower(t, "C3@2")
	w.do("end Ann", "move Bob F5@0")
	_, cues = w.lastHeard()
	if len(cues) != 1 || len(cues[0].Altitudes) != len(cues[0].Path) || slices.Contains(cues[0].Altitudes, 0) {
		t.Errorf("they see %v", cues)
	}
}

func TestAMoveOnStoreysStopsAtWhatThePlayersDoNotKnow(t *testing.T) {
	w := openTower(t, "C3@2")
	w.do("gm place Ann F5@0", "gm place Bob H7@2", "gm wall between=E3/F3,E4/F4,E5/F5,E6/F6,E7/F7 base=2 height=2")
	w.give(onlookers, "move Ann G3@2")
	ann, _ := w.seen().Character("Ann")
	halted := slices.ContainsFunc(w.last().Events, func(e event.Event) bool { return e.Type == event.Halted })
	if ann.At.String() != "E3" || ann.Altitude != 2 || !halted {
		t.Errorf("she is at %s@%d; halted: %v", ann.At, ann.Altitude, halted)
	}
}

func TestAMoveIntoTheFogIsRefusedForThatWhateverIsThere(t *testing.T) {
	refusal := func(w *watch, v Viewer, line string) string {
		given, err := w.now().Parse(line)
		if err == nil {
			_, err = v.Give(w.now(), given)
		}
		return fmt.Sprint(err)
	}
	floored, holed := openTower(t, "F5"), openTower(t, "F5")
	holed.do("gm floor break G6@2", "gm floor break G6@4", "gm fog cover G6")
	for _, line := range []string{"move Ann G6@2", "move Ann G6@4", "move Ann G6@2 by=leaping"} {
		words := refusal(floored, onlookers, line)
		if !strings.HasPrefix(words, "The players have not seen G6") || words != refusal(holed, onlookers, line) {
			t.Errorf("%s is refused with %q over a floor, and %q over a hole", line, words, refusal(holed, onlookers, line))
		}
	}
	if words := refusal(holed, Viewer{}, "move Ann G6@2"); !strings.Contains(words, "nothing to stand on") {
		t.Errorf("the GM's own move is refused with %q", words)
	}
	floored.do("gm fog uncover H7:J7@2")
	for line, want := range map[string]string{"move Ann H7@2": "have seen no way", "move Ann J7@2": "nothing to stand on"} {
		if words := refusal(floored, onlookers, line); !strings.Contains(words, want) {
			t.Errorf("%s is refused with %q, want %q", line, words, want)
		}
	}
}

func BenchmarkFogOnStoreys(b *testing.B) {
	var floors []scenario.Node
	for storey := range 5 {
		floors = append(floors, keys("altitude=%d cells=U21:CB80", 2+2*storey))
	}
	opening := open(b, keys("rules=hero5 fog=yes").With("map", keys("columns=100 rows=100")).
		With("floor", scenario.NewList(floors...)).With("character", keys("name=Ann at=X50@4")))
	for b.Loop() {
		step, err := opening.Battle.Do("move Ann X55")
		if err != nil {
			b.Fatal(err)
		}
		step.Battle.SeenBy(onlookers).Table()
	}
}
