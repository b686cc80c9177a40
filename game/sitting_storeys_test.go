package game_test

import (
	"slices"
	"strings"
	"testing"

	"knockback/game"
	"knockback/game/internal/testbed"
	"knockback/rules/view"
)

// visit is the depot in free play, with someone selected.
func visit(t *testing.T, as string, lines ...string) seat {
	t.Helper()
	return visitAt(t, "testdata/depot.toml", as, lines...)
}

func visitAt(t *testing.T, path, as string, lines ...string) seat {
	t.Helper()
	s := sitAt(t, path)
	s.give(append([]string{"gm freeplay on"}, lines...)...)
	s.Select(as)
	return s
}

func TestStoreysAreNamedAndFollowWhoeverIsSelected(t *testing.T) {
	s := visit(t, "Crag")
	want := []game.Storey{{Name: "Ground"}, {Altitude: 2, Name: "1st"}, {Altitude: 4, Name: "Roof"}}
	if !slices.Equal(s.Storeys(), want) {
		t.Errorf("the storeys are %v", s.Storeys())
	}
	s.wantOn("Crag", "F6@2", 2)
	s.Select("Kite")
	s.NextStorey(1)
	s.wantOn("Kite", "K7@5", 4)
	s.NextStorey(-1)
	s.wantOn("Kite", "K7@5", 2)
}

func TestAClickOnStairsTakesThem(t *testing.T) {
	s := visit(t, "Ace")
	s.mustClick("D4")
	s.wantOn("Ace", "D5@2", 2)
	s.mustClick("C8")
	s.wantOn("Ace", "C8@4", 4)
	s.mustClick("Ace")
	s.wantOn("Ace", "C8@2", 2)
	s.mustClick("D4")
	s.wantOn("Ace", "D4@0", 0)
	s.Do("undo")
	s.wantOn("Ace", "C8@2", 2)
}

func TestSteeringTakesStairs(t *testing.T) {
	s := visit(t, "Ace")
	s.Use(game.Steering)
	s.mustClick("D4")
	s.mustClick("D5")
	plan, _ := s.Pending()
	s.Carry(plan)
	s.wantOn("Ace", "D5@2", 2)
}

func TestReachIsWhatAClickWouldDoOnEveryStorey(t *testing.T) {
	for _, way := range [][2]string{
		{"Ace", "Run"}, {"Ace", "Leap"}, {"Ace", "Teleport"}, {"Kite", "Fly"},
		{"Gecko", "Run"}, {"Titan", "Run"}, {"Wheel", "Drive"},
	} {
		s, reached := visit(t, way[0]), 0
		s.pick(way[1])
		for _, storey := range s.Storeys() {
			s.SetStorey(storey.Altitude)
			mat, reach := s.Table().Map.Grid, s.Reach()
			me, _ := s.Table().Character(way[0])
			for i := range mat.Count() {
				s.Point(game.Spot{OnMap: true, Cell: mat.Cell(i)})
				_, lit := reach.Cells[mat.Cell(i)]
				if plan := s.Plan(); lit != (plan.Preview.Refusal == "") && mat.Cell(i) != me.At {
					t.Errorf("%v from %s: lit is %v for %q: %s", way, storey.Name, lit, plan.Command, plan.Preview.Refusal)
				}
			}
			reached += len(reach.Cells)
		}
		if reached == 0 {
			t.Errorf("%v reaches nowhere", way)
		}
	}
}

func TestALeapOrATeleportEndsOnTheSurfaceInView(t *testing.T) {
	for _, way := range []string{"Leap", "Teleport"} {
		s := visit(t, "Ace", "gm place Ace J5@0")
		s.pick(way)
		s.SetStorey(4)
		s.mustClick("H5")
		s.wantOn("Ace", "H5@4", 4)
		s.mustClick("K5")
		s.wantOn("Ace", "K5@0", 0)
	}
}

func TestAFlyerGoesInThroughAHoleByAWaypoint(t *testing.T) {
	s := visit(t, "Kite")
	s.wantPlan("J7", "move Kite J7@5 by=flight")
	s.SetStorey(2)
	s.point("G7")
	s.AddWaypoint()
	if len(s.Reach().Cells) == 0 {
		t.Error("nothing can be reached from the hole")
	}
	s.mustClick("E7")
	s.wantOn("Kite", "E7@2", 2)
}

func TestAFlyerFindsTheHole(t *testing.T) {
	s := visit(t, "Kite")
	s.SetStorey(2)
	s.wantPlan("E7", "move Kite E7@2 by=flight altitude=2 detour=yes")
	s.AddWaypoint()
	if len(s.Reach().Cells) == 0 {
		t.Error("nothing can be reached from the waypoint")
	}
	s.mustClick("E7")
	s.wantOn("Kite", "E7@2", 2)
}

func TestAFlyersAltitudeTakesTheViewWithIt(t *testing.T) {
	s := visit(t, "Kite")
	s.Climb(-2)
	s.wantOn("Kite", "K7@5", 2)
	s.mustClick("L7")
	s.wantOn("Kite", "L7@3", 2)
}

func TestAClingerClimbsAWallAndComesDown(t *testing.T) {
	s := visit(t, "Gecko")
	s.Climb(3)
	s.mustClick("I5")
	s.wantOn("Gecko", "I5@3", 2)
	s.SetStorey(4)
	s.mustClick("H5")
	s.wantOn("Gecko", "H5@4", 4)
	s.mustClick("I5")
	s.wantOn("Gecko", "I5@0", 0)
}

