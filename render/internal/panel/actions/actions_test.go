package actions

import (
	"testing"

	"knockback/game"
	"knockback/render/internal/panel/paneltest"
	"knockback/render/internal/ui/uitest"
)

func TestTheButtonsWaitForTheMapBeforeTheyShowTheNextPhase(t *testing.T) {
	s := paneltest.Sit(t, "loading-dock")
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
	u := paneltest.Show(t, p, s, 700, Height)
	u.Sees("Move Through", "Dodge", "Block", "Recover", "Hold")
	u.SeesNo("Move By")
	p.Keys(uitest.Keys("m"))
	w.Take(t, "Move By")
	u.Sees("Move By")
}

func TestTheFixedPlacesStayWhereTheyAreWhoeverActsOrAborts(t *testing.T) {
	s := paneltest.Sit(t, "loading-dock")
	u := paneltest.Show(t, New(s, &paneltest.Window{}), s, 980, Height)
	dodge, hold := u.Find("Dodge"), u.Find("Hold")
	paneltest.Do(t, s, "end "+s.Actor())
	if u.Find("Dodge") != dodge || u.Find("Hold") != hold {
		t.Errorf("Dodge has gone from %v to %v, and Hold from %v to %v", dodge, u.Find("Dodge"), hold, u.Find("Hold"))
	}
	s.Select("Ballast")
	u.Sees("abort")
	if u.Find("Dodge") != dodge {
		t.Errorf("the abort is at %v, not %v", u.Find("Dodge"), dodge)
	}
}

func TestThrowComesForwardWhileSomeoneIsHeld(t *testing.T) {
	s := paneltest.Alley(t)
	u := paneltest.Show(t, New(s, &paneltest.Window{}), s, 720, Height)
	u.SeesNo("Throw")
	paneltest.Do(t, s, "gm place Post F3", "attack Ram Post maneuver=grab hit=3", "gm phase Ram")
	u.Sees("Throw Post")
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
