package game_test

import (
	"slices"
	"strings"
	"testing"

	"knockback/game"
	"knockback/game/editor"
	"knockback/game/internal/testbed"
	"knockback/rules/view"
)

func TestACellMovesAndAnEnemyIsAttacked(t *testing.T) {
	s := sit(t)
	s.point("F4")
	s.wantHint("Click to move Ace High to F4.", false)
	if route := s.Plan().Preview.Route; route == nil || len(route.Cells) != 3 {
		t.Fatalf("the route is %+v", route)
	}
	s.Click()
	s.wantAt(ace, "F4")
	if step, played := s.Played(); !played || step.Who != ace {
		t.Errorf("the map was handed %+v", step)
	}
	if _, again := s.Played(); again {
		t.Error("the move was handed over twice")
	}
	s.click("F8")
	s.wantLast(`attack "Ace High" Crag`)
	s.wantActing("Bolt", "Bolt")
}

func TestWaypointsBendTheMoveAndShrinkTheReach(t *testing.T) {
	s := sit(t)
	s.choose("by=running")
	whole := s.Reach()
	if s.point("F3"); s.Reach() != whole {
		t.Error("pointing worked the reach out again")
	}
	for _, cell := range []string{"J2", "J5"} {
		s.point(cell)
		s.AddWaypoint()
	}
	s.RemoveWaypoint()
	if len(s.Reach().Cells) >= len(whole.Cells) {
		t.Errorf("%d cells in reach by J2, of %d", len(s.Reach().Cells), len(whole.Cells))
	}
	s.click("J4")
	s.wantLast("J2 J4")
	if len(s.Waypoints()) > 0 {
		t.Errorf("waypoints %v outlived the move", s.Waypoints())
	}
}

func TestAMoveThroughIsOneGesture(t *testing.T) {
	s := sit(t)
	s.choose("by=running")
	s.choose("move-through")
	s.point("F8")
	if preview := s.Plan().Preview; preview.Route == nil || preview.Forecast == nil {
		t.Fatalf("the preview is %+v", preview)
	}
	s.Click()
	s.wantLast("move-through", "runup=auto", "by=running")
	s.wantAt(ace, "F7")
}

func TestOptionsAreWrittenOnceAndOnlyWhenSet(t *testing.T) {
	s := sit(t)
	s.choose("by=flight")
	s.Climb(1)
	s.Climb(1)
	s.Climb(-1)
	s.Step(s.stepper(view.Moves, "push"), 2)
	s.click("F3")
	s.wantLast("altitude=1", "push=2")
	if s.point("F4"); s.Plan().Command != `move "Ace High" F4 by=flight` {
		t.Errorf("the next move is %q", s.Plan().Command)
	}
}

func TestTheForecastStaysWhileAttacksAreCompared(t *testing.T) {
	s := sit(t)
	s.choose("with=Blast")
	s.point("F8")
	s.point("H5")
	s.Point(game.Spot{})
	s.Step(s.stepper(view.Attacks, "push"), 99)
	if plan, aimed := s.Forecast(); !aimed || plan.Target.Who != "Crag" || !strings.Contains(plan.Command, "push=10") {
		t.Errorf("the forecast is for %q", plan.Command)
	}
}

func TestWallsAreOnlyAttackedOnPurpose(t *testing.T) {
	s := sit(t)
	if s.pointAtWall("Gate"); !strings.HasPrefix(s.Plan().Command, "move") && s.Plan().Command != "" {
		t.Errorf("brushing a wall would %q", s.Plan().Command)
	}
	s.choose("with=Blast")
	s.Click()
	s.wantLast("wall:F2/F1", "with=Blast")
}

func TestADoorOpensFromItsMenu(t *testing.T) {
	s := sit(t)
	s.pointAtWall("Gate")
	for _, plan := range s.Menu() {
		if strings.HasPrefix(plan.Command, "open") {
			s.Carry(plan)
		}
	}
	s.wantLast("open", "F2/F1")
}

func TestADoorIsOpenedThroughTheCounterThatCoversIt(t *testing.T) {
	s := sit(t)
	s.point("F2")
	if !slices.ContainsFunc(s.Menu(), func(plan game.Plan) bool { return plan.Label == "open Gate" }) {
		t.Error("their own menu does not offer the door")
	}
	s.choose("open")
	s.click("F2")
	s.wantLast("open", "F2/F1")
}

func TestCancelPutsThingsDownOneAtATime(t *testing.T) {
	s := sit(t)
	s.point("F4")
	s.AddWaypoint()
	s.Lift("Crag")
	if !s.Cancel() || s.Lifted() != "" || len(s.Waypoints()) != 1 {
		t.Fatalf("lifted %q, waypoints %v", s.Lifted(), s.Waypoints())
	}
	s.Cancel()
	s.Select("Crag")
	s.Cancel()
	s.wantActing(ace, ace)
	if s.Cancel() {
		t.Error("there was still something to cancel")
	}
}

