package game_test

import (
	"slices"
	"strings"
	"testing"

	"knockback/game"
	"knockback/game/editor"
	"knockback/maps"
	"knockback/rules/event"
)

// beforeABotAborts plays on until a person's attack would be answered by a bot's abort.
func beforeABotAborts(t *testing.T) (s seat, attack string) {
	for _, builtIn := range maps.BuiltIns() {
		s = sitAt(t, builtIn.Name)
		if !s.BotSide("villains") {
			s.ToggleBotSide("villains")
		}
		for n := 0; n < 150 && s.Table().Winner == ""; n++ {
			s.letBotsPlay()
			s.Suggest()
			advice, _ := s.Advice()
			if _, aborts := s.Game().Battle().React(advice.Plan.Command); aborts {
				s.Cancel()
				return s, advice.Plan.Command
			}
			s.TakeAdvice()
		}
	}
	t.Fatal("no bot ever aborted")
	return s, ""
}

func TestABotAbortsOnlyAgainstAnAttackThatIsMade(t *testing.T) {
	s, attack := beforeABotAborts(t)
	guard, _ := s.Game().Battle().React(attack)
	before, commands := s.Game().Battle(), s.Entries()-1
	s.Do(attack + " hit=999")
	s.SetRealDice([]string{"heroes"})
	s.Do(attack)
	if s.Throw() == nil || !strings.Contains(s.Throw().Title, "abort") {
		t.Fatalf("the throw is %+v", s.Throw())
	}
	asked := s.Throw().Asking.Prompt
	s.Cancel()
	if s.Game().Battle() != before || s.Game().CanRedo() {
		t.Fatal("the bot's abort outlived the attack:\n", s.Game().Log(false))
	}
	s.Do(attack)
	s.FinishThrow()
	s.wantCommands(commands + 2)
	if abort := s.Entry(commands + 1); abort.Reason != guard.Reason {
		t.Errorf("%q came before the attack", abort.Command)
	}
	if _, err := s.Game().Steps()[commands+1].Battle.Do(attack, "heroes"); err == nil || err.Error() != asked {
		t.Errorf("the players were asked %q, and against the abort it is %q", asked, err)
	}
}

func sitInBlank(t *testing.T, rules string, commands ...string) seat {
	t.Helper()
	g, err := editor.Start{Rules: rules, Columns: "12", Rows: "12"}.Blank()
	if err != nil {
		t.Fatal(err)
	}
	s := seat{game.NewSitting(g), t}
	s.give(append([]string{"gm seed 1"}, commands...)...)
	return s
}

func sitInFASERIP(t *testing.T) seat {
	t.Helper()
	ruleSets := editor.RuleSets()
	return sitInBlank(t, ruleSets[len(ruleSets)-1],
		"gm add Ann B2 side=heroes", "gm add Bea C4 side=heroes", "gm add Cy H8 side=villains",
		"initiative heroes=10 villains=1")
}

func TestTheFirstClickOfAGrabAndThrowShowsTheOrderThatItPreviews(t *testing.T) {
	s := sitInBlank(t, editor.RuleSets()[2], "gm add Ann B2 side=heroes str=40", "gm add Cy B3 side=villains")
	s.choose("maneuver=grab")
	s.point("B3")
	for _, stepper := range s.Steppers() {
		if stepper.Label == "Then" {
			s.Step(stepper, 2)
		}
	}
	plan := s.Plan()
	if _, err := s.Game().Battle().Do(plan.Command); err != nil || plan.Label != "pick Cy, and then where to throw them" {
		t.Errorf("%q is %q: %v", plan.Label, plan.Command, err)
	}
}

func TestUndoGoesBackToWhoeverActed(t *testing.T) {
	for _, who := range []string{"Ann", "Bea"} {
		s := sitInFASERIP(t)
		s.give("end "+who, "undo")
		s.wantActing(who, who)
	}
}

func TestFASERIPHasActionsAndNoPhases(t *testing.T) {
	s := sitInFASERIP(t)
	s.give("end Ann")
	hint, _ := s.Hint()
	if title := s.Banner().Title; title != "Bea’s action" || strings.Contains(hint, "phase") {
		t.Errorf("the banner is %q, and the hint %q", title, hint)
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
		s := sitInBlank(t, editor.RuleSets()[0])
		for i, side := range c.placed {
			s.give("gm add " + side + "man " + "ABC"[i:i+1] + "1 side=" + side)
		}
		s.SetGMSides(c.chosen)
		if !slices.Equal(s.GMSides(), c.want) {
			t.Errorf("of %v the GM has %v, want %v", c.placed, s.GMSides(), c.want)
		}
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
