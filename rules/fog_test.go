package rules

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// A house has Ann in a hall, and Bob in the room beyond a wall with one door, between E3 and F3.
type house struct {
	*testing.T
	steps []Step
}

var onlookers = Players("villains")

func openHouse(t *testing.T, top string) *house {
	t.Helper()
	between := func(rows ...int) scenario.Node {
		edges := scenario.NewList()
		for _, row := range rows {
			west, east := scenario.NewWord(fmt.Sprint("E", row)), scenario.NewWord(fmt.Sprint("F", row))
			edges.Items = append(edges.Items, scenario.NewList(west, east))
		}
		return edges
	}
	opening, err := Open(keys("rules=hero5 seed=1 %s", top).With("map", keys("grid=inch columns=12 rows=9")).
		With("wall", scenario.NewList(
			keys("name=Wall").With("between", between(1, 2, 4, 5, 6, 7, 8, 9)),
			keys("name=Door kind=door").With("between", between(3)))).
		With("character", scenario.NewList(
			keys("name=Ann at=E3 dex=20 spd=2 running=20 str=40"), keys("name=Bob at=J3 side=villains spd=2 running=20"))))
	if err != nil {
		t.Fatal(err)
	}
	return &house{t, []Step{opening}}
}

func (h *house) now() *Battle { return h.steps[len(h.steps)-1].Battle }

func (h *house) give(v Viewer, lines ...string) {
	h.Helper()
	for _, line := range lines {
		given, _ := h.now().Parse(line)
		step, err := v.Give(h.now(), given)
		if err != nil {
			h.Fatalf("%s: %v", line, err)
		}
		h.steps = append(h.steps, step)
	}
}

func (h *house) do(lines ...string) {
	h.Helper()
	h.give(Viewer{}, lines...)
}

func (h *house) seen() *view.Table { return h.now().SeenBy(onlookers).Table() }

func (h *house) want(cell string, sight view.Sight, bob bool) {
	h.Helper()
	seen := h.seen()
	at, _ := grid.ParseCell(cell)
	_, shown := seen.Character("Bob")
	if got := seen.Map.Fog.Cells[seen.Map.Grid.Index(at)]; got != sight || shown != bob {
		h.Errorf("after %q %s has sight %d and Bob is shown: %v", h.steps[len(h.steps)-1].Command, cell, got, shown)
	}
}

func (h *house) lastHeard() (text string, cues []event.Cue) {
	for _, e := range onlookers.Hears(h.steps[len(h.steps)-1:])[0].Events {
		text, cues = text+e.Text, append(cues, e.Cues...)
	}
	return text, cues
}

func TestThePlayersRememberGroundWithoutItsPeople(t *testing.T) {
	h := openHouse(t, "fog=yes")
	h.want("A9", view.InSight, false)
	h.want("J3", view.Unseen, false)
	h.do("gm wall open E3/F3")
	h.want("J3", view.InSight, true)
	h.do("gm wall close E3/F3")
	h.want("J3", view.Remembered, false)
}

func TestWhatChangesOutOfSightIsNotKnownUntilItIsSeen(t *testing.T) {
	h := openHouse(t, "fog=yes")
	h.do("gm terrain H3 kind=water", "gm wall open E3/F3", "gm wall close E3/F3")
	before := h.seen().Map
	h.do("gm terrain clear H3", "gm terrain I3 kind=rubble", "gm wall cells=K3")
	after := *h.seen().Map
	after.Sections = slices.DeleteFunc(slices.Clone(after.Sections), func(s view.Section) bool { return s.Gone })
	if diff := cmp.Diff(*before, after); diff != "" {
		t.Error(diff)
	}
	if told := onlookers.Hears(h.steps[len(h.steps)-3:]); len(told) != 1 || len(told[0].Events) > 0 {
		t.Errorf("the players hear %+v", told)
	}
	h.do("gm wall open E3/F3")
	m := h.seen().Map
	if len(m.Terrain) != 1 || m.Terrain[0].Kind != "rubble" || !m.Sections[len(m.Sections)-1].Block {
		t.Errorf("with the door open they see %+v", m)
	}
}

func TestGroundIsNotGuessedToRunOnPastAWall(t *testing.T) {
	h := openHouse(t, "fog=yes")
	h.do("gm terrain A1:E9 kind=water")
	cells := h.seen().Map.Terrain[0].Cells
	if i := slices.IndexFunc(cells, func(c grid.Cell) bool { return c.Column > 4 }); i >= 0 {
		t.Errorf("it reaches %v", cells[i])
	}
}

func TestGroundIsSeenOnTheWay(t *testing.T) {
	h := openHouse(t, "fog=yes")
	h.do("gm place Ann D1", "gm wall open E3/F3")
	h.want("L3", view.Unseen, false)
	h.do("move Ann D6")
	h.want("L3", view.Remembered, false)
}

