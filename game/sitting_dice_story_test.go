package game_test

import (
	"slices"
	"strings"
	"testing"

	"knockback/rules"
)

// wantNews checks what the last roll brought, and that nothing is told of the one being asked for.
func (s seat) wantNews(news, untold string) {
	s.t.Helper()
	throw := s.Throw()
	if !strings.Contains(sentences(throw.Told[throw.News:]), news) || strings.Contains(sentences(throw.Told), untold) {
		s.t.Fatalf("want news of %q and nothing of %q; from %d in:\n%s", news, untold, throw.News, sentences(throw.Told))
	}
}

func (s seat) latest() string { return sentences(s.Entry(s.Entries() - 1).Events) }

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
	s.give("initiative heroes=9 villains=2")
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
	s.give("gm place Bolt F7", "gm hide Bolt")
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
