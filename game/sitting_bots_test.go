package game_test

import (
	"strconv"
	"strings"
	"testing"
	"time"
)

func TestABotShowsItsCommandBeforeGivingIt(t *testing.T) {
	s := sit(t)
	s.SetBots(true, ace)
	advice, _ := s.Advice()
	if s.PassBots(time.Millisecond); !advice.Bot || advice.Reason == "" || s.Plan().Command != advice.Plan.Command || s.Entries() != 2 {
		t.Fatalf("%d entries after %+v", s.Entries(), advice)
	}
	s.click("F4")
	if s.Press("H"); s.Entries() != 2 {
		t.Error("the players acted for a bot")
	}
	s.PassBots(time.Minute)
	if entry := s.Entry(2); s.Entries() != 3 || entry.Command != strings.TrimSpace(advice.Plan.Command) || entry.Reason != advice.Reason {
		t.Errorf("the log has %q because %q", entry.Command, entry.Reason)
	}
	s.letBotsPlay()
	s.wantActing("Bolt", "Bolt")
}

func TestPausedBotsWaitAndMayBePlayedFor(t *testing.T) {
	s := sit(t)
	s.ToggleBotSide("heroes")
	s.PauseBots(true)
	s.click("F4")
	if s.wantAt(ace, "F4"); s.letBotsPlay() != 0 || !s.BotsPaused() {
		t.Error("the pause did not hold")
	}
	s.PauseBots(false)
	s.letBotsPlay()
	s.wantActing("Crag", "Crag")
}

func TestUndoSticksUntilAPersonPlaysOn(t *testing.T) {
	s := sit(t)
	s.SetBots(true, "Bolt")
	s.give(`end "Ace High"`)
	commands := s.letBotsPlay()
	for range commands + 1 {
		if s.Do("undo"); s.letBotsPlay() != 0 || !s.BotsPaused() {
			t.Fatal("a bot played over an undo")
		}
	}
	if s.Do(`end "Ace High"`); commands == 0 || s.letBotsPlay() != commands {
		t.Error("the bot did not carry on")
	}
}

func TestBotsWaitInFreePlayAndWhileSomeoneIsLookedAt(t *testing.T) {
	s := sit(t)
	s.SetBots(true, ace)
	if s.Select("Crag"); s.letBotsPlay() != 0 {
		t.Error("a bot played while Crag might abort")
	}
	s.Cancel()
	s.give("gm freeplay on")
	if s.letBotsPlay() != 0 {
		t.Error("a bot played in free play")
	}
}

func TestBotsPlayToAWinWithTheirOwnDice(t *testing.T) {
	for _, name := range []string{"loading-dock", "stampede"} {
		s := sitAt(t, name)
		s.SetRealDice(s.Table().Sides)
		s.handToBots(s.Table().Sides...)
		if s.letBotsPlay(); s.Table().Winner == "" || s.Throw() != nil || s.letBotsPlay() != 0 {
			t.Errorf("%s: won by %q, owing %+v", name, s.Table().Winner, s.Throw())
		}
	}
}

func TestInitiativeWaitsForAPerson(t *testing.T) {
	s := sitAt(t, "stampede")
	s.ToggleBotSide("villains")
	if s.Table().Clock.Start == nil || s.letBotsPlay() != 0 {
		t.Error("initiative was not left to the players")
	}
}

func TestASuggestionIsTakenOrIgnored(t *testing.T) {
	s := sit(t)
	for _, ignore := range []func(){func() { s.Cancel() }, func() { s.click("F4") }} {
		if s.Suggest(); s.letBotsPlay() != 0 || s.Plan().Command == "" {
			t.Fatal("the suggestion did not wait as a preview")
		}
		ignore()
		if _, advised := s.Advice(); advised || s.Entries() != 1 {
			t.Fatal("the suggestion was not set aside")
		}
	}
	s.Suggest()
	advice, _ := s.Advice()
	if s.EndPhase(); advice.Bot || s.Entries() != 2 || s.Entry(1).Reason != advice.Reason {
		t.Errorf("%+v was not taken", advice)
	}
}

