package game_test

import (
	"strings"
	"testing"

	"knockback/game"
	"knockback/game/internal/testbed"
)

func TestVehiclesAreBoardedDrivenAndShotAt(t *testing.T) {
	s := visit(t, "Ace", "gm place Ace M10@0")
	s.wantPlan("Van", "attack Ace Van with=Blast")
	s.Select("Wheel")
	s.mustClick("P11")
	s.wantOn("Van", "P11@0", 0)
	s.pick("Leave")
	s.mustClick("P12")
	s.mustClick("Van")
	if wheel, _ := s.Table().Character("Wheel"); wheel.Aboard != "Van" {
		t.Error("a click on the empty van did not board it")
	}
	s.orderAt("Ace", "Put aboard Van").Do()
	s.wantOn("Ace", "P11@0", 0)
}

func TestAClickOnOnesOwnBulkIsAShortStep(t *testing.T) {
	steps := []struct{ who, way, body, to string }{{"Titan", "Run", "Titan", "R5"}, {"Wheel", "Back up", "Van", "L11"}}
	for _, step := range steps {
		s := visit(t, step.who)
		s.pick(step.way)
		s.Point(game.Spot{OnMap: true, Cell: testbed.Cell(t, step.to), Who: step.body})
		s.Click()
		s.wantOn(step.body, step.to+"@0", 0)
	}
}

func TestADriverRamsByClickingTheTarget(t *testing.T) {
	s := visit(t, "Wheel", "gm place Gecko R11@0")
	s.pick("Ram")
	s.mustClick("Gecko")
	if gecko, _ := s.Table().Character("Gecko"); !gecko.Out() {
		t.Errorf("nobody was rammed:\n%s", s.Log(false))
	}
	if van, _ := s.Table().Character("Van"); van.At == testbed.Cell(t, "M11") {
		t.Error("the van has not moved")
	}
}

func TestAVehicleIsSaidToDrive(t *testing.T) {
	s := visit(t, "Wheel")
	s.point("P11")
	if summary := s.Plan().Preview.Route.Summary; !strings.Contains(summary, "driving") {
		t.Errorf("the route is %q", summary)
	}
	s.mustClick("P11")
	if log := s.Log(true); !strings.Contains(log, "Van drives") || strings.Contains(log, " run") {
		t.Errorf("the log is:\n%s", log)
	}
}

func TestTheGMPicksOneOfSeveralVehicles(t *testing.T) {
	s := sitInBlank(t, "hero5",
		"gm add Ann B2 side=heroes", "gm add Van E5 vehicle=yes", "gm add Bus H8 vehicle=yes")
	s.order(s.orderAt("B2", "Put aboard").More(), "Put aboard Bus").Do()
	if ann, _ := s.Table().Character("Ann"); ann.Aboard != "Bus" {
		t.Errorf("Ann is aboard %q", ann.Aboard)
	}
}
