package game_test

import (
	"slices"
	"strings"
	"testing"

	"knockback/game"
)

func (s seat) drag(tool game.Tool, from string, through ...string) {
	s.t.Helper()
	s.Use(tool)
	s.point(from)
	if at, _ := s.Pointer(); !s.BeginDrag(at) {
		s.t.Fatalf("no drag can begin at %s", from)
	}
	for _, cell := range through {
		s.point(cell)
	}
}

func TestTheRulerStaysWhereItIsLeft(t *testing.T) {
	s := sit(t)
	s.drag(game.Ruler, "F2", "F8")
	s.EndDrag()
	s.point("A1")
	if _, to, lines := s.Measured(); to.String() != "F8" || !strings.Contains(lines[0], "6″") || s.Entries() != 1 {
		t.Errorf("the ruler ends at %s and reads %q", to, lines)
	}
}

func TestTheSandboxShowsKnockbackBeforeDoingIt(t *testing.T) {
	s := sit(t)
	s.drag(game.Sandbox, "F8", "F11")
	s.AddKnockback(2)
	s.EndDrag()
	s.point("A1")
	if notes := s.Plan().Preview.Notes; s.Entries() != 1 || len(notes) == 0 || !strings.Contains(notes[0], "− 2 BODY") {
		t.Fatalf("the notes are %q, with %d entries", notes, s.Entries())
	}
	s.Click()
	s.wantLast("gm knockback Crag 5 toward=S")
}

func TestTheSandboxAimsBetweenHeadingsAndFromTheEdge(t *testing.T) {
	s := sit(t)
	s.give("gm place Bolt A1")
	for _, aim := range [][2]string{{"F8", "J8"}, {"A1", "A5"}} {
		s.Use(game.Sandbox)
		s.click(aim[0])
		s.click(aim[1])
		if line := s.Plan().Preview.Forecast.Line; line[len(line)-1].String() != aim[1] {
			t.Errorf("from %s towards %s the line is %v", aim[0], aim[1], line)
		}
	}
}

func TestSteeringMovesByExactlyTheCellsDraggedThrough(t *testing.T) {
	s := sit(t)
	s.drag(game.Steering, "F2", "F3", "F4", "F5", "F4", "G5")
	s.EndDrag()
	s.wantLast("path=2S,1SE")
	s.wantAt(ace, "G5")
}

func TestSteeringLightsOnlyLegalSteps(t *testing.T) {
	s := sit(t)
	s.give("gm add Kite C1 flight=20", "gm phase Kite")
	s.choose("by=flight")
	s.Use(game.Steering)
	s.click("C11")
	s.click("D11")
	if next := s.NextCells(); len(next) != 1 || next[0].String() != "E12" {
		t.Errorf("just after a turn, the lit cells are %v", next)
	}
	if notes := s.Plan().Preview.Notes; !slices.Contains(notes, "1″ until you may turn") {
		t.Errorf("the notes are %q", notes)
	}
	s.click("D12")
	s.wantHint("Turn Mode", true)
	s.RemoveWaypoint()
	s.click("C11")
	s.wantLast("path=10S")
}
