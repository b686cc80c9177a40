package game_test

import (
	"encoding/json"
	"strconv"
	"strings"
	"testing"
	"time"

	"knockback/maps"
)

// letBotsPlay passes time until the bots need no more, and counts their commands.
func (s seat) letBotsPlay() int {
	s.t.Helper()
	before := s.Game().Position()
	for ticks := 0; s.PassBots(time.Minute); ticks++ {
		if ticks > 5000 {
			s.t.Fatal("the bots never stop")
		}
	}
	if s.Refused() != nil {
		s.t.Fatalf("a bot was refused: %s", s.Refused().Message)
	}
	return s.Game().Position() - before
}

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
	s.Do(`end "Ace High"`)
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
	if s.Cancel(); !s.Do("gm freeplay on") {
		t.Fatal(s.Notice())
	}
	if s.letBotsPlay() != 0 {
		t.Error("a bot played in free play")
	}
}

func TestABotGoesThroughWithAnAttackThatIsAbortedAgainst(t *testing.T) {
	s := sitAt(t, "loading-dock")
	s.ToggleBotSide("heroes")
	for s.Defender() == "" {
		if !s.PassBots(time.Minute) {
			t.Fatal("no attack came:\n", s.Game().Log(false))
		}
	}
	declared, _ := s.Advice()
	s.Defend()
	s.wantActing(declared.Who, declared.Plan.Target.Who)
	s.choose("dodge")
	s.wantLast("abort")
	if s.PassBots(time.Minute); s.Entry(s.Entries()-1).Command != strings.TrimSpace(declared.Plan.Command) {
		t.Errorf("%q was not given", declared.Plan.Command)
	}
}

func TestBotsPlayToAWinWithTheirOwnDice(t *testing.T) {
	for _, name := range []string{"loading-dock", "stampede"} {
		s := sitAt(t, name)
		s.SetRealDice(s.Table().Sides)
		for _, side := range s.Table().Sides {
			if !s.BotSide(side) {
				s.ToggleBotSide(side)
			}
		}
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

func TestABotAbortsBeforeAPersonsAttackLands(t *testing.T) {
	for _, builtIn := range maps.BuiltIns() {
		s := sitAt(t, builtIn.Name)
		s.ToggleBotSide("villains")
		for range 150 {
			s.letBotsPlay()
			s.Suggest()
			advice, _ := s.Advice()
			guard, aborts := s.Game().Battle().React(advice.Plan.Command)
			if s.TakeAdvice(); s.Table().Winner != "" {
				break
			} else if !aborts {
				continue
			}
			if abort, attack := s.Entry(s.Entries()-2), s.Entry(s.Entries()-1); abort.Reason != guard.Reason || attack.Who != advice.Who {
				t.Errorf("%q, then %q", abort.Command, attack.Command)
			}
			return
		}
	}
	t.Error("no bot ever aborted")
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

func TestAHiddenBotPlaysUnseen(t *testing.T) {
	s := sit(t)
	s.Do("gm phase Crag")
	s.Do("gm hide Crag")
	s.SetBots(true, "Crag")
	s.SetTableView(true)
	if advice, _ := s.Advice(); strings.Contains(advice.Who+advice.Reason, "Crag") || advice.Plan.Preview.Route != nil || s.letBotsPlay() == 0 {
		t.Errorf("%+v", advice)
	}
}

func TestABotsAttackAsksOnlyForThePlayersDice(t *testing.T) {
	s := sitAt(t, "loading-dock")
	s.SetRealDice(s.Table().Sides)
	s.ToggleBotSide("heroes")
	s.PauseBots(true)
	s.Do("gm place Halcyon K7")
	s.Do("gm place Ballast K8")
	s.Do("abort Ballast block")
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
	s.Do("gm orders Ballast bot_level=easy")
	if steps := s.Game().Steps(); sentences(steps[len(steps)-1].Events) != "GM: Ballast now plays at the easy level.\n" {
		t.Errorf("the log says %q", sentences(steps[len(steps)-1].Events))
	}
	if s.BotLevel("villains") != "" {
		t.Errorf("villains who differ are %q", s.BotLevel("villains"))
	}
}

func TestThePlayersLearnNothingOfOrders(t *testing.T) {
	screens := func(line string) string {
		s := sit(t)
		if !s.Type(line) {
			t.Fatal(s.Notice())
		}
		spectacle, err := json.Marshal(s.Spectacle())
		if err != nil {
			t.Fatal(err)
		}
		s.SetTableView(true)
		return string(spectacle) + s.screen() + s.BotLevel("villains")
	}
	ordered, plain := screens("gm orders Crag bot_level=easy go_for=Bolt get_to=A1 flee_when=hurt"), screens("")
	if ordered != plain {
		t.Errorf("with orders they see\n%s\nand without\n%s", ordered, plain)
	}
}

// Run with -race, this shows that a bot may think while the players go on looking at the same battle.
func TestBotsThinkAsideWhileTheBattleIsLookedAtAndUndone(t *testing.T) {
	s := sitAt(t, "street-corner")
	s.ThinkAside()
	for _, side := range s.Table().Sides {
		s.ToggleBotSide(side)
		s.SetBotLevel(side, "hard")
	}
	for ticks, last := 1, s.Game().Position()+8; s.Game().Position() < last && s.PassBots(time.Minute); ticks++ {
		if s.screen(); ticks == 3 {
			s.Do("undo")
			s.PauseBots(false)
		}
	}
	if s.Refused() != nil || s.Game().Position() < 8 {
		t.Errorf("after %d commands: %+v", s.Game().Position(), s.Refused())
	}
}

func TestABotThatHoldsCutsInOnAPersonWhoHasMoved(t *testing.T) {
	for _, hidden := range []bool{false, true} {
		s := sit(t)
		for _, line := range []string{
			"gm place Crag F7", "gm effect Crag Mighty str=40 ocv=6 until=never", "gm phase Crag", "hold Crag",
			"gm player bot Crag", "gm phase " + strconv.Quote(ace),
		} {
			if !s.Do(line) {
				t.Fatal(line, ": ", s.Notice())
			}
		}
		if hidden {
			s.Do("gm hide Crag")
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
		s.Do("hold " + strconv.Quote(ace))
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
