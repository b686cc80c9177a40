package rules

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"knockback/rules/scenario"
)

func ordering(table scenario.Node, orders ...string) scenario.Node {
	return table.With("do", wordList(orders...))
}

func heist() scenario.Node {
	file := keys("rules=hero5").With("map", keys("grid=inch columns=12 rows=12"))
	file = added(file, "character", keys("name=Ace at=A1 dex=30"), keys("name=Boss side=crooks at=C3 str=30"),
		keys("name=Thug side=crooks at=D3"), keys("name=Goon side=crooks at=E3"),
		keys("name=Cook side=bystanders at=F3"))
	file = added(file, "goal", keys("side=heroes kind=rescue who=Cook cells=L12"),
		keys("side=heroes kind=defeat").With("who", wordList("Boss", "Thug")))
	file = added(file, "timer", ordering(keys("name=Alarm turn=9"),
		"gm set Cook stun=-21", "gm player bot Thug Cook", "gm add Spare H8 like=Thug",
		"gm add Heir H9 like=Boss", "gm hide Heir"))
	return added(file, "trigger", keys("when=down:Cook say=Oh"))
}

func TestWhoeverIsRemovedLeavesTheStory(t *testing.T) {
	for who, orders := range map[string]string{
		"Cook": "gm player bot Thug; gm add Spare H8 like=Thug; gm add Heir H9 like=Boss; gm hide Heir",
		"Thug": "gm set Cook stun=-21; gm player bot Cook; gm add Spare H8 like=Goon; " +
			"gm add Heir H9 like=Boss; gm hide Heir",
		"Boss": "gm set Cook stun=-21; gm player bot Thug Cook; gm add Spare H8 like=Thug",
	} {
		b := played(t, heist(), "gm remove "+who)
		for _, b := range []*Battle{b, played(t, b.Scenario(b.table.Board.Grid))} {
			if got := strings.Join(b.table.Timers[0].Do, "; "); got != orders {
				t.Errorf("without %s, the timer does %s", who, got)
			}
			if goals := fmt.Sprint(b.Table().Goals); strings.Contains(goals, who) {
				t.Errorf("without %s, the goals are %s", who, goals)
			}
		}
	}
	b := played(t, heist(), "gm remove Cook", "gm remove Thug", "gm set Boss stun=-30")
	if b.Table().Winner != "heroes" {
		t.Errorf("with the goals %q, the winner is %q", b.Table().Goals, b.Table().Winner)
	}
	// A side with nobody left has no goals in a scenario.
	b = played(t, heist(), "gm remove Ace")
	if goals := played(t, b.Scenario(b.table.Board.Grid)).Table().Goals; len(goals) > 0 {
		t.Errorf("the goals are %q", goals)
	}
}

func TestWhoeverIsDueBackStaysInTheStory(t *testing.T) {
	b := played(t, added(heist(), "timer", ordering(keys("turn=2"), "gm add Cook A9")), "gm remove Cook")
	if goals := b.Table().Goals; len(goals) != 2 {
		t.Errorf("the goals are %q", goals)
	}
}

func TestANewNameIsCarriedIntoTheStory(t *testing.T) {
	b := played(t, heist(), "gm timer Alarm cancel")
	sheet, _ := b.Sheet("Cook")
	step, err := b.Rewrite("Cook", sheet.With("name", scenario.NewWord("Head Chef")))
	if err != nil || !step.Battle.table.Timers[0].Done {
		t.Fatalf("the timer is back, or: %v", err)
	}
	for _, b := range []*Battle{step.Battle, played(t, step.Battle.Scenario(b.table.Board.Grid))} {
		story := b.table.Progress
		if story.Goals[0].Who[0] != "Head Chef" || story.Triggers[0].Name != "Head Chef" ||
			story.Timers[0].Do[1] != `gm player bot Thug "Head Chef"` {
			t.Errorf("got %+v", story)
		}
	}
}

func TestASpentTriggerStaysSpentWhenItsWallIsRenamed(t *testing.T) {
	b := duel(t)
	g := b.table.Board.Grid
	file := b.Scenario(g).With("wall", keys("name=Hull").With("between", wordList("C1/C2", "C3/C4"))).
		With("trigger", keys("when=broken:Hull say=Crack"))
	broken := stepOf(t, played(t, file), "gm wall break C1/C2")
	if told := wordsOf(broken.Events); !strings.Contains(told, "Crack") {
		t.Fatalf("the first break tells:\n%s", told)
	}
	file = changed(changed(broken.Battle.Scenario(g), "wall", keys("name=Skin")), "trigger", keys("when=broken:Skin"))
	renamed, err := broken.Battle.Revise(file)
	if err != nil {
		t.Fatal(err)
	}
	again := stepOf(t, renamed.Battle, "gm wall break C3/C4")
	if told := slices.Concat(renamed.Events, again.Events); len(told) != 2 || strings.Contains(wordsOf(told), "Crack") {
		t.Errorf("want only the edit and the break in the log, which has %+v", told)
	}
}