func TestABotsAttackAsksOnlyForThePlayersDice(t *testing.T) {
	s := sitAt(t, "loading-dock")
	s.SetRealDice(s.Table().Sides)
	s.ToggleBotSide("heroes")
	s.PauseBots(true)
	s.give("gm place Halcyon K7", "gm place Ballast K8", "abort Ballast block")
	if s.Do("attack Halcyon Ballast"); s.Throw() == nil || s.Throw().Asking.Name != "block" {
		t.Fatalf("the throw is %+v; %s", s.Throw(), s.Notice())
	}
	s.TypeRoll("18")
	if s.NextRoll(); s.Throw().Asking != nil {
		t.Errorf("the players are asked for %+v", s.Throw().Asking)
	}
}

func TestALevelIsChosenForAWholeSideInOneStep(t *testing.T) {
	s := sitAt(t, "loading-dock")
	s.SetBotLevel("villains", "hard")
	if s.BotLevel("villains") != "hard" || s.BotLevel("heroes") != "normal" || s.Game().Position() != 1 {
		t.Fatalf("the villains are %q after %d commands: %s", s.BotLevel("villains"), s.Game().Position(), s.Notice())
	}
	s.give("gm orders Ballast bot_level=easy")
	if steps := s.Game().Steps(); sentences(steps[len(steps)-1].Events) != "GM: Ballast now plays at the easy level.\n" {
		t.Errorf("the log says %q", sentences(steps[len(steps)-1].Events))
	}
	if s.BotLevel("villains") != "" {
		t.Errorf("villains who differ are %q", s.BotLevel("villains"))
	}
}

// Run with -race, this shows that a bot may think while the players go on looking at the same battle.
func TestBotsThinkAsideWhileTheBattleIsLookedAtAndUndone(t *testing.T) {
	s := sitAt(t, "street-corner")
	s.ThinkAside()
	s.handToBots(s.Table().Sides...)
	for _, side := range s.Table().Sides {
		s.SetBotLevel(side, "hard")
	}
	playOn := func(commands int) {
		for last := s.Game().Position() + commands; s.Game().Position() < last; s.screen() {
			if !s.PassBots(time.Minute) || s.Refused() != nil {
				t.Fatalf("the bots stop after %d commands: %+v", s.Game().Position(), s.Refused())
			}
		}
	}
	playOn(2)
	s.give("undo")
	s.PauseBots(false)
	playOn(7)
}

func TestABotThatHoldsCutsInOnAPersonWhoHasMoved(t *testing.T) {
	for _, hidden := range []bool{false, true} {
		s := sit(t)
		s.give(
			"gm place Crag F7", "gm effect Crag Mighty str=40 ocv=6 until=never", "gm phase Crag", "hold Crag",
			"gm player bot Crag", "gm phase "+strconv.Quote(ace),
		)
		if hidden {
			s.give("gm hide Crag")
			s.SetTableView(true)
		}
		if s.letBotsPlay() != 0 || !s.Do("move "+strconv.Quote(ace)+" F6") {
			t.Fatal("Ace could not come near: ", s.Notice())
		}
		if advice, _ := s.Advice(); (advice.Who == "Crag") == hidden {
			t.Errorf("hidden: %v; the advice is %+v", hidden, advice)
		}
		if s.PauseBots(true); s.letBotsPlay() != 0 {
			t.Error("a paused bot cut in")
		}
		s.PauseBots(false)
		if given := s.letBotsPlay(); given == 0 || s.Game().Steps()[s.Game().Position()].Who != "Crag" {
			t.Errorf("hidden: %v; Crag did not cut in:\n%s", hidden, s.Game().Log(false))
		}
	}
}

func TestABotWaitsBeforeAPersonsHeldPhaseIsLost(t *testing.T) {
	for _, cutsIn := range []bool{true, false} {
		s := sit(t)
		s.SetBots(true, "Bolt", "Crag")
		s.give("hold " + strconv.Quote(ace))
		s.letBotsPlay()
		advice, _ := s.Advice()
		if !strings.HasPrefix(advice.Reason, ace+"’s held phase") || strings.Contains(s.Log(false), "phase is lost") {
			t.Fatalf("the advice is %q, after:\n%s", advice.Reason, s.Log(false))
		}
		if cutsIn {
			s.Select(ace)
			s.choose("dodge")
		} else {
			s.TakeAdvice()
		}
		if s.letBotsPlay(); strings.Contains(s.Log(false), "phase is lost") == cutsIn {
			t.Errorf("cutting in: %v\n%s", cutsIn, s.Log(false))
		}
	}
}
