package game_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"knockback/rules"
	"knockback/rules/event"
)

// ring is a FASERIP bout in which Fist, who acts first, stands between two villains.
const ring = `
format = 1
rules = "faserip"
map = {grid = "hex", columns = 12, rows = 14}
character = [
  {name = "Fist", at = "F6", fighting = "Amazing", strength = "Amazing", endurance = "Good"},
  {name = "Lug", side = "villains", at = "F7", fighting = "Amazing", strength = "Amazing", endurance = "Good"},
  {name = "Mug", side = "villains", at = "F5", fighting = "Amazing", strength = "Amazing", endurance = "Good"},
]
`

func sitIn(t *testing.T, scenario string) seat {
	t.Helper()
	path := filepath.Join(t.TempDir(), "scene.toml")
	if err := os.WriteFile(path, []byte(scenario), 0o600); err != nil {
		t.Fatal(err)
	}
	return sitAt(t, path)
}

func sentences(events []event.Event) string {
	var text strings.Builder
	for _, e := range events {
		text.WriteString(e.Text + "\n")
	}
	return text.String()
}

// wantNews checks what the last roll brought, and that nothing is told of the one being asked for.
func (s seat) wantNews(news, untold string) {
	s.t.Helper()
	throw := s.Throw()
	if !strings.Contains(sentences(throw.Told[throw.News:]), news) || strings.Contains(sentences(throw.Told), untold) {
		s.t.Fatalf("want news of %q and nothing of %q; from %d in:\n%s", news, untold, throw.News, sentences(throw.Told))
	}
}

func (s seat) latest() string { return sentences(s.Entry(s.Entries() - 1).Events) }

func (s seat) fell() (rolls []string) {
	for _, roll := range s.LatestRolls() {
		rolls = append(rolls, roll.Name+"="+roll.Value)
	}
	return rolls
}

func (s seat) change(index int, to string) {
	s.t.Helper()
	s.ChangeRoll(index)
	s.TypeRoll(to)
	if s.FinishThrow(); s.Throw() != nil {
		s.t.Fatalf("the throw is still %+v", s.Throw())
	}
}

func TestEachResultIsAnnouncedBeforeTheNextRoll(t *testing.T) {
	s := blastWithRealDice(t)
	s.wantNews("", "rolls")
	s.roll("11")
	s.wantNews("rolls 11. Hit.", "STUN")
	s.roll("40/11")
	s.wantAsked("knockback", "")
	s.wantNews("10 STUN", "knocked")
	s.roll("10")
	s.wantNews("knocked back 1″", "Miss")
	s.BackToRoll(1)
	s.wantNews("", "STUN")
	s.BackToRoll(0)
	s.roll("18")
	s.wantNews("Miss.", "Hit.")
}

func TestFASERIPTellsTheBlowBeforeTheCheckAgainstIt(t *testing.T) {
	s := sitIn(t, ring)
	s.must("initiative heroes=9 villains=2")
	s.SetRealDice([]string{"heroes", "villains"})
	s.Do("attack Fist Lug")
	s.roll("70")
	s.wantAsked("check", "Lug")
	s.wantNews("Slam", "Lug rolls")
	s.wantNews("50", "Lug rolls")
	s.roll("100")
	s.wantNews("Lug rolls 100", "Miss")
}

func TestARollLeftBlankShowsHowItFell(t *testing.T) {
	s := blastWithRealDice(t)
	s.roll("")
	if fell := s.Throw().Made[0].Fell; fell == "" || !strings.Contains(sentences(s.Throw().Told), "rolls "+fell+".") {
		t.Errorf("it fell %q:\n%s", fell, sentences(s.Throw().Told))
	}
}

func TestTheTableViewAnnouncesWhatItsLogWillSayAndNoMore(t *testing.T) {
	s := sit(t)
	s.must("gm place Bolt F7", "gm hide Bolt")
	s.SetRealDice([]string{"heroes", "villains"})
	s.SetTableView(true)
	s.choose("with=Bomb")
	s.click("F8")
	var told []string
	for _, roll := range []string{"3", "24/8", "2", "", "", ""} {
		s.roll(roll)
		told = append(told, strings.Split(sentences(s.Throw().Told), "\n")...)
	}
	s.FinishThrow()
	log, all := s.wholeLog(), strings.Join(told, "\n")
	for _, sentence := range told {
		if !strings.Contains(log, sentence) {
			t.Errorf("%q was announced, and is not in the log:\n%s", sentence, log)
		}
	}
	if !strings.Contains(all, "Crag is struck") || strings.Contains(all, "Bolt") {
		t.Errorf("the players were told:\n%s", all)
	}
	if slices.ContainsFunc(s.LatestRolls(), func(roll rules.Rolled) bool { return strings.Contains(roll.Prompt, "Bolt") }) {
		t.Errorf("a roll against someone hidden is on offer: %+v", s.LatestRolls())
	}
}

