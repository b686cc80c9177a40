package mode

import (
	"slices"
	"strings"
	"testing"

	"knockback/game/internal/bar"
	"knockback/game/internal/notice"
	"knockback/game/internal/seat"
	"knockback/game/internal/sight"
	"knockback/game/internal/testbed"
	"knockback/rules"
	"knockback/rules/command"
)

func inYard(t *testing.T) *Stack {
	battle, s := testbed.Battle(t), &seat.Seat{}
	s.Follow(sight.Of(battle, battle.Table()), "")
	stack := NewStack(s, bar.New(s), &notice.Board{}, func(plan Plan) { t.Errorf("%q was given", plan.Command) })
	stack.Follow(true)
	stack.Point(s.At(testbed.Cell(t, "F4")))
	return stack
}

func TestTheTopmostModeIsHeardAndCancelledFirst(t *testing.T) {
	s := inYard(t)
	s.AddWaypoint()
	s.Use(Ruler)
	s.Ask(Wait{Plan: Plan{Label: "roll"}, Tell: func([]command.Roll) (rules.Rehearsal, error) {
		return rules.Rehearsal{Owed: &rules.Owed{Name: "hit"}}, nil
	}})
	for _, want := range []string{"roll", "measure from F4", "move Ace to F4"} {
		if label := s.Plan().Label; !strings.HasPrefix(label, want) || !s.Cancel() {
			t.Fatalf("the plan is to %q, want %q and something to cancel", label, want)
		}
	}
	if len(s.Aiming.Waypoints()) > 0 || s.Cancel() {
		t.Error("something is left")
	}
}

func TestEveryToolHasAHintOfItsOwnAndCanBePutAway(t *testing.T) {
	s := inYard(t)
	s.Point(sight.Spot{})
	usual, _ := s.Hint()
	hints := []string{usual}
	for _, takeUp := range []func(){
		func() { s.Use(Ruler) },
		func() { s.Use(Sandbox) },
		func() { s.Use(Steering) },
		func() { s.Tools.Lift("Crag") },
		func() { s.Tools.Pick("dig", nil) },
	} {
		takeUp()
		hint, refused := s.Hint()
		if refused || slices.Contains(hints, hint) || !s.Busy() || !s.Cancel() || s.Busy() {
			t.Errorf("the tool that says %q is amiss", hint)
		}
		hints = append(hints, hint)
	}
}

func TestALessonsPreviewGivesWayToATool(t *testing.T) {
	s := inYard(t)
	s.Lesson.Shown = func() (command.Command, bool) {
		return command.New(command.Attack, "Ace", command.Name("Crag")).With("with", command.Name("Blast")), true
	}
	if hint, _ := s.Hint(); s.Plan().Target.Who != "Crag" || !strings.HasPrefix(hint, "The lesson") {
		t.Errorf("the hint is %q, and the plan %+v", hint, s.Plan())
	}
	s.Use(Ruler)
	if plan := s.Plan(); plan.Command != "" {
		t.Errorf("the plan is still %q", plan.Command)
	}
}

func TestRollsOfOtherSidesArePassedOver(t *testing.T) {
	got := typed([]Roll{{Owed: rules.Owed{Name: "roll", After: 1}, Value: "9"}, {Owed: rules.Owed{Name: "hit"}}})
	want := []command.Roll{{Name: "roll", Value: "auto"}, {Name: "roll", Value: "9"}, {Name: "hit", Value: "auto"}}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
