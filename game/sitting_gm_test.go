package game_test

import (
	"testing"

	"knockback/game"
	"knockback/game/internal/testbed"
)

// fillIn answers a form as it stands, but for some labelled values.
func fillIn(form *game.Form, changes map[string]string) error {
	var answers []string
	for _, q := range form.Questions {
		answer, changed := changes[q.Label]
		if !changed {
			answer = q.Value
		}
		answers = append(answers, answer)
	}
	return form.Accept(answers)
}

func TestEveryOrderInTheGMsMenuForTheBattleIsAccepted(t *testing.T) {
	for _, name := range []string{"loading-dock", "stampede"} {
		s := sitAt(t, name)
		var try func(orders []game.Order)
		try = func(orders []game.Order) {
			for _, order := range orders {
				switch {
				case order.Refusal != "":
				case order.More != nil:
					try(order.More())
				case order.Do != nil:
					order.Do()
				default:
					if order.FormAt != nil {
						order.Form = order.FormAt(s.Table().Characters[0].At)
					}
					if err := fillIn(order.Form, nil); err != nil {
						t.Errorf("%s: %s: %v", name, order.Label, err)
					}
				}
				if s.Notice() != "" {
					t.Errorf("%s: %s: %s", name, order.Label, s.Notice())
				}
				s.Game().Seek(0)
				s.Refresh()
			}
		}
		try(s.Orders())
	}
}

func TestTheGMSetsOnlyWhatWasChanged(t *testing.T) {
	s := sit(t)
	form := s.orderAt("F8", "Set values").Form
	if err := fillIn(form, map[string]string{"BODY": "lots"}); err == nil || s.Entries() != 1 {
		t.Fatal("a word was taken for a number")
	}
	testbed.Must(t, fillIn(form, map[string]string{"BODY": " -2 ", "Side": "lone wolves"}))
	s.wantLast(`gm set Crag body=-2 side="lone wolves"`)
}

func TestTheGMBreaksAndMendsAWall(t *testing.T) {
	s := sit(t)
	for _, verb := range []string{"Break", "Mend"} {
		s.pointAtWall("Fence")
		s.order(s.OrdersHere(), verb).Do()
		if broken := s.Table().Map.Sections[0].Broken; broken != (verb == "Break") {
			t.Errorf("after %s, broken is %v; notice %q", verb, broken, s.Notice())
		}
	}
}

func TestInFreePlayWhoeverIsChosenStaysChosen(t *testing.T) {
	s := sit(t)
	s.order(s.Orders(), "Free play").Do()
	s.Select("Crag")
	s.click("F7")
	s.click("F6")
	s.wantAt("Crag", "F6")
	if !s.order(s.Orders(), "Free play").Ticked {
		t.Error("free play is not ticked")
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
