package game_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"knockback/game/editor"
	"knockback/maps"
	"knockback/rules/command"
	"knockback/rules/event"
)

func (s seat) must(lines ...string) {
	s.t.Helper()
	for _, line := range lines {
		if !s.Do(line) {
			s.t.Fatalf("%s: %s", line, s.Notice())
		}
	}
}

// wholeLog is every word and figure of the log, with each entry opened.
func (s seat) wholeLog() string {
	var text strings.Builder
	for i := range s.Entries() {
		if !s.Entry(i).Open {
			s.ToggleEntry(i)
		}
		entry := s.Entry(i)
		fmt.Fprintln(&text, entry.Who, entry.Command)
		for _, e := range entry.Events {
			fmt.Fprintln(&text, e.Text, e.Sums, e.Cues, string(e.Fields))
		}
	}
	return text.String()
}

func TestTheTableViewKeepsTheGMsFiguresOutOfTheLog(t *testing.T) {
	s := sit(t)
	s.must("gm set Crag stun=37", `attack "Ace High" Crag with=Blast hit=3 damage=6,6,6,6,6,6,6,5 knockback=6`)
	open := s.wholeLog()
	s.SetTableView(true)
	veiled := s.wholeLog()
	for _, secret := range []string{"37", "17 STUN", "needs", "DCV", "30 PD"} {
		if !strings.Contains(open, secret) || strings.Contains(veiled, secret) {
			t.Errorf("%q should be in the first log alone:\n%s\n%s", secret, open, veiled)
		}
	}
	if !strings.Contains(veiled, "rolls 3. Hit") || !strings.Contains(veiled, "Crag is struck") {
		t.Errorf("the log does not tell what everyone saw:\n%s", veiled)
	}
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
	for _, e := range step.Events {
		for _, cue := range e.Cues {
			if cue.Who == "Crag" && strings.ContainsAny(cue.Label, "0123456789") {
				t.Errorf("%q floats up from Crag", cue.Label)
			}
		}
	}
}

func TestTheGMsSidesCanBeChosen(t *testing.T) {
	s := sit(t)
	s.SetTableView(true)
	if s.SetGMSides([]string{"heroes"}); !s.Secret(ace) || s.Secret("Crag") {
		t.Errorf("the GM's sides are %v", s.GMSides())
	}
}

func TestTheHiddenAreNowhereInTheTableView(t *testing.T) {
	s := sit(t)
	s.must("gm add Lurker H5 side=villains hidden=yes", "gm phase Lurker", "move Lurker H6")
	s.SetTableView(true)
	table := s.Table()
	shown := fmt.Sprint(table.Characters, table.Clock.Slots, table.Clock.Now, table.Clock.Next, s.Banner(), s.wholeLog())
	if strings.Contains(shown, "Lurker") || strings.Contains(shown, "H6") {
		t.Errorf("Lurker shows:\n%s", shown)
	}
	if s.EndPhase(); s.Actor() == "" {
		t.Errorf("the hidden character's phase cannot be ended: %s", s.Notice())
	}
}

func TestSomeoneHiddenIsLeftOutOfEarlierEntriesToo(t *testing.T) {
	s := sit(t)
	s.must("gm add Lurker A1 side=villains", "gm hide Lurker")
	s.SetTableView(true)
	if log := s.wholeLog(); strings.Contains(log, "Lurker") {
		t.Errorf("the log gives them away:\n%s", log)
	}
}

// withLurker is the yard in the table view, with someone of that name hidden in that cell.
func withLurker(t *testing.T, name, cell string) seat {
	s := sit(t)
	s.must("gm add " + name + " " + cell + " side=villains hidden=yes")
	s.SetTableView(true)
	return s
}

func (s seat) wantNowhere(text string, secrets ...string) {
	s.t.Helper()
	for _, secret := range secrets {
		if strings.Contains(text, secret) {
			s.t.Errorf("%q is given away:\n%s", secret, text)
		}
	}
}

