package game_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"knockback/game"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// A visitor plays in the depot, where anyone may act.
type visitor struct {
	*game.Sitting
	t *testing.T
}

func visit(t *testing.T, as string, lines ...string) visitor {
	t.Helper()
	return visitAt(t, "testdata/depot.toml", as, lines...)
}

func visitAt(t *testing.T, path, as string, lines ...string) visitor {
	t.Helper()
	g, err := game.Open(path, nil)
	if err != nil {
		t.Fatal(err)
	}
	v := visitor{game.NewSitting(g), t}
	for _, line := range append([]string{"gm freeplay on"}, lines...) {
		if !v.Do(line) {
			t.Fatalf("%s: %s", line, v.Notice())
		}
	}
	v.Select(as)
	return v
}

func (v visitor) cell(name string) grid.Cell {
	cell, _ := grid.ParseCell(name)
	return cell
}

// point is at a character, or else a cell.
func (v visitor) point(name string) {
	if who, known := v.Table().Character(name); known {
		v.Point(game.Spot{OnMap: true, Cell: who.At, Who: name})
	} else {
		v.Point(game.Spot{OnMap: true, Cell: v.cell(name)})
	}
}

func (v visitor) wantPlan(at, command string) {
	v.t.Helper()
	v.point(at)
	if plan := v.Plan(); plan.Command != command || plan.Preview.Refusal != "" {
		v.t.Fatalf("at %s the plan is %q (%s), want %q", at, plan.Command, plan.Preview.Refusal, command)
	}
}

func (v visitor) click(at string) {
	v.t.Helper()
	v.point(at)
	v.Click()
	if v.Notice() != "" {
		v.t.Fatalf("a click at %s: %s", at, v.Notice())
	}
}

func (v visitor) wantAt(name, place string, storey int) {
	v.t.Helper()
	who, _ := v.Table().Character(name)
	if at := (grid.Place{Cell: who.At, Altitude: who.Altitude}); at.String() != place || v.Storey() != storey {
		v.t.Fatalf("%s is at %s with storey %d in view, want %s and %d", name, at, v.Storey(), place, storey)
	}
}

func (v visitor) set(key string, by int) {
	v.t.Helper()
	at := slices.IndexFunc(v.Steppers(), func(s game.Stepper) bool { return s.Key == key })
	if at < 0 {
		v.t.Fatalf("there is no option %q", key)
	}
	v.Step(v.Steppers()[at], by)
}

func (v visitor) pick(label string) {
	v.t.Helper()
	row, more := v.Buttons(99)
	for _, button := range append(row, more...) {
		if strings.HasPrefix(button.Label, label) {
			v.Choose(button.ID)
			return
		}
	}
	v.t.Fatalf("there is no button %q", label)
}

func (v visitor) order(at, label string) game.Order {
	v.t.Helper()
	v.point(at)
	for _, order := range v.OrdersHere() {
		if strings.HasPrefix(order.Label, label) {
			return order
		}
	}
	v.t.Fatalf("the GM cannot %q at %s", label, at)
	return game.Order{}
}

func TestStoreysAreNamedAndFollowWhoeverIsSelected(t *testing.T) {
	v := visit(t, "Crag")
	want := []game.Storey{{Name: "Ground"}, {Altitude: 2, Name: "1st"}, {Altitude: 4, Name: "Roof"}}
	if !slices.Equal(v.Storeys(), want) {
		t.Errorf("the storeys are %v", v.Storeys())
	}
	v.wantAt("Crag", "F6@2", 2)
	v.Select("Kite")
	v.NextStorey(1)
	v.wantAt("Kite", "K7@5", 4)
	v.NextStorey(-1)
	v.wantAt("Kite", "K7@5", 2)
}

func TestAClickOnStairsTakesThem(t *testing.T) {
	v := visit(t, "Ace")
	v.click("D4")
	v.wantAt("Ace", "D5@2", 2)
	v.click("C8")
	v.wantAt("Ace", "C8@4", 4)
	v.click("Ace")
	v.wantAt("Ace", "C8@2", 2)
	v.click("D4")
	v.wantAt("Ace", "D4@0", 0)
	v.Do("undo")
	v.wantAt("Ace", "C8@2", 2)
}

