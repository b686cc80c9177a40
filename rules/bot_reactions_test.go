package rules

import (
	"fmt"
	"strings"
	"testing"

	"knockback/rules/command"
	"knockback/rules/scenario"
)

func againstABot(t *testing.T, rules string, attacker scenario.Node, bot string) *Battle {
	t.Helper()
	return played(t, stage(rules, "columns=12 rows=12", attacker, keys("name=Bot side=blue player=bot %s", bot)))
}

func TestABotAbortsOnlyWhenAHitWouldBeTheEnd(t *testing.T) {
	for stun, want := range map[int]bool{10: true, 200: false} {
		b := againstABot(t, "hero5", keys("name=Ace at=C3 dex=20 str=50"), fmt.Sprint("at=C4 dex=18 con=90 stun=", stun))
		if advice, aborts := b.React("attack Ace Bot"); aborts != want {
			t.Errorf("at %d STUN: %v, %+v", stun, aborts, advice)
		}
	}
}

func TestABotDivesOutOfAnAreaWhichDoesNotFollowIt(t *testing.T) {
	bomber := keys("name=Ace at=F2 dex=30").With("attack", keys("name=Bomb dice=12 ranged=yes radius=1"))
	b := againstABot(t, "hero5", bomber, "at=F7 dex=25 stun=15")
	attack, _ := b.Parse("attack Ace Bot with=Bomb hit=3")
	abort, declared, aborts := b.Answer(attack)
	if !aborts || !strings.HasPrefix(abort.String(), "abort Bot dive") {
		t.Fatalf("it answers %q", abort)
	}
	abort.Reason = ""
	after := do(t, b, abort.String()+" roll=3", declared.String())
	if bot, _ := after.Table().Character("Bot"); bot.Out() {
		t.Errorf("%q, and then %q catches it", abort, declared)
	}
	if advice, aborts := b.React(attack.String()); aborts {
		t.Errorf("against a line that would follow it: %q", advice.Command)
	}
}

func TestABotWithNoENDRollsWithAPunch(t *testing.T) {
	b := againstABot(t, "hero6", keys("name=Ace at=C3 dex=30 str=50 ocv=9"), "at=C4 ocv=14 dcv=0 stun=10 end=0")
	if advice, _ := b.React("attack Ace Bot"); advice.Command != "abort Bot roll" {
		t.Errorf("it answers %q", advice.Command)
	}
}

func TestABotStepsOutFromUnderAHaymaker(t *testing.T) {
	b := againstABot(t, "hero5", keys("name=Ace at=C3 dex=30 str=50 stun=90 pd=20"), "at=C4 str=30 knockback_resistance=9")
	if advice, _ := do(t, b, "attack Ace Bot maneuver=haymaker").Suggest("Bot"); !strings.HasPrefix(advice.Command, "move") {
		t.Errorf("it gives %q", advice.Command)
	}
}

func TestABotThatHoldsStrikesWhoeverWalksUp(t *testing.T) {
	b := played(t, keys("rules=hero5").With("map", keys("columns=9 rows=12")).With("character", scenario.NewList(
		keys("name=Bot player=bot at=C2 dex=20 str=40"), keys("name=Foe side=blue at=C9 running=12"))))
	b = do(t, b, "hold Bot")
	if early, cuts := b.CutIn(); cuts {
		t.Errorf("before anyone has moved: %s", early)
	}
	if strike, _ := do(t, b, "move Foe C3").CutIn(); strike.Verb != command.Attack {
		t.Errorf("it gives %q", strike)
	}
}
