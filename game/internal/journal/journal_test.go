package journal

import (
	"testing"

	"knockback/game/internal/testbed"
	"knockback/rules"
	"knockback/rules/view"
)

type history []rules.Step

func (h *history) Entries() int                     { return len(*h) }
func (h *history) Entry(index int) rules.Step       { return (*h)[index] }
func (h *history) TableAfter(index int) *view.Table { return (*h)[index].Battle.Table() }

func TestAnEntryPartsACommandFromItsReasonAndFoldsWhenUndone(t *testing.T) {
	steps := history(testbed.Steps(t, "move Ace F4 # bot: Ace closes in.", "gm place Ace A1 # a note"))
	j := New(&steps)
	if e := j.Entry(1); e.Command != "move Ace F4" || e.Reason != "Ace closes in." {
		t.Errorf("%q, because %q", e.Command, e.Reason)
	}
	j.Toggle(2)
	if e := j.Entry(2); e.Command != "gm place Ace A1 # a note" || e.Who != "GM" || !e.Open {
		t.Errorf("the entry is %+v", e)
	}
	steps = steps[:2]
	j.Follow()
	steps = steps[:3]
	if j.Entry(2).Open {
		t.Error("it is still open")
	}
}

func TestBeatsLeadFromOneTableToTheNext(t *testing.T) {
	steps := history(testbed.Steps(t, "gm knockback Crag 4 toward=S"))
	beats := New(&steps).Beats(1)
	if len(beats) < 2 {
		t.Fatalf("the beats are %+v", beats)
	}
	if beats[0].Before.Map.Sections[0].Broken || !beats[len(beats)-1].After.Map.Sections[0].Broken {
		t.Error("the fence does not break between the first beat and the last")
	}
}
