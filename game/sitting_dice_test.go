package game_test

import (
	"strings"
	"testing"
)

func blastWithRealDice(t *testing.T) seat {
	t.Helper()
	s := sit(t)
	s.SetRealDice([]string{"Heroes", "villains", "a side from another battle"})
	s.choose("with=Blast")
	s.click("F8")
	s.wantAsked("hit", "Ace High needs")
	return s
}

func TestRealDiceAreAskedForInTurn(t *testing.T) {
	s := blastWithRealDice(t)
	s.roll("11")
	s.wantAsked("damage", "8d6")
	s.roll("30/9")
	s.wantAsked("knockback", "")
	if s.Entries() != 1 {
		t.Fatal("the attack was made before its dice were in")
	}
	s.TypeRoll("5")
	s.FinishThrow()
	s.wantLast("with=Blast hit=11 damage=30/9 knockback=5")
}

func TestBlankAndOwedRollsRollThemselves(t *testing.T) {
	s := blastWithRealDice(t)
	s.roll("3", "")
	s.FinishThrow()
	s.wantLast("hit=3 damage=auto knockback=auto")
}

func TestFacesMayBeTypedWithSpaces(t *testing.T) {
	s := blastWithRealDice(t)
	s.roll("3", " 1 2, 3 4 5 6 6 6 ")
	s.FinishThrow()
	s.wantLast("damage=1,2,3,4,5,6,6,6 ")
}

func TestABadRollIsExplainedAndTypedOver(t *testing.T) {
	s := blastWithRealDice(t)
	s.TypeRoll("25")
	s.FinishThrow()
	s.wantAsked("hit", "")
	if fault := s.Throw().Fault; !strings.Contains(fault, "3 to 18") || strings.Contains(fault, "hit=") {
		t.Fatalf("the fault is %q", s.Throw().Fault)
	}
	s.roll("12")
	s.EraseRoll() // back to the roll to hit
	s.EraseRoll()
	s.TypeRoll("0")
	s.FinishThrow()
	s.wantLast("hit=10")
}

func TestDiceTypedAfterAMissGoNowhere(t *testing.T) {
	s := blastWithRealDice(t)
	s.roll("18", "30/9", "5")
	if s.Throw() == nil || s.Entries() != 1 {
		t.Fatal("the strip closed before Enter")
	}
	s.FinishThrow()
	if got := s.Entry(1).Command; !strings.HasSuffix(got, "hit=18") {
		t.Errorf("the command is %q", got)
	}
}

func TestCancellingTheDiceChangesNothing(t *testing.T) {
	s := blastWithRealDice(t)
	s.roll("11")
	if s.Cancel(); s.Throw() != nil || s.Entries() != 1 {
		t.Errorf("the throw is %+v, and the log has %d entries", s.Throw(), s.Entries())
	}
}

func TestRollsGoBeforeATypedComment(t *testing.T) {
	s := sit(t)
	s.SetRealDice([]string{"heroes"})
	s.Type(`check "Ace High" dex # a ledge`)
	s.TypeRoll("9")
	s.FinishThrow()
	s.wantLast("dex roll=9")
}

func TestARollGoesToTheSideThatOwesIt(t *testing.T) {
	s := sitAt(t, "stampede")
	s.SetRealDice([]string{"villains"})
	s.EndPhase()
	s.wantAsked("initiative", "villains")
	s.TypeRoll("10")
	s.FinishThrow()
	if sum := s.Entry(1).Events[0].Sums[1]; sum.Label != "Villains" || sum.Terms[0].Value != 10 {
		t.Errorf("the villains' 10 was not theirs: %v", s.Entry(1).Events[0].Sums)
	}
}

func TestARollThatIsGoneBackToIsTypedOver(t *testing.T) {
	for want, mend := range map[string]func(seat){
		"13": func(s seat) { s.TypeRoll("13") },
		"14": func(seat) {},
		"9": func(s seat) {
			s.EraseRoll()
			s.TypeRoll("9")
		},
	} {
		s := blastWithRealDice(t)
		s.roll("14")
		s.BackToRoll(0)
		mend(s)
		if got := s.Throw().Asking.Value; got != want {
			t.Errorf("the roll is %q, want %q", got, want)
		}
	}
}
