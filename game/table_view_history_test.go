package game_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"knockback/game/editor"
	"knockback/game/internal/testbed"
)

// afterAHiddenPhase has Ace end a phase in the table view, and that of someone hidden go by after it.
func afterAHiddenPhase(t *testing.T) seat {
	t.Helper()
	s := sit(t)
	s.give("gm hide Bolt")
	s.SetTableView(true)
	s.give(`end "Ace High"`)
	s.wantCommands(3)
	return s
}

func TestUndoAndRedoStepOverThePhasesOfTheHidden(t *testing.T) {
	s := afterAHiddenPhase(t)
	s.give("undo")
	s.wantActing(ace, ace)
	s.give("redo")
	s.wantActing("Crag", "Crag")
}

func TestGoingIntoTheTableViewSparesWhatWasUndone(t *testing.T) {
	s := sit(t)
	s.give("gm hide Bolt", `end "Ace High"`, "move Bolt B3", "undo")
	if s.SetTableView(true); !s.Game().CanRedo() {
		t.Errorf("the move cannot be redone after:\n%s", s.Game().Log(false))
	}
}

func TestThePlayersTimelineHasNoNotchForTheHidden(t *testing.T) {
	s := sit(t)
	s.give("gm add Lurker L14 side=villains hidden=yes", `move "Ace High" F3`, "gm place Lurker L13", `end "Ace High"`, "undo")
	for tableView, want := range map[bool]string{false: "3 of 5", true: "1 of 3"} {
		s.SetTableView(tableView)
		if notches, now := s.Notches(); fmt.Sprint(now, " of ", len(notches)) != want {
			t.Errorf("in the table view: %v; play is at %d of %+v", tableView, now, notches)
		}
	}
}

func TestAnAbandonedLineTellsNothingOfTheHidden(t *testing.T) {
	s := sit(t)
	s.give("gm add Lurker L14 side=villains", "gm place Lurker L13", "undo", "gm hide Lurker")
	first := s.Game().Abandoned()[0].First
	if told := sentences(s.HeardOf(first)); !strings.Contains(told, "Lurker") {
		t.Errorf("the GM is told %q", told)
	}
	s.SetTableView(true)
	s.wantNowhere(sentences(s.HeardOf(first)), "Lurker", "L13")
}

func TestAnEarlierKnockbackIsReplayedWithoutThoseWhoHaveSinceHidden(t *testing.T) {
	s := sit(t)
	s.give("gm knockback Crag 4 toward=S", "gm hide Bolt")
	s.SetTableView(true)
	beats := s.Beats(1)
	if len(beats) == 0 {
		t.Fatalf("there are no beats in:\n%s", s.wholeLog())
	}
	for _, beat := range beats {
		s.wantNowhere(fmt.Sprint(beat.Before.Characters, beat.After.Characters), "Bolt")
	}
}

func TestTheConsoleKeepsTheGMsLinesFromTheTableView(t *testing.T) {
	s := sit(t)
	s.Type("gm add Lurker L14 hidden=yes")
	s.SetTableView(true)
	s.Type("end")
	if !slices.Equal(s.Typed(), []string{"end"}) {
		t.Errorf("the players may call up %q", s.Typed())
	}
	if s.SetTableView(false); !slices.Equal(s.Typed(), []string{"gm add Lurker L14 hidden=yes"}) {
		t.Errorf("the GM may call up %q", s.Typed())
	}
}

func TestARollIsNotChangedOverWhatTheGMHasDoneUnseen(t *testing.T) {
	s := withLurker(t, "Lurker", "L14")
	if s.give(`attack "Ace High" Crag with=Blast hit=18`); len(s.LatestRolls()) == 0 {
		t.Fatal("the miss cannot be changed")
	}
	if s.give("gm place Lurker L13"); len(s.LatestRolls()) > 0 {
		t.Errorf("changing one of %v would take the lurker back", s.fell())
	}
}

func TestSomeoneHiddenIsLeftOutOfEarlierEntriesToo(t *testing.T) {
	s := sit(t)
	s.give("gm add Lurker A1 side=villains", "gm hide Lurker")
	s.SetTableView(true)
	if log := s.wholeLog(); strings.Contains(log, "Lurker") {
		t.Errorf("the log gives them away:\n%s", log)
	}
}

func TestThePlayersLogBeginsAtTheGamesOpening(t *testing.T) {
	s := withLurker(t, "Lurker", "L14")
	testbed.Must(t, editor.New(s.Game()).Afresh())
	s.Refresh()
	opening := s.Game().Opening()
	if opening == 0 || s.Entries() != opening+1 || s.Entry(opening).Events[0].Text != "The battle begins." {
		t.Errorf("it opens at %d, and the log is:\n%s", opening, s.wholeLog())
	}
}
