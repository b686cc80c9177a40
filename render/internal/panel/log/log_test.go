package log

import (
	"image"
	"reflect"
	"testing"

	"knockback/game"
	"knockback/render/internal/panel/paneltest"
	"knockback/render/internal/panel/timeline"
	"knockback/render/internal/ui/uitest"
	"knockback/rules/event"
)

func logOf(s *game.Sitting, w *paneltest.Window, stepThrough func(int)) *Panel {
	track := timeline.New(s, w, timeline.Links{})
	return New(s, w, Links{StepThrough: stepThrough, Timeline: track, Trouble: func() string { return "" }})
}

func TestTheShutLogTellsTheLastThreeThingsAndOpensAtAClick(t *testing.T) {
	s := paneltest.Alley(t)
	paneltest.Do(t, s, "gm place Ram A1", "gm place Ram A2", "gm place Ram A3", "gm place Ram A4")
	u := paneltest.Show(t, logOf(s, &paneltest.Window{}, nil), s, 296, 800)
	u.Sees("A2", "A3", "A4")
	u.SeesNo("A1", "Replay")
	u.ClickAt(image.Pt(150, 790))
	u.Sees("gm place Ram A4", "A1", "Replay")
	u.Click("Close")
	u.SeesNo("A1", "Replay")
}

func TestALongEntryIsToldByItsHitItsDamageAndItsKnockback(t *testing.T) {
	var events []event.Event
	for _, kind := range []string{event.Spent, event.Attack, event.Damage, event.Knockback, event.Damage, event.Landed} {
		events = append(events, event.Event{Type: kind})
	}
	if got := gist(events, 3); !reflect.DeepEqual(got, events[1:4]) {
		t.Errorf("the gist is %v", got)
	}
	lost := event.Event{Type: event.Phase}
	if got := gist(append(events, lost, events[0]), 3); !reflect.DeepEqual(got[2], lost) {
		t.Errorf("with a lost phase, the gist is %v", got)
	}
}

func TestLOpensTheLatestEntryIntoItsWorkingAndPutsItAway(t *testing.T) {
	s := paneltest.Alley(t)
	paneltest.Do(t, s, paneltest.Shot)
	p := logOf(s, &paneltest.Window{}, nil)
	u := paneltest.Show(t, p, s, 296, 800)
	u.SeesNo("OCV")
	p.Keys(uitest.Keys("l"))
	u.Sees("with=Cannon", "OCV")
	u.Click("Less")
	u.SeesNo("OCV")
	if u.Find("Step by step").Y > u.Find("The battle begins.").Y {
		t.Error("the opening comes first")
	}
	p.Keys(uitest.Keys("l"))
	p.Keys(uitest.Keys("l"))
	u.SeesNo("The battle begins.")
}

func TestIReplaysTheLatestKnockbackIfThereIsOne(t *testing.T) {
	s, w, replayed := paneltest.Alley(t), &paneltest.Window{}, 0
	p := logOf(s, w, func(entry int) { replayed = entry })
	p.Keys(uitest.Keys("i"))
	paneltest.Do(t, s, paneltest.Shot, "gm place Ram A1")
	p.Keys(uitest.Keys("i"))
	if replayed != 1 || w.Said != "Nobody has been knocked back yet." {
		t.Errorf("entry %d was replayed, and it said %q", replayed, w.Said)
	}
}

func TestTheShutLogTellsOfAKnockout(t *testing.T) {
	s := paneltest.Alley(t)
	paneltest.Do(t, s, "gm set Post stun=1", paneltest.Shot+" hit=3")
	paneltest.Show(t, logOf(s, &paneltest.Window{}, nil), s, 296, 800).Sees("knocked out")
}
