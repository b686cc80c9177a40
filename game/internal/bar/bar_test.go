package bar

import (
	"testing"

	"knockback/game/internal/seat"
	"knockback/game/internal/sight"
	"knockback/game/internal/testbed"
	"knockback/rules/command"
)

func TestAnOrderHasItsAimItsOptionsAndAnyLeave(t *testing.T) {
	battle, s := testbed.Battle(t), &seat.Seat{}
	s.Follow(sight.Of(battle, battle.Table()), "")
	b := New(s)
	fly, _ := s.Action("Ace", "flight")
	want := func(line string) {
		t.Helper()
		if got := b.Order(fly, At(command.Cells(testbed.Cell(t, "F4")))).String(); got != line {
			t.Errorf("got %q, want %q", got, line)
		}
	}
	b.Pick(fly)
	b.Climb(2)
	want("move Ace F4 by=flight altitude=2")
	b.Played(fly.ID)
	b.PickAnyway(fly)
	want("move Ace F4 by=flight anyway=yes")
	b.PutDown()
	want("move Ace F4 by=flight")
}