func TestFloorsAreAttackedByAnOptionOrFromTheMenu(t *testing.T) {
	s := visit(t, "Ace", "gm place Ace E5@2")
	s.pick("Blast")
	s.wantPlan("E6", "move Ace E6 by=running")
	s.Step(s.stepper(view.Attacks, "part"), 1)
	s.wantPlan("E6", "attack Ace floor:E6@2 with=Blast")
	s.Step(s.stepper(view.Attacks, "part"), 1)
	s.wantPlan("E6", "attack Ace floor:E6@4 with=Blast")
	s.Cancel()
	s.point("Ace")
	var labels []string
	for _, plan := range s.Menu() {
		labels = append(labels, plan.Label)
	}
	if !slices.Equal(labels, []string{"attack Loft underfoot at E5 with Blast", "attack Roof overhead at E5 with Blast"}) {
		t.Errorf("the menu has %q", labels)
	}
}

func TestTheKeyboardFindsWhatIsOnTheStoreyInView(t *testing.T) {
	s := visit(t, "Ace", "gm place Ace F5@0")
	s.Nudge(0, 1)
	if at, _ := s.Pointer(); at.Who != "" {
		t.Errorf("from the ground the cursor finds %s", at.Who)
	}
	s.NextStorey(1)
	if at, _ := s.Pointer(); at.Who != "Crag" {
		t.Errorf("upstairs the cursor finds %q", at.Who)
	}
	s.give("gm place Ace E3@2")
	s.pick("Open door")
	s.NextTarget(1)
	if command := s.Plan().Command; command != "open Ace E3/F3@2" {
		t.Errorf("the first target is for %q", command)
	}
}

func TestAreasAndThrowsAreAimedAtPlaces(t *testing.T) {
	s := visit(t, "Ace", "gm place Ace H5@4", "gm place Gecko H6@4", "gm place Crag L5@0")
	s.pick("Bomb")
	s.wantPlan("L4", "attack Ace L4@0 with=Bomb")
	s.Climb(3)
	s.wantPlan("L4", "attack Ace L4@3 with=Bomb")
	s.pick("Throw Gecko")
	s.wantPlan("Crag", "throw Ace Gecko L5@0")
}

func TestTheRulerMeasuresBetweenStoreys(t *testing.T) {
	s := visit(t, "Ace")
	s.Use(game.Ruler)
	s.mustClick("E7")
	s.SetStorey(4)
	s.mustClick("E7")
	if _, _, lines := s.Measured(); len(lines) == 0 || !strings.Contains(lines[0], "4″") {
		t.Errorf("the ruler reads %q", lines)
	}
}

func TestTheSandboxGoesDownAndTheViewFollows(t *testing.T) {
	s := visit(t, "Ace")
	s.SetStorey(2)
	s.Use(game.Sandbox)
	s.mustClick("Crag")
	s.SetKnockbackWay(-1)
	s.wantPlan("A1", "gm knockback Crag 10 toward=down")
	s.Click()
	s.wantOn("Crag", "F6@0", 0)
	beats := s.Beats(s.Entries() - 1)
	if crag, _ := beats[len(beats)-1].Before.Character("Crag"); crag.Altitude != 0 {
		t.Errorf("before the last beat, Crag is still %d up", crag.Altitude)
	}
}

func TestTheGMWorksOnTheStoreyInView(t *testing.T) {
	s := visit(t, "Ace")
	s.SetStorey(2)
	s.orderAt("G4", "Break Loft").Do()
	s.orderAt("G4", "Mend Loft").Do()
	testbed.Must(t, s.orderAt("G4", "Lay terrain").Form.Accept([]string{"fire", "5"}))
	if fire := s.Table().Map.Terrain[0]; fire.Altitude != 2 || len(fire.Cells) != 15 {
		t.Errorf("the fire is %d up, on %d cells", fire.Altitude, len(fire.Cells))
	}
	s.orderAt("G4", "Clear the terrain").Do()
	s.Lift("Gecko")
	s.mustClick("G4")
	s.wantOn("Gecko", "G4@2", 2)
	s.orderAt("Gecko", "Break the floor under").Do()
	s.wantOn("Gecko", "G4@0", 0)
}

func TestFASERIPGoesUpstairsAndThroughFloorsToo(t *testing.T) {
	scene := testbed.Read(t, "testdata/depot.toml")
	building, _, _ := strings.Cut(strings.Replace(scene, "hero5", "faserip", 1), "[[character]]")
	cast := "[[character]]\nname = \"Ace\"\nat = \"E4\"\nstrength = \"Amazing\"\nendurance = \"Amazing\"\n"
	s := visitAt(t, testbed.File(t, "depot.toml", building+cast), "Ace")
	s.mustClick("D4")
	s.wantOn("Ace", "D5@2", 2)
	s.point("Ace")
	if menu := s.Menu(); !slices.ContainsFunc(menu, func(plan game.Plan) bool {
		return strings.Contains(plan.Command, "floor:D5@2") && plan.Preview.Refusal == ""
	}) {
		t.Errorf("the floor cannot be struck: %v", menu)
	}
	s.Use(game.Sandbox)
	s.mustClick("Ace")
	s.SetKnockbackWay(-1)
	if forecast := s.Plan().Preview.Forecast; forecast == nil || len(forecast.Walls) != 1 {
		t.Errorf("the sandbox foresees %+v", s.Plan().Preview)
	}
}
