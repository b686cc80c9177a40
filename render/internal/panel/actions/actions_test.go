package actions

import (
	"testing"

	"knockback/game"
	"knockback/render/internal/panel/paneltest"
	"knockback/render/internal/ui/uitest"
)

func TestTheButtonsWaitForTheMapBeforeTheyShowTheNextPhase(t *testing.T) {
	s := game.NewSitting(paneltest.Open(t, "loading-dock"))
	s.DismissBanner()
	u := paneltest.Show(t, New(s, &paneltest.Window{}), s, 980, Height)
	u.Acting = true
	u.Click("End phase")
	if s.Actor() != "Marlinspike" {
		t.Fatalf("%s acts", s.Actor())
	}
	u.Sees("Sunlance")
	u.Acting = false
	u.SeesNo("Sunlance")
}

func TestAnActionWithNoRoomIsUnderMore(t *testing.T) {
	s, w := paneltest.Alley(t), &paneltest.Window{}
	p := New(s, w)
	paneltest.Show(t, p, s, 400, Height).SeesNo("Dodge")
	p.Keys(uitest.Keys("m"))
	w.Take(t, "Dodge")
	if ram, _ := s.Table().Character("Ram"); !ram.Is("dodging") {
		t.Errorf("Ram is %v", ram.Conditions)
	}
}

func TestTheLastButtonFinishesWhatIsInHandFirst(t *testing.T) {
	s := paneltest.Alley(t)
	u := paneltest.Show(t, New(s, &paneltest.Window{}), s, 980, Height)
	s.Use(game.Ruler)
	u.Click("Put away")
	s.Select("Post")
	u.Click("Back")
	u.Sees("End phase")
}
