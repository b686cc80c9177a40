package game_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"knockback/maps"
)

func TestTheDefenderAbortsDuringThePreview(t *testing.T) {
	s := sit(t)
	s.choose("with=Blast")
	s.point("F8")
	before := s.Plan().Preview.Forecast.Hit
	s.Defend()
	s.wantActing(ace, "Crag")
	s.choose("dodge")
	s.wantLast("abort Crag dodge")
	s.wantActing(ace, ace)
	if after := s.Plan().Preview.Forecast.Hit; after >= before {
		t.Errorf("the chance to hit went from %v to %v", before, after)
	}
	if s.Defend(); s.Notice() == "" {
		t.Error("a second abort was not explained")
	}
}

func TestAnAreaAttackGoesWhereItWasAimed(t *testing.T) {
	s := sit(t)
	s.choose("with=Bomb")
	s.point("F8")
	s.Defend()
	s.choose("dive")
	s.click("H8")
	s.wantLast("abort Crag dive H8")
	s.Click()
	s.wantLast(`attack "Ace High" F8`, "with=Bomb")
}

func TestAnAreaStaysWhileSomeoneDivesFromIt(t *testing.T) {
	s := sit(t)
	s.choose("with=Bomb")
	s.point("F8")
	area := s.Plan().Preview.Forecast.Area
	if s.Threat() != nil {
		t.Fatal("there is a threat before anyone defends")
	}
	s.Defend()
	s.point("H8")
	if threat := s.Threat(); threat == nil || !slices.Equal(threat.Area, area) {
		t.Fatalf("the threat is %+v", threat)
	}
	if s.Cancel(); s.Threat() != nil {
		t.Error("the threat outlasts the attack")
	}
}

func TestTheTargetMayAbortUntilTheFirstDieIsRolled(t *testing.T) {
	s := blastWithRealDice(t)
	before := s.Throw().Asking.Prompt
	s.Defend()
	s.wantActing(ace, "Crag")
	s.choose("dodge")
	s.wantLast("abort Crag dodge")
	s.click("A1")
	s.wantAsked("hit", "Ace High needs")
	if throw := s.Throw(); throw.Asking.Prompt == before || throw.Defender != "" {
		t.Errorf("after the dodge %s, and %q may defend", throw.Asking.Prompt, throw.Defender)
	}

	s = blastWithRealDice(t)
	s.roll("3")
	s.Defend()
	s.wantAsked("damage", "")
}

func TestATargetWhoHoldsMayCutInBeforeTheDice(t *testing.T) {
	s := sit(t)
	s.SetRealDice([]string{"heroes"})
	if !s.Do(`hold "Ace High"`) || s.Do(`attack Bolt "Ace High" runup=auto`) || s.Throw() == nil {
		t.Fatal(s.Notice())
	}
	s.Defend()
	s.wantActing(ace, ace)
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

// beforeABotAborts plays on until a person's attack would be answered by a bot's abort.
func beforeABotAborts(t *testing.T) (s seat, attack string) {
	for _, builtIn := range maps.BuiltIns() {
		s = sitAt(t, builtIn.Name)
		s.handToBots("villains")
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

func TestABotAbortsBeforeAPersonsAttackLands(t *testing.T) {
	s, attack := beforeABotAborts(t)
	guard, _ := s.Game().Battle().React(attack)
	attacker := s.Actor()
	s.Suggest()
	s.TakeAdvice()
	if abort, last := s.Entry(s.Entries()-2), s.Entry(s.Entries()-1); abort.Reason != guard.Reason || last.Who != attacker {
		t.Errorf("%q, then %q", abort.Command, last.Command)
	}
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
