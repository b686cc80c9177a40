package game_test

import (
	"fmt"
	"knockback/rules"
	"knockback/rules/view"
	"slices"
	"strings"
	"testing"
)

func TestTheGMsOwnKeepTheOptionsThatSayNothingOfTheirSheet(t *testing.T) {
	s := sit(t)
	s.must("gm phase Crag")
	actions := s.Game().Battle().SeenBy(rules.Players("villains")).Actions("Crag")
	punch := actions[slices.IndexFunc(actions, func(a view.Action) bool { return a.Label == "Punch" })]
	var keys []string
	for _, option := range punch.Options {
		keys = append(keys, option.Key)
	}
	if !slices.Contains(keys, "modifier") || !slices.Contains(keys, "push") || slices.Contains(keys, "dice") {
		t.Errorf("a punch has the options %q", keys)
	}
}

func TestACrashIntoSomeoneHiddenIsNotCalledACollision(t *testing.T) {
	s := withLurker(t, "Lurker", "F9")
	s.must("gm place Crag F8", "gm knockback Crag 3 toward=S")
	if log := s.Log(true); !strings.Contains(log, "crashes into something") || strings.Contains(log, "collision") {
		t.Errorf("the log is:\n%s", log)
	}
}

func TestThePointerForgetsSomeoneWhoGoesFromUnderIt(t *testing.T) {
	for _, going := range []string{"gm remove Crag", "gm hide Crag"} {
		s := sit(t)
		s.SetTableView(true)
		s.choose("with=Blast")
		s.point("F8")
		s.must(going)
		if plan, _ := s.Forecast(); strings.Contains(fmt.Sprint(plan.Command, s.Plan().Command), "Crag") {
			t.Errorf("after %s the plans are %+v and %+v", going, plan, s.Plan())
		}
	}
}

func TestACellIsCalledOneIfSomeoneInSightHasItsName(t *testing.T) {
	s := withLurker(t, "H5", "A9")
	s.must("gm reveal H5")
	s.choose("with=Bomb")
	s.click("H5")
	if log := s.Log(false); !strings.Contains(log, "attacks cell H5") {
		t.Errorf("the log is:\n%s", log)
	}
}
