package game_test

import (
	"slices"
	"testing"

	"knockback/game"
	"knockback/rules/event"
)

func TestAFASERIPBattleMayBeWonAsTheRoundEnds(t *testing.T) {
	for _, tableView := range []bool{false, true} {
		s := sitInBlank(t, "faserip")
		s.SetTableView(tableView)
		s.give("gm add Ann A1", "gm add Cy E4 side=villains", "initiative heroes=1 villains=9", "end Cy")
		s.give("gm set Cy health=1 altitude=40", "end Ann")
		if table := s.Table(); table.Winner != "heroes" || table.Clock.Moment == "" {
			t.Errorf("%q has won, at %q", table.Winner, table.Clock.Moment)
		}
	}
}

func TestAWinByALateBlowIsAnnouncedForTheSegmentInWhichItLands(t *testing.T) {
	s := sitIn(t, `
rules = "hero5"
map = {columns = 9, rows = 9}
character = [{name = "Ann", at = "A1", dex = 20, str = 60}, {name = "Bob", at = "A2", side = "villains"}]
`)
	s.give("attack Ann Bob maneuver=haymaker hit=3", "end Bob")
	if banner := s.Banner(); banner == nil || !banner.Won || banner.Detail != "Turn 2 · Segment 1" {
		t.Errorf("the banner is %+v, at %s", banner, s.Table().Clock.Moment)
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

func TestTheMomentOfAWinStaysUntilPlayOn(t *testing.T) {
	s := sit(t)
	s.give("gm set Crag stun=1", `end "Ace High"`, "gm place Bolt F7")
	recovers := func(e event.Event) bool { return e.Type == "recovered" && e.Who == "Crag" }
	s.give("gm effect Crag Soft pd=-30 until=never", "attack Bolt Crag hit=3 damage=4/2")
	if crag, _ := s.Game().Battle().Table().Character("Crag"); crag.Is("unconscious") {
		t.Fatal("Crag has not come round:\n", s.Game().Log(false))
	}
	played, _ := s.Played()
	s.click("B3")
	s.EndPhase()
	s.SetTableView(false)
	crag, _ := s.Table().Character("Crag")
	if !s.Banner().Won || !crag.Is("unconscious") || crag.Gauges[0].Value != -3 {
		t.Errorf("the banner %+v stands beside %+v", s.Banner(), crag)
	}
	s.ToggleEntry(s.Entries() - 1)
	if slices.ContainsFunc(played.Events, recovers) || len(s.Entry(s.Entries()-1).Then) > 0 {
		t.Error("the recovery is told before Play on")
	}

	s.DismissBanner()
	crag, _ = s.Table().Character("Crag")
	if crag.Is("unconscious") || s.Actor() != ace || s.Banner().Won {
		t.Errorf("after Play on %q acts, and Crag is %+v", s.Actor(), crag)
	}
	s.give(`end "Ace High"`)
	if banner := game.NewSitting(s.Game()).Banner(); banner.Won {
		t.Error("a battle that was played on opens with the winner's banner")
	}
}
