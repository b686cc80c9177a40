package rules

import (
	"fmt"
	"strings"
	"testing"

	"knockback/rules/grid"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// loft is a map with floors all over it at 2 and 4, but for one hole in each.
func loft(t *testing.T, rules, shape, flyer string) *Battle {
	t.Helper()
	return played(t, keys("rules=%s", rules).With("map", keys("grid=%s columns=12 rows=12", shape)).
		With("floor", scenario.NewList(
			keys("name=Loft altitude=2 cells=all except=D6"), keys("altitude=4 cells=all except=H4"))).
		With("character", keys("name=Kite flying=yes %s", flyer)), "gm phase Kite")
}

// Reach and a move must agree, and neither may miss or lengthen a way that clicking each hole would find.
func TestADetourIsAsGoodAsClickingEachHole(t *testing.T) {
	for _, way := range []struct {
		from, holes string
		altitude    int
	}{
		{"J3@5", "H4@2", 2}, {"J3@5", "H4@2 D6@0", 0}, {"B7@0", "D6@0", 2}, {"B7@0", "D6@0 H4@2", 4},
	} {
		for _, game := range [][3]string{{"hero5", "hex", "flight=18"}, {"faserip", "inch", "flight=5"}} {
			battle, compared := loft(t, game[0], game[1], "at="+way.from+" "+game[2]), 0
			reach, _ := battle.Reach(fmt.Sprintf("move Kite altitude=%d detour=yes", way.altitude))
			for i := 0; i < 144; i += 5 {
				to := grid.Place{Cell: grid.Cell{Column: i % 12, Row: i / 12}, Altitude: way.altitude}
				found := costOf(battle, fmt.Sprintf("move Kite %s detour=yes", to))
				byHand := costOf(battle, fmt.Sprintf("move Kite %s %s", way.holes, to))
				if found != reach.Cells[to.Cell] && to.Cell != battle.table.Counters[0].At || byHand > 0 && (found == 0 || found > byHand) {
					t.Errorf("%s from %s to %s: %d, by hand %d, and in the reach %d",
						game[0], way.from, to, found, byHand, reach.Cells[to.Cell])
				}
				compared += min(1, byHand)
			}
			if compared < 3 {
				t.Errorf("%s from %s: only %d flights could be compared", game[0], way.from, compared)
			}
		}
	}
}

// costOf is that of the path after a move, or 0 if it is refused.
func costOf(battle *Battle, move string) int {
	step, err := battle.Do(move)
	if err != nil {
		return 0
	}
	return step.Battle.table.Counters[0].Path.Cost
}

func TestADetourMustBeAskedForAndWithinReach(t *testing.T) {
	battle := loft(t, "hero5", "hex", "at=H2@5 flight=6")
	for line, code := range map[string]view.Code{
		"move Kite H5@2":             view.Blocked,
		"move Kite H5@2 detour=yes":  "",
		"move Kite H12@2 detour=yes": view.Blocked,
	} {
		if preview := battle.Preview(line); preview.Code != code {
			t.Errorf("%s: %q %s, want %q", line, preview.Code, preview.Refusal, code)
		}
	}
}

func TestThePreviewOfADetourHasTheENDOfAllItsLegs(t *testing.T) {
	title := loft(t, "hero5", "hex", "at=H2@5 flight=6").Preview("move Kite H5@2 detour=yes").Title
	if !strings.HasSuffix(title, " 1 END") {
		t.Errorf("the title is %q", title)
	}
}

func TestADetourGoesRoundTheEdgeOfARoofAndInAtADoor(t *testing.T) {
	outline := wordList("8/5", "8/2", "2/2", "2/7", "8/7", "8/6")
	b := played(t, keys("rules=faserip").With("map", keys("grid=inch columns=14 rows=10")).
		With("wall", keys("height=2").With("points", outline)).With("floor", keys("altitude=2 cells=C3:H7")).
		With("character", keys("name=Kite at=D4@2 flight=6")), "move Kite E6@0 by=flight detour=yes")
	if kite := b.table.Named("Kite"); grid.Place(kite.Place()).String() != "E6@0" {
		t.Errorf("Kite is at %v", kite.Place())
	}
}

func BenchmarkDetour(b *testing.B) {
	for _, rate := range []int{20, 30} {
		opening := open(b, keys("rules=hero5").With("map", keys("columns=100 rows=100")).
			With("floor", scenario.NewList(
				keys("altitude=2 cells=AO40:BH60 except=AY50"), keys("altitude=4 cells=AO40:BH60 except=AY47"))).
			With("character", keys("name=Kite at=AY44@5 flying=yes flight=%d", rate)))
		b.Run(fmt.Sprint("reach of ", rate), func(b *testing.B) {
			for b.Loop() {
				if reach, _ := opening.Battle.Reach("move Kite altitude=0 detour=yes"); len(reach.Cells) == 0 {
					b.Fatal("it reaches nowhere")
				}
			}
		})
		b.Run(fmt.Sprint("hardest move of ", rate), func(b *testing.B) {
			for b.Loop() {
				opening.Battle.Preview("move Kite AY45@0 detour=yes")
			}
		})
	}
}