func TestTheGMCoversAndUncoversByHand(t *testing.T) {
	h := openHouse(t, "")
	if h.seen().Map.Fog != nil || h.now().SeenBy(GM("villains")) != h.now() {
		t.Error("a scene without fog has some")
	}
	h.do("gm fog on", "gm fog uncover I2:K4")
	h.want("J3", view.InSight, true)
	h.do("gm fog reset all")
	h.want("J3", view.Remembered, false)
	h.do("gm wall open E3/F3", "gm fog cover J3")
	h.want("J3", view.Unseen, false)
	h.do("gm fog reset J3")
	h.want("J3", view.InSight, true)
	if fog := h.now().SeenBy(GM("villains")).Table().Map.Fog; fog == nil || !fog.Faint {
		t.Errorf("the GM is shown %+v", fog)
	}
}

func TestFactsAloneGiveTheSameFog(t *testing.T) {
	h := openHouse(t, "fog=yes")
	h.do("gm wall open E3/F3", "gm wall close E3/F3", "gm terrain I3 kind=rubble", "gm wall cells=K3", "gm fog cover A1")
	h.give(GM("heroes"), "end Ann")
	var again *Battle
	for _, step := range h.steps {
		again, _ = again.Apply(step.Facts)
	}
	if diff := cmp.Diff(h.now().table.Progress, again.table.Progress); diff != "" {
		t.Error(diff)
	}
}

func TestSomeoneWhoComesOutOfTheFogDoesNotSayFromWhere(t *testing.T) {
	h := openHouse(t, "fog=yes")
	h.do("gm place Bob J9", "gm place Ann A3", "gm wall open E3/F3", "end Ann", "move Bob J8")
	if text, cues := h.lastHeard(); text != "" || cues != nil {
		t.Errorf("the players hear %q, %v", text, cues)
	}
	for _, move := range [][2]string{{"J3", "Bob comes into sight."}, {"J8", "Bob is lost from sight."}} {
		h.do("gm phase Bob", "move Bob "+move[0])
		text, cues := h.lastHeard()
		if text != move[1] || len(cues) != 1 || strings.Contains(fmt.Sprint(cues), "J6") {
			t.Errorf("the players hear %q, %v", text, cues)
		}
	}
}

func TestAMoveStopsAtWhatThePlayersDoNotSee(t *testing.T) {
	for name, unseen := range map[string][]string{
		"someone invisible":  {"gm place Bob E7", "gm condition Bob +invisible"},
		"someone in the fog": {"gm place Bob E7", "gm fog on", "gm fog cover A7:E9"},
		"a wall in the fog":  {"gm fog on", "gm fog cover A7:E9", "gm wall cells=E7"},
	} {
		h := openHouse(t, "")
		h.do(unseen...)
		if _, shown := h.seen().Character("Bob"); shown {
			t.Errorf("%s: Bob is shown", name)
		}
		h.give(onlookers, "move Ann E9")
		ann, _ := h.seen().Character("Ann")
		_, met := h.seen().Character("Bob")
		text, _ := h.lastHeard()
		if ann.At.String() != "E6" || met != strings.HasPrefix(name, "someone") || !strings.Contains(text, "stops short") {
			t.Errorf("%s: Ann is at %s, Bob is shown: %v, and the players hear %q", name, ann.At, met, text)
		}
	}
}

func TestThePlayersSidesComeInOrder(t *testing.T) {
	for _, c := range []struct{ top, chosen, want string }{
		{"", "", "villains"}, {"players=Villains", "", "heroes"}, {"players=villains", "villains", "villains"},
		{"players=nobody", "elsewhere", "villains"},
	} {
		if got := openHouse(t, c.top).now().GMSides(c.chosen); !slices.Equal(got, []string{c.want}) {
			t.Errorf("%+v: the GM has %v", c, got)
		}
	}
	swapped := openHouse(t, "fog=yes").now().SeenBy(Players("heroes")).Table()
	if len(swapped.Characters) != 1 || swapped.Characters[0].Name != "Bob" || swapped.Map.Fog.Cells[0] != view.Unseen {
		t.Errorf("with the sides swapped the players see %+v", swapped.Characters)
	}
}

func TestThePlayersForgetNothingWhenTheyGainASide(t *testing.T) {
	h := openHouse(t, "fog=yes")
	h.do("gm wall open E3/F3", "gm wall close E3/F3", "gm place Bob A1")
	m := h.now().SeenBy(Players()).Table().Map
	if at, _ := grid.ParseCell("J3"); m.Fog.Cells[m.Grid.Index(at)] != view.Remembered {
		t.Error("the room is forgotten")
	}
}

func TestTheClockShowsNoGapForTheUnseen(t *testing.T) {
	h := openHouse(t, "fog=yes")
	h.do("end Ann")
	if clock := h.seen().Clock; !slices.Equal(clock.Now, []string{"Ann"}) || clock.Moment != "Segment 6" {
		t.Errorf("while Bob acts the players see %+v", clock)
	}
}

func BenchmarkFog(b *testing.B) {
	opening, _ := Open(keys("rules=hero5 fog=yes").With("map", keys("columns=200 rows=200")).
		With("wall", keys("cells=CA90:CA110")).With("character", keys("name=Ann at=CV100")))
	for b.Loop() {
		step, err := opening.Battle.Do("move Ann CV105")
		if err != nil {
			b.Fatal(err)
		}
		step.Battle.SeenBy(onlookers).Table()
	}
}
