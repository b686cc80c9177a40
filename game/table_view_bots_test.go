package game_test

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"knockback/game/internal/testbed"
	"knockback/maps"
	"knockback/rules/command"
)

func TestAHiddenBotPlaysUnseen(t *testing.T) {
	s := sit(t)
	s.give("gm phase Crag", "gm hide Crag")
	s.SetBots(true, "Crag")
	s.SetTableView(true)
	if advice, _ := s.Advice(); strings.Contains(advice.Who+advice.Reason, "Crag") || advice.Plan.Preview.Route != nil || s.letBotsPlay() == 0 {
		t.Errorf("%+v", advice)
	}
}

func TestAHiddenBotsPhaseLeavesNoWordAndNoEntry(t *testing.T) {
	s := withLurker(t, "Lurker", "L14")
	s.give("gm player bot Lurker", "gm phase Lurker resume=yes")
	entries := s.Entries()
	if _, offered := s.EndButton(); offered {
		t.Error("the GM is asked to end a bot's phase")
	}
	s.wantNowhere(s.screen(), "Lurker", "unseen", "L14")
	if s.letBotsPlay() == 0 || s.Entries() != entries {
		t.Errorf("the log is:\n%s", s.wholeLog())
	}
	s.wantActing(ace, ace)
}

func TestThePlayersLearnNothingOfOrders(t *testing.T) {
	screens := func(line string) string {
		s := sit(t)
		if !s.Type(line) {
			t.Fatal(s.Notice())
		}
		spectacle, err := json.Marshal(s.Spectacle())
		testbed.Must(t, err)
		s.SetTableView(true)
		return string(spectacle) + s.screen() + s.BotLevel("villains")
	}
	ordered, plain := screens("gm orders Crag bot_level=easy go_for=Bolt get_to=A1 flee_when=hurt"), screens("")
	if ordered != plain {
		t.Errorf("with orders they see\n%s\nand without\n%s", ordered, plain)
	}
}

func TestThePlayersSeeEachBotsAttackComing(t *testing.T) {
	attacks := 0
	for _, builtIn := range maps.BuiltIns() {
		s := sitAt(t, builtIn.Name)
		s.SetTableView(true)
		s.handToBots(s.Table().Sides...)
		for range 150 {
			advice, advised := s.Advice()
			if !s.PassBots(time.Minute) {
				break
			}
			steps := s.Game().Steps()
			given := steps[len(steps)-1].Given()
			if !advised || given.Verb != command.Attack {
				continue
			}
			if attacks++; advice.Plan.Preview.Forecast == nil {
				t.Errorf("%s: %q came with no warning", builtIn.Name, given)
			}
		}
		if s.Refused() != nil {
			t.Errorf("%s: a bot was refused: %s", builtIn.Name, s.Refused().Message)
		}
	}
	if attacks == 0 {
		t.Error("no bot attacked in sight")
	}
}

func TestSuggestAndTheBotsDoNotCloseInOnTheHidden(t *testing.T) {
	for _, bot := range []bool{false, true} {
		var given []string
		for _, cell := range []string{"F1", "L14"} {
			s := withLurker(t, "Lurker", cell)
			s.SetBots(bot, ace)
			s.Suggest()
			s.TakeAdvice()
			given = append(given, s.Game().Steps()[3].Command)
		}
		if given[0] != given[1] || strings.Contains(given[0], "Lurker") {
			t.Errorf("as a bot: %v; the commands are %q", bot, given)
		}
	}
}

func TestASuggestionGivesItsReasonInTheTableView(t *testing.T) {
	s := withLurker(t, "Lurker", "F4")
	s.Suggest()
	advice, _ := s.Advice()
	if !strings.Contains(advice.Reason, "Crag") {
		t.Errorf("the reason is %q", advice.Reason)
	}
	s.wantNowhere(s.screen(), "Lurker")
}

func TestSuggestSaysThatItIsOverToTheGM(t *testing.T) {
	s := withLurker(t, "Lurker", "L14")
	s.give("gm phase Lurker")
	s.Suggest()
	s.wantHint("over to the GM", true)
}