func TestSomeoneHiddenLeavesNoHoleInTheReachAndBendsNoRoute(t *testing.T) {
	alone, s := sit(t), withLurker(t, "Lurker", "F4")
	alone.SetTableView(true)
	for _, cell := range []string{"F4", "F6"} {
		for _, s := range []seat{alone, s} {
			s.choose("by=running")
			s.point(cell)
		}
		s.wantHint("Click to move Ace High to "+cell, false)
		want, got := both(alone.Reach(), alone.Plan().Preview), both(s.Reach(), s.Plan().Preview)
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("pointing at %s: %s", cell, diff)
		}
	}
	s.Click()
	s.wantAt(ace, "F3")
	s.wantAt("Lurker", "F4")
}

func TestAnAreaAttackSearchesForNobody(t *testing.T) {
	s := withLurker(t, "Lurker", "I5")
	s.choose("with=Bomb")
	s.point("I5")
	if notes := s.Plan().Preview.Notes; !slices.Contains(notes, "Catches nobody") {
		t.Errorf("the preview says %q", notes)
	}
	s.must(s.Plan().Command + " hit=3")
	played, _ := s.Played()
	s.wantNowhere(s.wholeLog()+fmt.Sprint(played), "Lurker", "unseen", "struck")
	if whole := s.Game().Log(false); !strings.Contains(whole, "Lurker takes") {
		t.Errorf("the blast missed them:\n%s", whole)
	}
}

func TestAPresenceAttackTellsOfNobodyHidden(t *testing.T) {
	s := withLurker(t, "Lurker", "F3")
	s.choose("presence")
	if whole := s.Game().Steps()[2].Events; !strings.Contains(fmt.Sprint(whole), "Lurker") {
		t.Errorf("it did not reach them: %v", whole)
	}
	s.wantNowhere(s.wholeLog(), "Lurker", "unseen")
}

func TestTheLogKeepsBackMassAndKnockbackResistance(t *testing.T) {
	s := sit(t)
	s.must("gm add Hulk F4 side=villains mass=800 knockback_resistance=2",
		`attack "Ace High" Hulk with=Blast hit=3 damage=6,6,6,6,6,6,6,6 knockback=2`)
	open := s.wholeLog()
	s.SetTableView(true)
	for _, secret := range []string{"mass", "resistance"} {
		if !strings.Contains(open, secret) {
			t.Errorf("the GM is not told of %s:\n%s", secret, open)
		}
		s.wantNowhere(s.wholeLog(), secret)
	}
}

func TestTheLogKeepsBackFASERIPRanks(t *testing.T) {
	s := sitAt(t, "stampede")
	s.must("gm add Brute A1 side=villains fighting=Unearthly strength=Monstrous", "gm place Bollard A2",
		"gm phase Brute", "check Brute strength roll=50", "attack Brute Bollard hit=60")
	open := s.wholeLog()
	s.SetTableView(true)
	for _, rank := range []string{"Unearthly", "Monstrous"} {
		if !strings.Contains(open, rank) {
			t.Errorf("the GM is not told of %s:\n%s", rank, open)
		}
		s.wantNowhere(s.wholeLog(), rank)
	}
}

