package game_test

import (
	"slices"
	"strings"
	"testing"

	"knockback/game"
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

func TestAnIllegalClickChangesNothingAndSaysWhy(t *testing.T) {
	s := sit(t)
	s.choose("by=flight")
	s.point("L14")
	s.wantHint("10″", true)
	s.Click()
	if s.Entries() != 1 || s.Notice() == "" {
		t.Errorf("%d entries, notice %q", s.Entries(), s.Notice())
	}
	s.point("F3")
	s.wantHint("Click to move", false)
}

func TestAGreyedActionSaysWhyWhenChosen(t *testing.T) {
	s := sit(t)
	s.Do(`gm condition "Ace High" +prone`)
	run := s.button("by=running")
	s.Choose(run.ID)
	if run.Refusal == "" || s.Notice() != run.Refusal || s.Reach() != nil {
		t.Errorf("refusal %q, notice %q, reach %v", run.Refusal, s.Notice(), s.Reach())
	}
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

func TestEndPhaseWaitsForTheBanner(t *testing.T) {
	s := sit(t)
	s.SeeBanner()
	s.EndPhase()
	s.EndPhase()
	s.wantActing("Bolt", "Bolt")
	if banner := s.Banner(); banner.Title != "Bolt’s phase" || banner.Side != "heroes" {
		t.Errorf("the banner is %+v", banner)
	}
	s.SeeBanner()
	s.EndPhase()
	s.wantActing("Crag", "Crag")
}

func TestASpentPhasePointsAtEndPhase(t *testing.T) {
	s := sit(t)
	s.Do(`end "Ace High"`)
	if end, _ := s.EndButton(); end.Ready {
		t.Error("a fresh phase is called spent")
	}
	s.click("B8")
	s.point("B9")
	s.wantHint("End phase", false)
	if end, _ := s.EndButton(); !end.Ready {
		t.Error("End phase is not the obvious step after a full move")
	}
}

func TestAHolderCutsInAndTheActorResumes(t *testing.T) {
	s := sit(t)
	s.Press("H")
	s.wantActing("Bolt", "Bolt")
	s.click("F2")
	s.wantActing(ace, ace)
	s.click("F8")
	s.wantLast(`attack "Ace High" Crag`)
	s.wantActing("Bolt", "Bolt")
}

func TestTheDefenderAbortsDuringThePreview(t *testing.T) {
	s := sit(t)
	s.choose("with=Blast")
	s.point("F8")
	before := s.Plan().Preview.Forecast.Hit
	s.Defend()
	s.wantActing(ace, "Crag")
	s.choose("dodge")
	s.wantLast("abort Crag dodge")
	s.wantActing(ace, ace)
	if after := s.Plan().Preview.Forecast.Hit; after >= before {
		t.Errorf("the chance to hit went from %v to %v", before, after)
	}
	if s.Defend(); s.Notice() == "" {
		t.Error("a second abort was not explained")
	}
}

func TestAnAreaAttackGoesWhereItWasAimed(t *testing.T) {
	s := sit(t)
	s.choose("with=Bomb")
	s.point("F8")
	s.Defend()
	s.choose("dive")
	s.click("H8")
	s.wantLast("abort Crag dive H8")
	s.Click()
	s.wantLast(`attack "Ace High" F8`, "with=Bomb")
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

func TestTheGMPlacesAnyoneAndUndoes(t *testing.T) {
	s := sit(t)
	s.Lift("Crag")
	s.click("K12")
	s.wantAt("Crag", "K12")
	if who := s.Entry(1).Who; who != "GM" {
		t.Errorf("the log credits %q", who)
	}
	s.Do("undo")
	s.wantAt("Crag", "F8")
	if _, played := s.Played(); played {
		t.Error("an undo is to be acted out")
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

func TestTheWinnerIsAnnouncedUntilUndone(t *testing.T) {
	s := sit(t)
	s.Type("gm set Crag stun=-40")
	if banner := s.Banner(); banner == nil || !banner.Won || banner.Side != "heroes" {
		t.Fatalf("the banner is %+v", banner)
	}
	s.Type("undo")
	if banner := s.Banner(); banner != nil && banner.Won {
		t.Error("the victory outlived its undoing")
	}
	if want := []string{"gm set Crag stun=-40", "undo"}; !slices.Equal(s.Typed(), want) {
		t.Errorf("the console remembers %q", s.Typed())
	}
}

func TestALogEntryOpensIntoItsBookkeeping(t *testing.T) {
	s := sit(t)
	s.click("F8")
	folded := s.Entry(1)
	s.ToggleEntry(1)
	if open := s.Entry(1); len(open.Events) <= len(folded.Events) || folded.Events[0].Minor {
		t.Errorf("%d events folded and %d open", len(folded.Events), len(open.Events))
	}
}
