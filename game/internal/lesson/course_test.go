package lesson

import (
	"testing"

	"knockback/game/internal/testbed"
)

func TestACourseHandsOutWhatIsDueWhereItBelongs(t *testing.T) {
	line := testbed.Steps(t, "end Ace", "end Bolt", "end Crag")
	c := newCourse([]Step{{Before: line[:2], Shown: line[2:]}})
	if begun := c.Turn(5); len(begun) != 2 || c.Progress(begun, false) != Playing {
		t.Fatalf("it begins with %d steps", len(begun))
	}
	for want := 2; c.Playing(); want++ {
		if step, after := c.TakeDue(); step.Command != line[want].Command || after != want-1 {
			t.Errorf("%q follows step %d", step.Command, after)
		}
	}
	if c.Progress(line, false) != Told || !c.AtEnd() {
		t.Error("it is not over")
	}
}

func TestALearnersOwnRollsComeBeforeTheSteps(t *testing.T) {
	battle := testbed.Battle(t)
	order, err := battle.Parse("attack Ace Crag with=Blast hit=4")
	testbed.Must(t, err)
	got := newCourse([]Step{{Dice: "HIT=18 knockback=7"}}).Guide(order, battle).String()
	if want := "attack Ace Crag with=Blast hit=4 knockback=7"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