func TestHidingBlaLeavesBlastAlone(t *testing.T) {
	s := withLurker(t, "Bla", "A12")
	s.choose("with=Blast")
	s.point("F8")
	title := s.Plan().Preview.Title
	s.Click()
	if log := s.wholeLog(); !strings.Contains(title, "Blast") || !strings.Contains(log, "with Blast") {
		t.Errorf("the preview is %q, and the log:\n%s", title, log)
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

func TestAHiddenBotsPhaseLeavesNoWordAndNoEntry(t *testing.T) {
	s := withLurker(t, "Lurker", "L14")
	s.must("gm player bot Lurker", "gm phase Lurker resume=yes")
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

func TestAHolderMayCutInOnTheHiddenButIsNotHandedTheSeat(t *testing.T) {
	s := withLurker(t, "Lurker", "L14")
	s.must(`hold "Ace High"`, "gm phase Lurker resume=yes")
	s.wantActing("", "")
	s.Select(ace)
	if end, _ := s.EndButton(); end.Order.Who != ace {
		t.Errorf("the button would %q", end.Command)
	}
	s.Cancel()
	s.EndPhase()
	s.wantActing("Bolt", "Bolt")
}

func TestTheGMPlaysTheirOwnFromTheTableView(t *testing.T) {
	s := sit(t)
	s.SetTableView(true)
	s.must("gm place Bolt F5", "gm phase Crag")
	s.click("F6")
	s.click("F5")
	if last := s.Entry(s.Entries() - 1); last.Who != "Crag" || last.Events[0].Type != event.Attack {
		t.Errorf("the last entry is %+v; notice %q", last, s.Notice())
	}
}

func TestABlastLandsOnItsCellThoughSomeoneHiddenHasThatName(t *testing.T) {
	s := withLurker(t, "h5", "A9")
	s.choose("with=Bomb")
	s.click("H5")
	if given := s.Game().Steps()[2].Command; !strings.Contains(given, "cell:H5") {
		t.Errorf("the command is %q", given)
	}
}

func TestThePlayersLogBeginsAtTheGamesOpening(t *testing.T) {
	s := withLurker(t, "Lurker", "L14")
	if err := editor.New(s.Game()).Afresh(); err != nil {
		t.Fatal(err)
	}
	s.Refresh()
	opening := s.Game().Opening()
	if opening == 0 || s.Entries() != opening+1 || s.Entry(opening).Events[0].Text != "The battle begins." {
		t.Errorf("it opens at %d, and the log is:\n%s", opening, s.wholeLog())
	}
}

func TestTheMomentOfAWinKeepsTheSecrets(t *testing.T) {
	s := sit(t)
	s.must("gm add Lurker L14 side=bystanders hidden=yes")
	s.SetTableView(true)
	s.must("gm set Crag stun=-47")
	if crag, _ := s.Table().Character("Crag"); !s.Banner().Won || len(crag.Gauges) > 0 {
		t.Errorf("the banner is %+v, and Crag %+v", s.Banner(), crag)
	}
	s.wantNowhere(s.screen(), "Lurker", "47")
}

func TestARefusedRunUpSearchesForNobody(t *testing.T) {
	s := withLurker(t, "Lurker", "F4")
	s.must("gm place Crag F9")
	s.Do(`attack "Ace High" Crag runup=auto by=flight`)
	s.wantHint("no time to attack", true)
	s.wantAt(ace, "F2")
}

func TestThePlayersSeeEachBotsAttackComing(t *testing.T) {
	for _, builtIn := range maps.BuiltIns() {
		s := sitAt(t, builtIn.Name)
		s.SetTableView(true)
		for _, side := range s.Table().Sides {
			if !s.BotSide(side) {
				s.ToggleBotSide(side)
			}
		}
		for range 150 {
			advice, advised := s.Advice()
			if !s.PassBots(time.Minute) {
				break
			}
			steps := s.Game().Steps()
			given := steps[len(steps)-1].Given()
			if advised && given.Verb == command.Attack && advice.Plan.Preview.Forecast == nil {
				t.Errorf("%s: %q came with no warning", builtIn.Name, given)
			}
		}
		if s.Refused() != nil {
			t.Errorf("%s: a bot was refused: %s", builtIn.Name, s.Refused().Message)
		}
	}
}

func TestTheLogThatIsExportedFromTheTableViewIsThePlayers(t *testing.T) {
	s := sit(t)
	s.must("gm set Crag stun=37", `attack "Ace High" Crag with=Blast hit=3 damage=6,6,6,6,6,6,6,5 knockback=6`)
	open := s.Log(true)
	s.SetTableView(true)
	players := s.Log(true)
	for _, secret := range []string{"37", "30 PD", "seed"} {
		if !strings.Contains(open, secret) || strings.Contains(players, secret) {
			t.Errorf("%q should be in the first log alone:\n%s\n%s", secret, open, players)
		}
	}
	if !strings.Contains(players, "Crag is struck") {
		t.Errorf("the log does not tell what everyone saw:\n%s", players)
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
	s.must("gm phase Lurker")
	s.Suggest()
	s.wantHint("over to the GM", true)
}