func TestTheTableViewOffersOnlyTheRollsThatItsLogShows(t *testing.T) {
	s := sit(t)
	s.must("gm place Crag F3", `end "Ace High"`, "end Bolt", `attack Crag "Ace High" hit=3`)
	whole := s.fell()
	s.SetTableView(true)
	if len(whole) < 3 || !slices.Equal(s.fell(), []string{"hit=3"}) {
		t.Fatalf("the GM has %v, and the players %v", whole, s.fell())
	}
	if prompt := s.LatestRolls()[0].Prompt; strings.Contains(prompt, "needs") {
		t.Errorf("the players are asked %q", prompt)
	}
	s.change(0, "4")
	if s.SetTableView(false); s.fell()[0] != "hit=4" || !slices.Equal(s.fell()[1:], whole[1:]) {
		t.Errorf("%v became %v", whole, s.fell())
	}
}

func TestAMissIsChangedToAHitAndBack(t *testing.T) {
	s := sit(t)
	s.must(`attack "Ace High" Crag with=Blast hit=18`)
	s.Played()
	s.change(0, "9")
	if _, played := s.Played(); !played || s.Entries() != 2 || !strings.Contains(s.latest(), "rolls 9. Hit.") {
		t.Fatalf("played %t, %d entries:\n%s", played, s.Entries(), s.latest())
	}
	s.change(0, "10")
	for _, step := range [][2]string{{"undo", "9"}, {"undo", "18"}, {"redo", "9"}, {"redo", "10"}, {"undo", "9"}} {
		if s.must(step[0]); s.Entries() != 2 || s.fell()[0] != "hit="+step[1] {
			t.Fatalf("after %s there are %d entries, and the rolls are %v", step[0], s.Entries(), s.fell())
		}
	}
	if s.must("undo", "undo"); s.Entries() != 1 || len(s.fell()) > 0 {
		t.Errorf("%d entries, with rolls %v", s.Entries(), s.fell())
	}
}

func TestAChangedRollIsActedOutFromWhereItBegan(t *testing.T) {
	s := sit(t)
	s.must(`attack "Ace High" Crag with=Blast hit=9 damage=48/16 knockback=12`)
	s.change(0, "10")
	before, _ := s.Retaken().Character("Crag")
	if after, _ := s.Table().Character("Crag"); before.At.String() != "F8" || after.At == before.At {
		t.Errorf("Crag goes from %v to %v", before.At, after.At)
	}
	if s.must("end Bolt"); s.Retaken() != nil {
		t.Error("the next command begins from there too")
	}
}

func TestSeededRollsStayAsTheyFellWhenOneIsChanged(t *testing.T) {
	s := sit(t)
	s.must(`attack "Ace High" Crag with=Blast`)
	was := s.LatestRolls()
	s.change(2, "12")
	now := s.LatestRolls()
	if !slices.Equal(now[0].Faces, was[0].Faces) || !slices.Equal(now[1].Faces, was[1].Faces) || now[2].Value != "12" {
		t.Errorf("%+v became %+v", was, now)
	}
	s.wantLast("with=Blast", "knockback=12")
}

func TestARollKeepsItsVictimWhenAnEarlierMissBecomesAHit(t *testing.T) {
	for _, typed := range []string{"", " check=77"} {
		s := sitIn(t, ring)
		s.must("initiative heroes=9 villains=2", "attack Fist Lug also=Mug roll=100 hit=1 hit=70"+typed)
		check := func() string {
			i := slices.IndexFunc(s.LatestRolls(), func(r rules.Rolled) bool { return r.Name == "check" && r.Who == "Mug" })
			return s.LatestRolls()[i].Value
		}
		was := check()
		if s.change(1, "70"); check() != was || !strings.Contains(s.latest(), "Lug rolls") {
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

func TestTheStoryOfAWinningBlowEndsWhereTheLogDoes(t *testing.T) {
	s := sitIn(t, `
rules = "hero5"
map = {columns = 9, rows = 9}
character = [{name = "Ann", at = "A1", dex = 20, str = 40}, {name = "Bob", at = "A2", side = "villains", stun = 30, pd = 10, rec = 10}]
`)
	s.SetRealDice([]string{"heroes"})
	s.Do("attack Ann Bob knockback=12")
	s.roll("3")
	s.roll("40/10")
	told := sentences(s.Throw().Told)
	if s.FinishThrow(); !strings.HasSuffix(told, "Victory for heroes.\n") || !strings.HasSuffix(s.latest(), "Victory for heroes.\n") {
		t.Errorf("the strip says:\n%sand the log:\n%s", told, s.latest())
	}
}