func TestTheKeyboardMovesAndAttacks(t *testing.T) {
	s := sit(t)
	s.Nudge(0, 1)
	s.Nudge(0, 1)
	s.wantHint("Press Space to move", false)
	s.Click()
	s.wantAt(ace, "F4")
	s.NextTarget(1)
	s.Click()
	s.wantLast("attack", "Crag")
	if at, _ := s.Pointer(); at.Who != "Bolt" {
		t.Errorf("the cursor is on %+v, not on the next to act", at)
	}
}

func TestHintsReadAsSentences(t *testing.T) {
	s := sit(t)
	s.choose("open")
	s.wantHint("Click a door to open it.", false)
	s.pointAtWall("Gate")
	s.wantHint("Click to open Gate.", false)

	s.give("gm place Bolt E2")
	s.choose(`throw "Ace High" Bolt`)
	s.point("E5")
	s.wantHint("Click to throw Bolt at E5.", false)

	s.give(`gm condition "Ace High" +prone`)
	s.Point(game.Spot{})
	s.wantHint("Stand up", false)
}

func TestAnEnemysMenuHasEveryAttack(t *testing.T) {
	s := sit(t)
	s.point("F8")
	for _, attack := range []string{"Grab", "Haymaker"} {
		if !slices.ContainsFunc(s.Menu(), func(p game.Plan) bool { return strings.HasSuffix(p.Label, attack) }) {
			t.Errorf("the menu lacks %s", attack)
		}
	}
}

func TestABystanderIsAttackedOnlyOnPurpose(t *testing.T) {
	s := sit(t)
	s.give("gm add Tourist F5 side=bystanders")
	s.point("F5")
	s.wantHint("look at Tourist", false)
	s.choose("with=Blast")
	s.wantHint("attack Tourist with Blast", false)
}

func TestAnAreaAttackOnAFlyerGoesOffAtTheirHeight(t *testing.T) {
	s := sit(t)
	s.give("gm condition Crag +flying", "gm set Crag altitude=4")
	s.choose("with=Bomb")
	s.point("F8")
	if notes := s.Plan().Preview.Notes; !slices.Contains(notes, "Catches Crag") {
		t.Errorf("the notes are %q", notes)
	}
	s.Click()
	s.wantLast("F8 altitude=4")
}

func TestTheFirstClickOfAGrabAndThrowShowsTheOrderThatItPreviews(t *testing.T) {
	s := sitInBlank(t, "hero6", "gm add Ann B2 side=heroes str=40", "gm add Cy B3 side=villains")
	s.choose("maneuver=grab")
	s.point("B3")
	for _, stepper := range s.Steppers() {
		if stepper.Label == "Then" {
			s.Step(stepper, 2)
		}
	}
	plan := s.Plan()
	if _, err := s.Game().Battle().Do(plan.Command); err != nil || plan.Label != "pick Cy, and then where to throw them" {
		t.Errorf("%q is %q: %v", plan.Label, plan.Command, err)
	}
}

func TestARightClickOnACarOffersToPickItUp(t *testing.T) {
	s := visitAt(t, "street-corner", "Stevedore", "gm place Stevedore X12@0")
	taxi := slices.IndexFunc(s.Table().Map.Sections, func(section view.Section) bool { return section.Wall == "Taxi" })
	s.Point(game.Spot{OnMap: true, Cell: testbed.Cell(t, "X13"), OnWall: true, Section: taxi})
	if !slices.ContainsFunc(s.Menu(), func(plan game.Plan) bool {
		return plan.Command == "carry Stevedore Taxi" && plan.Preview.Refusal == ""
	}) {
		t.Errorf("the taxi cannot be picked up from a menu of %d", len(s.Menu()))
	}
}

func TestThePointerLeavesAMapThatHasShrunkFromUnderIt(t *testing.T) {
	s := sitInBlank(t, "champions1", "gm add Ann A1", "gm phase Ann")
	s.point("H8")
	form := editor.New(s.Game()).Map()
	for _, entry := range form.Groups()[0].Entries {
		if entry.Label == "Columns" {
			entry.Set("3")
		}
	}
	testbed.Must(t, form.Accept())
	s.Refresh()
	if at, _ := s.Pointer(); at.OnMap { // Steering would look for a way there for ever.
		t.Errorf("it is at %s, on a map of %d columns", at.Cell, s.Table().Map.Grid.Columns)
	}
}
