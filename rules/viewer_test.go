package rules

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"knockback/rules/event"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

func TestAnEventThatNobodyMarkedIsWithheld(t *testing.T) {
	b := duel(t)
	step := Step{Who: "Ann", Battle: b, Events: []event.Event{{Type: "new", Who: "Ann", Text: "Ann has 3 left.", Public: &event.Public{}}}}
	if history := Players().Hears([]Step{{Battle: b}, step}); len(history) != 1 || len(history[0].Events) > 0 {
		t.Errorf("the players hear %+v", history)
	}
}

func TestTheOldEventsOfASaveAreStillScreened(t *testing.T) {
	hidden := do(t, duel(t), "gm add Bla C3 side=villains hidden=yes")
	old := Step{Who: "Ann", Battle: hidden, Events: []event.Event{
		{Type: event.Attack, Who: "Ann", Text: "Ann attacks Bob with Blast: needs 12, rolls 9. Hit.", Fields: []byte(`{"target":"Bob"}`)},
		{Type: event.Damage, Who: "Bob", Text: "Bob takes 14 STUN.", Sums: []event.Sum{{Label: "STUN"}}},
		{Type: event.Area, Who: "Ann", Text: "Blast covers 2″ around B2, and catches Bla."},
	}}
	want := []event.Event{
		{Type: event.Attack, Who: "Ann", Text: "Ann attacks Bob with Blast: rolls 9. Hit."},
		{Type: event.Damage, Who: "Bob", Text: "Bob is struck.", Cues: []event.Cue{{Motion: event.Hurt, Who: "Bob", Label: "Struck"}}},
	}
	if diff := cmp.Diff(want, Players("villains").Hears([]Step{old})[0].Events); diff != "" {
		t.Error(diff)
	}
}

func TestThePlayersAreAskedForNoDiceThatConcernTheHidden(t *testing.T) {
	b := do(t, duel(t), "gm add Shade F6 side=villains hidden=yes", "gm place Bob I9")
	sheet, _ := b.Sheet("Ann")
	armed, err := b.Rewrite("Ann", sheet.With("attack", keys("name=Bomb dice=8 ranged=yes radius=1")))
	if err != nil {
		t.Fatal(err)
	}
	blast, _ := b.Parse("attack Ann F6 with=Bomb hit=3")
	if _, err := armed.Battle.Give(blast, "heroes"); err == nil {
		t.Error("the GM is not asked for the damage")
	}
	if _, err := Players("villains").Give(armed.Battle, blast, "heroes"); err != nil {
		t.Errorf("the players are asked: %v", err)
	}
	if seen := armed.Battle.SeenBy(Players("villains")).Try(blast); !slices.Contains(seen.Notes, "Catches nobody") || seen.Code != view.Code("") {
		t.Errorf("the preview is %+v", seen)
	}
}

func TestOnlyTheGMIsWarnedThatAMoveSetsOffATrigger(t *testing.T) {
	for rules, start := range map[string]string{"hero5": "gm phase Ann", "faserip": "initiative heroes=9"} {
		b := played(t, keys("rules=%s", rules).With("map", keys("columns=9 rows=9")).
			With("character", keys("name=Ann at=A1")).With("trigger", keys("when=enter:A2 say=Click")), start)
		warned := func(b *Battle, move string) bool {
			return slices.Contains(b.Preview(move).Notes, "Sets off a trigger: Click")
		}
		if !warned(b, "move Ann A3") || warned(b, "move Ann C1") || warned(b.SeenBy(Players()), "move Ann A3") {
			t.Errorf("%s: the GM's notes are %q", rules, b.Preview("move Ann A3").Notes)
		}
	}
}

func TestASearchRevealsOnlyThoseInSightAndOnlyOnAGoodRoll(t *testing.T) {
	for rules, rolls := range map[string][2]string{"hero5": {"18", "3"}, "faserip": {"1", "100"}} {
		b := played(t, keys("rules=%s", rules).With("map", keys("columns=9 rows=9")).With("wall", keys("cells=A7:I7")).
			With("character", scenario.NewList(keys("name=Ace at=C2"), keys("name=Near side=blue at=C5 hidden=yes"), keys("name=Walled side=blue at=C9 hidden=yes"))))
		for good, roll := range rolls {
			after := do(t, b, "gm phase Ace", "search Ace roll="+roll).table
			if after.Named("Near").Hidden == (good == 1) || !after.Named("Walled").Hidden {
				t.Errorf("%s, on %s: Near is hidden %v, and Walled %v", rules, roll, after.Named("Near").Hidden, after.Named("Walled").Hidden)
			}
		}
	}
}
