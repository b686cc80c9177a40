package game_test

import (
	"slices"
	"strings"
	"testing"

	"knockback/rules"
	"knockback/rules/event"
	"knockback/rules/view"
)

// wantToldOnlyToTheGM checks that each secret is in the GM's log, and not in the table view's: on screen, or exported.
func (s seat) wantToldOnlyToTheGM(secrets ...string) {
	s.t.Helper()
	s.SetTableView(false)
	for _, log := range []string{s.wholeLog(), s.Log(true)} {
		for _, secret := range secrets {
			if !strings.Contains(log, secret) {
				s.t.Errorf("the GM is not told of %s:\n%s", secret, log)
			}
		}
	}
	s.SetTableView(true)
	s.wantNowhere(s.wholeLog()+s.Log(true), secrets...)
}

func TestTheTableViewKeepsTheGMsFiguresOutOfTheLog(t *testing.T) {
	s := sit(t)
	s.give("gm set Crag stun=37", `attack "Ace High" Crag with=Blast hit=3 damage=6,6,6,6,6,6,6,5 knockback=6`)
	s.wantToldOnlyToTheGM("37", "17 STUN", "needs", "3 DCV", "30 PD")
	s.wantNowhere(s.wholeLog(), "DCV") // The export has the rule, which names it.
	for _, log := range []string{s.wholeLog(), s.Log(true)} {
		if !strings.Contains(log, "rolls 3. Hit") || !strings.Contains(log, "Crag is struck") {
			t.Errorf("the log does not tell what everyone saw:\n%s", log)
		}
	}
}

func TestTheLogKeepsBackMassAndKnockbackResistance(t *testing.T) {
	s := sit(t)
	s.give("gm add Hulk F4 side=villains mass=800 knockback_resistance=2",
		`attack "Ace High" Hulk with=Blast hit=3 damage=6,6,6,6,6,6,6,6 knockback=2`)
	s.wantToldOnlyToTheGM("mass", "knockback resistance")
	s.wantNowhere(s.wholeLog(), "resistance")
}

func TestTheLogKeepsBackFASERIPRanks(t *testing.T) {
	s := sitAt(t, "stampede")
	s.give("gm add Brute A1 side=villains fighting=Unearthly strength=Monstrous", "gm place Bollard A2",
		"gm phase Brute", "check Brute strength roll=50", "attack Brute Bollard hit=60")
	s.wantToldOnlyToTheGM("Unearthly", "Monstrous")
}

func TestOnlyTheGMsExportedLogHasTheSeed(t *testing.T) {
	s := sit(t)
	if log := s.Log(true); !strings.Contains(log, "seed") {
		t.Errorf("the GM's log is:\n%s", log)
	}
	s.SetTableView(true)
	s.wantNowhere(s.Log(true), "seed")
}

func TestTheTableViewKeepsBackBarsOddsAndFloatingDamage(t *testing.T) {
	s := sit(t)
	s.SetTableView(true)
	crag, _ := s.Table().Character("Crag")
	hero, _ := s.Table().Character(ace)
	if len(crag.Gauges)+len(crag.Details) > 0 || strings.Contains(crag.Summary, "DEX") || len(hero.Gauges) == 0 {
		t.Errorf("Crag is %+v, and Ace %+v", crag, hero)
	}
	s.choose("with=Blast")
	s.point("F8")
	f := s.Plan().Preview.Forecast
	if f.Hit != 0 || f.Needs != "" || len(f.Terms)+len(f.Spread)+len(f.Landings) > 0 || len(f.Figures) != 1 {
		t.Errorf("the forecast is %+v", f)
	}
	s.SetRealDice([]string{"heroes"})
	s.Click()
	s.wantAsked("hit", "rolls 3d6 to hit Crag")
	s.roll("3", "40/10")
	s.FinishThrow()
	step, _ := s.Played()
	var cues []event.Cue
	for _, e := range step.Events {
		cues = append(cues, e.Cues...)
	}
	hurt := func(cue event.Cue) bool { return cue.Who == "Crag" && cue.Motion == event.Hurt }
	figure := func(cue event.Cue) bool { return cue.Who == "Crag" && strings.ContainsAny(cue.Label, "0123456789") }
	if !slices.ContainsFunc(cues, hurt) || slices.ContainsFunc(cues, figure) {
		t.Errorf("Crag is not seen to be hurt, or a figure floats up: %+v", cues)
	}
}

func TestTheGMsSidesCanBeChosen(t *testing.T) {
	s := sit(t)
	s.SetTableView(true)
	if s.SetGMSides([]string{"heroes"}); !s.Secret(ace) || s.Secret("Crag") {
		t.Errorf("the GM's sides are %v", s.GMSides())
	}
}

func TestThePlayersAreTheHeroesWhereverTheyStand(t *testing.T) {
	for _, c := range []struct{ placed, chosen, want []string }{
		{placed: []string{"villains", "heroes"}, want: []string{"villains"}},
		{placed: []string{"red", "Heroes", "blue"}, chosen: []string{"others"}, want: []string{"red", "blue"}},
		{placed: []string{"villains", "heroes"}, chosen: []string{"heroes"}, want: []string{"heroes"}},
		{placed: []string{"red", "blue"}, want: []string{"blue"}},
		{},
	} {
		s := sitInBlank(t, "champions1")
		for i, side := range c.placed {
			s.give("gm add " + side + "man " + "ABC"[i:i+1] + "1 side=" + side)
		}
		s.SetGMSides(c.chosen)
		if !slices.Equal(s.GMSides(), c.want) {
			t.Errorf("of %v the GM has %v, want %v", c.placed, s.GMSides(), c.want)
		}
	}
}

func TestTheGMPlaysTheirOwnFromTheTableView(t *testing.T) {
	s := sit(t)
	s.SetTableView(true)
	s.give("gm place Bolt F5", "gm phase Crag")
	s.click("F6")
	s.click("F5")
	if last := s.Entry(s.Entries() - 1); last.Who != "Crag" || last.Events[0].Type != event.Attack {
		t.Errorf("the last entry is %+v; notice %q", last, s.Notice())
	}
}

func TestTheGMsOwnKeepTheOptionsThatSayNothingOfTheirSheet(t *testing.T) {
	s := sit(t)
	s.give("gm phase Crag")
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