func TestSteeringTakesStairs(t *testing.T) {
	v := visit(t, "Ace")
	v.Use(game.Steering)
	v.click("D4")
	v.click("D5")
	plan, _ := v.Pending()
	v.Carry(plan)
	v.wantAt("Ace", "D5@2", 2)
}

func TestReachIsWhatAClickWouldDoOnEveryStorey(t *testing.T) {
	for _, way := range [][2]string{
		{"Ace", "Run"}, {"Ace", "Leap"}, {"Ace", "Teleport"}, {"Kite", "Fly"},
		{"Gecko", "Run"}, {"Titan", "Run"}, {"Wheel", "Drive"},
	} {
		v, reached := visit(t, way[0]), 0
		v.pick(way[1])
		for _, storey := range v.Storeys() {
			v.SetStorey(storey.Altitude)
			mat, reach := v.Table().Map.Grid, v.Reach()
			me, _ := v.Table().Character(way[0])
			for i := range mat.Count() {
				v.point(mat.Cell(i).String())
				_, lit := reach.Cells[mat.Cell(i)]
				if plan := v.Plan(); lit != (plan.Preview.Refusal == "") && mat.Cell(i) != me.At {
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
		v := visit(t, "Ace", "gm place Ace J5@0")
		v.pick(way)
		v.SetStorey(4)
		v.click("H5")
		v.wantAt("Ace", "H5@4", 4)
		v.click("K5")
		v.wantAt("Ace", "K5@0", 0)
	}
}

func TestAFlyerGoesInThroughAHoleByAWaypoint(t *testing.T) {
	v := visit(t, "Kite")
	v.wantPlan("J7", "move Kite J7@5 by=flight")
	v.SetStorey(2)
	v.point("G7")
	v.AddWaypoint()
	if len(v.Reach().Cells) == 0 {
		t.Error("nothing can be reached from the hole")
	}
	v.click("E7")
	v.wantAt("Kite", "E7@2", 2)
}

func TestAFlyerFindsTheHole(t *testing.T) {
	v := visit(t, "Kite")
	v.SetStorey(2)
	v.wantPlan("E7", "move Kite E7@2 by=flight altitude=2 detour=yes")
	v.AddWaypoint()
	if len(v.Reach().Cells) == 0 {
		t.Error("nothing can be reached from the waypoint")
	}
	v.click("E7")
	v.wantAt("Kite", "E7@2", 2)
}

func TestAFlyersAltitudeTakesTheViewWithIt(t *testing.T) {
	v := visit(t, "Kite")
	v.Climb(-2)
	v.wantAt("Kite", "K7@5", 2)
	v.click("L7")
	v.wantAt("Kite", "L7@3", 2)
}

func TestAClingerClimbsAWallAndComesDown(t *testing.T) {
	v := visit(t, "Gecko")
	v.Climb(3)
	v.click("I5")
	v.wantAt("Gecko", "I5@3", 2)
	v.SetStorey(4)
	v.click("H5")
	v.wantAt("Gecko", "H5@4", 4)
	v.click("I5")
	v.wantAt("Gecko", "I5@0", 0)
}

func TestFloorsAreAttackedByAnOptionOrFromTheMenu(t *testing.T) {
	v := visit(t, "Ace", "gm place Ace E5@2")
	v.pick("Blast")
	v.wantPlan("E6", "move Ace E6 by=running")
	v.set("part", 1)
	v.wantPlan("E6", "attack Ace floor:E6@2 with=Blast")
	v.set("part", 1)
	v.wantPlan("E6", "attack Ace floor:E6@4 with=Blast")
	v.Cancel()
	v.point("Ace")
	var labels []string
	for _, plan := range v.Menu() {
		labels = append(labels, plan.Label)
	}
	if !slices.Equal(labels, []string{"attack Loft underfoot at E5 with Blast", "attack Roof overhead at E5 with Blast"}) {
		t.Errorf("the menu has %q", labels)
	}
}

func TestTheKeyboardFindsWhatIsOnTheStoreyInView(t *testing.T) {
	v := visit(t, "Ace", "gm place Ace F5@0")
	v.Nudge(0, 1)
	if at, _ := v.Pointer(); at.Who != "" {
		t.Errorf("from the ground the cursor finds %s", at.Who)
	}
	v.NextStorey(1)
	if at, _ := v.Pointer(); at.Who != "Crag" {
		t.Errorf("upstairs the cursor finds %q", at.Who)
	}
	v.Do("gm place Ace E3@2")
	v.pick("Open door")
	v.NextTarget(1)
	if command := v.Plan().Command; command != "open Ace E3/F3@2" {
		t.Errorf("the first target is for %q", command)
	}
}

func TestAreasAndThrowsAreAimedAtPlaces(t *testing.T) {
	v := visit(t, "Ace", "gm place Ace H5@4", "gm place Gecko H6@4", "gm place Crag L5@0")
	v.pick("Bomb")
	v.wantPlan("L4", "attack Ace L4@0 with=Bomb")
	v.Climb(3)
	v.wantPlan("L4", "attack Ace L4@3 with=Bomb")
	v.pick("Throw Gecko")
	v.wantPlan("Crag", "throw Ace Gecko L5@0")
}

func TestTheRulerMeasuresBetweenStoreys(t *testing.T) {
	v := visit(t, "Ace")
	v.Use(game.Ruler)
	v.click("E7")
	v.SetStorey(4)
	v.click("E7")
	if _, _, lines := v.Measured(); len(lines) == 0 || !strings.Contains(lines[0], "4″") {
		t.Errorf("the ruler reads %q", lines)
	}
}

func TestVehiclesAreBoardedDrivenAndShotAt(t *testing.T) {
	v := visit(t, "Ace", "gm place Ace M10@0")
	v.wantPlan("Van", "attack Ace Van with=Blast")
	v.Select("Wheel")
	v.click("P11")
	v.wantAt("Van", "P11@0", 0)
	v.pick("Leave")
	v.click("P12")
	v.click("Van")
	if wheel, _ := v.Table().Character("Wheel"); wheel.Aboard != "Van" {
		t.Error("a click on the empty van did not board it")
	}
	v.order("Ace", "Put aboard Van").Do()
	v.wantAt("Ace", "P11@0", 0)
}

func TestTheSandboxGoesDownAndTheViewFollows(t *testing.T) {
	v := visit(t, "Ace")
	v.SetStorey(2)
	v.Use(game.Sandbox)
	v.click("Crag")
	v.SetKnockbackWay(-1)
	v.wantPlan("A1", "gm knockback Crag 10 toward=down")
	v.Click()
	v.wantAt("Crag", "F6@0", 0)
	beats := v.Beats(v.Entries() - 1)
	if crag, _ := beats[len(beats)-1].Before.Character("Crag"); crag.Altitude != 0 {
		t.Errorf("before the last beat, Crag is still %d up", crag.Altitude)
	}
}

func TestTheGMWorksOnTheStoreyInView(t *testing.T) {
	v := visit(t, "Ace")
	v.SetStorey(2)
	v.order("G4", "Break Loft").Do()
	v.order("G4", "Mend Loft").Do()
	if err := v.order("G4", "Lay terrain").Form.Accept([]string{"fire", "5"}); err != nil {
		t.Fatal(err)
	}
	if fire := v.Table().Map.Terrain[0]; fire.Altitude != 2 || len(fire.Cells) != 15 {
		t.Errorf("the fire is %d up, on %d cells", fire.Altitude, len(fire.Cells))
	}
	v.order("G4", "Clear the terrain").Do()
	v.Lift("Gecko")
	v.click("G4")
	v.wantAt("Gecko", "G4@2", 2)
	v.order("Gecko", "Break the floor under").Do()
	v.wantAt("Gecko", "G4@0", 0)
}

func TestAClickOnOnesOwnBulkIsAShortStep(t *testing.T) {
	steps := []struct{ who, way, body, to string }{{"Titan", "Run", "Titan", "R5"}, {"Wheel", "Back up", "Van", "L11"}}
	for _, step := range steps {
		v := visit(t, step.who)
		v.pick(step.way)
		v.Point(game.Spot{OnMap: true, Cell: v.cell(step.to), Who: step.body})
		v.Click()
		v.wantAt(step.body, step.to+"@0", 0)
	}
}

func TestADriverRamsByClickingTheTarget(t *testing.T) {
	v := visit(t, "Wheel", "gm place Gecko R11@0")
	v.pick("Ram")
	v.click("Gecko")
	if gecko, _ := v.Table().Character("Gecko"); !gecko.Out() {
		t.Errorf("nobody was rammed:\n%s", v.Log(false))
	}
	if van, _ := v.Table().Character("Van"); van.At == v.cell("M11") {
		t.Error("the van has not moved")
	}
}

func TestFASERIPGoesUpstairsAndThroughFloorsToo(t *testing.T) {
	scene, err := os.ReadFile("testdata/depot.toml")
	if err != nil {
		t.Fatal(err)
	}
	building, _, _ := strings.Cut(strings.Replace(string(scene), "hero5", "faserip", 1), "[[character]]")
	path := filepath.Join(t.TempDir(), "depot.toml")
	cast := "[[character]]\nname = \"Ace\"\nat = \"E4\"\nstrength = \"Amazing\"\nendurance = \"Amazing\"\n"
	if err := os.WriteFile(path, []byte(building+cast), 0o600); err != nil {
		t.Fatal(err)
	}
	v := visitAt(t, path, "Ace")
	v.click("D4")
	v.wantAt("Ace", "D5@2", 2)
	v.point("Ace")
	if menu := v.Menu(); !slices.ContainsFunc(menu, func(plan game.Plan) bool {
		return strings.Contains(plan.Command, "floor:D5@2") && plan.Preview.Refusal == ""
	}) {
		t.Errorf("the floor cannot be struck: %v", menu)
	}
	v.Use(game.Sandbox)
	v.click("Ace")
	v.SetKnockbackWay(-1)
	if forecast := v.Plan().Preview.Forecast; forecast == nil || len(forecast.Walls) != 1 {
		t.Errorf("the sandbox foresees %+v", v.Plan().Preview)
	}
}

func TestAVehicleIsSaidToDrive(t *testing.T) {
	v := visit(t, "Wheel")
	v.point("P11")
	if summary := v.Plan().Preview.Route.Summary; !strings.Contains(summary, "driving") {
		t.Errorf("the route is %q", summary)
	}
	v.click("P11")
	if log := v.Log(true); !strings.Contains(log, "Van drives") || strings.Contains(log, " run") {
		t.Errorf("the log is:\n%s", log)
	}
}

func TestCollateralTellsFloorsFromWalls(t *testing.T) {
	v := visit(t, "Ace", "gm knockback Crag 10 toward=down")
	if got, want := v.Table().Collateral, "Collateral: 1 floor section broken"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestARightClickOnACarOffersToPickItUp(t *testing.T) {
	v := visitAt(t, "street-corner", "Stevedore", "gm place Stevedore X12@0")
	taxi := slices.IndexFunc(v.Table().Map.Sections, func(s view.Section) bool { return s.Wall == "Taxi" })
	v.Point(game.Spot{OnMap: true, Cell: v.cell("X13"), OnWall: true, Section: taxi})
	if !slices.ContainsFunc(v.Menu(), func(plan game.Plan) bool {
		return plan.Command == "carry Stevedore Taxi" && plan.Preview.Refusal == ""
	}) {
		t.Errorf("the taxi cannot be picked up from a menu of %d", len(v.Menu()))
	}
}

func TestWhatCannotBePickedUpSaysWhy(t *testing.T) {
	for _, c := range []struct{ scene, thing, why string }{
		{"loading-dock", "Crates", "part of the map"},
		{"street-corner", "Taxi", "away"},
	} {
		v := visitAt(t, c.scene, "Stevedore")
		sections := v.Table().Map.Sections
		i := slices.IndexFunc(sections, func(s view.Section) bool { return s.Wall == c.thing })
		v.Point(game.Spot{OnMap: true, Cell: sections[i].Cell, OnWall: true, Section: i})
		if first := v.Menu()[0]; first.Label != "pick up "+c.thing || !strings.Contains(first.Preview.Refusal, c.why) {
			t.Errorf("the menu begins with %q, refused with %q", first.Label, first.Preview.Refusal)
		}
	}
}
