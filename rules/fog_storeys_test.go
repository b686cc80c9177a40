package rules

import (
	"slices"
	"testing"

	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/internal/table/fact"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// openTower has a windowless tower over C3:H7, with stairs from D4 to a loft, and a roof. Ann is in its hall, and Bob in the loft.
func openTower(t *testing.T, ann string) *house {
	t.Helper()
	var corners []scenario.Node
	for _, spot := range []string{"2/2", "8/2", "8/7", "2/7", "2/2"} {
		corners = append(corners, scenario.NewWord(spot))
	}
	opening, err := Open(keys("rules=hero5 seed=1 fog=yes").With("map", keys("grid=inch columns=14 rows=9")).
		With("wall", scenario.NewList(
			keys("height=4").With("points", scenario.NewList(corners...)), keys("name=Screen base=2 height=2 between=F6/G6"))).
		With("floor", scenario.NewList(keys("name=Loft altitude=2 cells=C3:H7"), keys("name=Roof altitude=4 cells=C3:H7"))).
		With("stairs", keys("from=D4@0 to=D3@2")).With("terrain", keys("kind=rubble altitude=2 cells=G5")).
		With("label", keys("text=Loot at=G4 altitude=2")).
		With("character", scenario.NewList(
			keys("name=Ann at=%s dex=20 spd=2 running=30 flight=20", ann), keys("name=Bob at=G4@2 side=villains spd=2 running=20"))))
	if err != nil {
		t.Fatal(err)
	}
	return &house{t, []Step{opening}}
}

// knows checks the storeys that the players know of, and how many sections of floor.
func (h *house) knows(floors int, storeys ...int) {
	h.Helper()
	m := h.seen().Map
	got := len(slices.DeleteFunc(slices.Clone(m.Sections), func(s view.Section) bool { return !s.Floor }))
	if got != floors || !slices.Equal(m.Storeys, storeys) || len(m.Fog.Storeys) != len(storeys) {
		h.Errorf("after %q they know %d sections of floor, on %v", h.steps[len(h.steps)-1].Command, got, m.Storeys)
	}
}

func (h *house) wantAt(cell string, altitude int, sight view.Sight, bob bool) {
	h.Helper()
	seen := h.seen()
	at, _ := grid.ParseCell(cell)
	_, shown := seen.Character("Bob")
	if got := seen.Map.Fog.On(altitude)[seen.Map.Grid.Index(at)]; got != sight || shown != bob {
		h.Errorf("after %q %s@%d has sight %d and Bob is shown: %v", h.steps[len(h.steps)-1].Command, cell, altitude, got, shown)
	}
}

func TestAStoreyIsUnknownUntilItIsSeen(t *testing.T) {
	h := openTower(t, "F5")
	h.knows(1, 2) // The top of the stairs.
	h.wantAt("G4", 0, view.InSight, false)
	h.wantAt("G4", 2, view.Unseen, false)
	if m := h.seen().Map; len(m.Terrain)+len(m.Marks) > 0 || len(m.Stairs) != 1 {
		t.Errorf("from the hall they know of %v, %v and %v", m.Terrain, m.Marks, m.Stairs)
	}
	h.give(onlookers, "move Ann D3@2")
	h.wantAt("G4", 2, view.InSight, true)
	h.wantAt("G4", 0, view.Remembered, true)
	h.wantAt("H7", 2, view.Unseen, true) // Behind the screen.
	if m := h.seen().Map; len(m.Terrain) != 1 || len(m.Marks) != 1 || !slices.Equal(m.Storeys, []int{2}) {
		t.Errorf("in the loft they know of %v and %v, on %v", m.Terrain, m.Marks, m.Storeys)
	}
}

func TestTheRoofShowsTheStreetAndNotTheInside(t *testing.T) {
	h := openTower(t, "H5@4")
	h.knows(30, 4)
	h.wantAt("I5", 0, view.InSight, false) // She leans out.
	h.wantAt("I5", 4, view.InSight, false)
	h.wantAt("F5", 0, view.Unseen, false)
	if stairs := h.seen().Map.Stairs; len(stairs) > 0 {
		t.Errorf("they know of %v", stairs)
	}
	h.do("gm floor break G4@4", "gm place Ann G5@4")
	h.wantAt("G4", 2, view.InSight, true)
	h.wantAt("G4", 0, view.Unseen, true)
}

func TestTheTopOfABlockIsSeenOnItsStorey(t *testing.T) {
	h := openTower(t, "F5")
	h.do("gm wall cells=K5:M7 height=2 walkable=yes", "gm fog uncover C3@2", "gm place Ann K5@2")
	h.wantAt("M7", 2, view.InSight, false)
	h.wantAt("M7", 0, view.Unseen, false)
}

func TestTheBrushWorksOnOneStorey(t *testing.T) {
	h := openTower(t, "F5")
	h.do("gm fog uncover G4:J4@2")
	h.wantAt("G4", 2, view.InSight, true)
	h.wantAt("J4", 0, view.InSight, true) // It shows past the edge.
	h.knows(3, 2)
	h.do("gm fog cover G4@0")
	h.wantAt("G4", 0, view.Unseen, true)
	h.do("gm fog cover G4")
	h.wantAt("G4", 2, view.Unseen, false)
}

func TestFactsAloneGiveTheSameFogOnStoreys(t *testing.T) {
	h := openTower(t, "F5")
	h.do("move Ann D3@2", "gm fog uncover C3@4", "gm floor break E4@2")
	replayed := h.steps[0].Battle
	for _, step := range h.steps[1:] {
		replayed, _ = replayed.Apply(step.Facts)
	}
	if left := fact.Since(h.now().table, replayed.table); len(left) > 0 || len(replayed.table.Fog.Storeys) != 2 {
		t.Errorf("the facts leave out %v", left)
	}
}

func TestAClippedCueKeepsItsAltitudes(t *testing.T) {
	h := openTower(t, "F5")
	h.do("end Ann", "move Bob E5@0")
	text, cues := h.lastHeard()
	if len(cues) != 1 || cues[0].Path[0].String() != "D4" || cues[0].Altitudes != nil {
		t.Errorf("they hear %q, with %v", text, cues)
	}
	h = openTower(t, "C3@2")
	h.do("end Ann", "move Bob F5@0")
	_, cues = h.lastHeard()
	if len(cues) != 1 || len(cues[0].Altitudes) != len(cues[0].Path) || slices.Contains(cues[0].Altitudes, 0) {
		t.Errorf("they see %v", cues)
	}
}

func TestAMoveOnStoreysStopsAtWhatThePlayersDoNotKnow(t *testing.T) {
	h := openTower(t, "C3@2")
	h.do("gm place Ann F5@0", "gm place Bob H7@2", "gm wall between=E3/F3,E4/F4,E5/F5,E6/F6,E7/F7 base=2 height=2")
	h.give(onlookers, "move Ann G3@2")
	ann, _ := h.seen().Character("Ann")
	halted := slices.ContainsFunc(h.steps[len(h.steps)-1].Events, func(e event.Event) bool { return e.Type == event.Halted })
	if ann.At.String() != "E3" || ann.Altitude != 2 || !halted {
		t.Errorf("she is at %s@%d; halted: %v", ann.At, ann.Altitude, halted)
	}
}

func BenchmarkFogOnStoreys(b *testing.B) {
	var floors []scenario.Node
	for storey := range 5 {
		floors = append(floors, keys("altitude=%d cells=U21:CB80", 2+2*storey))
	}
	opening, _ := Open(keys("rules=hero5 fog=yes").With("map", keys("columns=100 rows=100")).
		With("floor", scenario.NewList(floors...)).With("character", keys("name=Ann at=X50@4")))
	for b.Loop() {
		step, err := opening.Battle.Do("move Ann X55")
		if err != nil {
			b.Fatal(err)
		}
		step.Battle.SeenBy(onlookers).Table()
	}
}
