package game_test

import (
	"slices"
	"strings"
	"testing"

	"knockback/rules"
)

func (s seat) fell() (rolls []string) {
	for _, roll := range s.LatestRolls() {
		rolls = append(rolls, roll.Name+"="+roll.Value)
	}
	return rolls
}

func (s seat) changeRoll(index int, to string) {
	s.t.Helper()
	s.ChangeRoll(index)
	s.TypeRoll(to)
	if s.FinishThrow(); s.Throw() != nil {
		s.t.Fatalf("the throw is still %+v", s.Throw())
	}
}

func TestTheTableViewOffersOnlyTheRollsThatItsLogShows(t *testing.T) {
	s := sit(t)
	s.give("gm place Crag F3", `end "Ace High"`, "end Bolt", `attack Crag "Ace High" hit=3`)
	whole := s.fell()
	s.SetTableView(true)
	if len(whole) < 3 || !slices.Equal(s.fell(), []string{"hit=3"}) {
		t.Fatalf("the GM has %v, and the players %v", whole, s.fell())
	}
	if prompt := s.LatestRolls()[0].Prompt; strings.Contains(prompt, "needs") {
		t.Errorf("the players are asked %q", prompt)
	}
	s.changeRoll(0, "4")
	if s.SetTableView(false); s.fell()[0] != "hit=4" || !slices.Equal(s.fell()[1:], whole[1:]) {
		t.Errorf("%v became %v", whole, s.fell())
	}
}

func TestAMissIsChangedToAHitAndBack(t *testing.T) {
	s := sit(t)
	s.give(`attack "Ace High" Crag with=Blast hit=18`)
	s.Played()
	s.changeRoll(0, "9")
	if _, played := s.Played(); !played || s.Entries() != 2 || !strings.Contains(s.latest(), "rolls 9. Hit.") {
		t.Fatalf("played %t, %d entries:\n%s", played, s.Entries(), s.latest())
	}
	s.changeRoll(0, "10")
	for _, step := range [][2]string{{"undo", "9"}, {"undo", "18"}, {"redo", "9"}, {"redo", "10"}, {"undo", "9"}} {
		if s.give(step[0]); s.Entries() != 2 || s.fell()[0] != "hit="+step[1] {
			t.Fatalf("after %s there are %d entries, and the rolls are %v", step[0], s.Entries(), s.fell())
		}
	}
	if s.give("undo", "undo"); s.Entries() != 1 || len(s.fell()) > 0 {
		t.Errorf("%d entries, with rolls %v", s.Entries(), s.fell())
	}
}

func TestAChangedRollIsActedOutFromWhereItBegan(t *testing.T) {
	s := sit(t)
	s.give(`attack "Ace High" Crag with=Blast hit=9 damage=48/16 knockback=12`)
	s.changeRoll(0, "10")
	before, _ := s.Retaken().Character("Crag")
	if after, _ := s.Table().Character("Crag"); before.At.String() != "F8" || after.At == before.At {
		t.Errorf("Crag goes from %v to %v", before.At, after.At)
	}
	if s.give("end Bolt"); s.Retaken() != nil {
		t.Error("the next command begins from there too")
	}
}

func TestSeededRollsStayAsTheyFellWhenOneIsChanged(t *testing.T) {
	s := sit(t)
	s.give(`attack "Ace High" Crag with=Blast`)
	was := s.LatestRolls()
	s.changeRoll(2, "12")
	now := s.LatestRolls()
	if !slices.Equal(now[0].Faces, was[0].Faces) || !slices.Equal(now[1].Faces, was[1].Faces) || now[2].Value != "12" {
		t.Errorf("%+v became %+v", was, now)
	}
	s.wantLast("with=Blast", "knockback=12")
}

func TestARollKeepsItsVictimWhenAnEarlierMissBecomesAHit(t *testing.T) {
	for _, typed := range []string{"", " check=77"} {
		s := sitIn(t, ring)
		s.give("initiative heroes=9 villains=2", "attack Fist Lug also=Mug roll=100 hit=1 hit=70"+typed)
		check := func() string {
			i := slices.IndexFunc(s.LatestRolls(), func(r rules.Rolled) bool { return r.Name == "check" && r.Who == "Mug" })
			return s.LatestRolls()[i].Value
		}
		was := check()
		if s.changeRoll(1, "70"); check() != was || !strings.Contains(s.latest(), "Lug rolls") {
			t.Errorf("Mug's %s became %s:\n%s", was, check(), s.latest())
		}
	}
}

func TestAChangedRollAsksForTheRealDiceThatItLeadsTo(t *testing.T) {
	s := blastWithRealDice(t)
	s.TypeRoll("18")
	s.FinishThrow()
	s.ChangeRoll(0)
	s.wantAsked("hit", "needs")
	if plan, carded := s.Forecast(); carded || s.Throw().Title == "" {
		t.Errorf("under the title %q is the forecast %+v", s.Throw().Title, plan.Preview)
	}
	s.roll("25")
	if s.Throw().Fault == "" {
		t.Fatal("25 was taken")
	}
	s.roll("9")
	s.wantAsked("damage", "8d6")
	if s.Cancel(); !strings.Contains(s.latest(), "Miss") {
		t.Fatalf("calling it off left:\n%s", s.latest())
	}
	s.ChangeRoll(0)
	s.roll("9", "30/9", "12")
	s.FinishThrow()
	s.wantLast("hit=9 damage=30/9 knockback=12")
	s.ChangeRoll(1)
	if s.roll("31/9"); s.Throw().Asking != nil {
		t.Errorf("%s is asked for a second time", s.Throw().Asking.Name)
	}
	s.FinishThrow()
	s.wantLast("hit=9 damage=31/9 knockback=12")
}
