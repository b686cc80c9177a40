package log

import (
	"testing"

	"knockback/render/internal/panel/paneltest"
	"knockback/render/internal/ui/uitest"
)

func TestTheLatestEntryComesFirstAndOpensIntoItsWorking(t *testing.T) {
	s := paneltest.Alley(t)
	paneltest.Do(t, s, paneltest.Shot)
	p := New(s, &paneltest.Window{}, nil)
	u := paneltest.Show(t, p, s, 296, 800)
	if u.Find("Step by step").Y > u.Find("The battle begins.").Y {
		t.Error("the opening comes first")
	}
	u.SeesNo("OCV")
	p.Keys(uitest.Keys("l"))
	u.Sees("with=Cannon", "OCV")
	u.Click("Less")
	u.SeesNo("OCV")
}

func TestIReplaysTheLatestKnockbackIfThereIsOne(t *testing.T) {
	s, w, replayed := paneltest.Alley(t), &paneltest.Window{}, 0
	p := New(s, w, func(entry int) { replayed = entry })
	p.Keys(uitest.Keys("i"))
	paneltest.Do(t, s, paneltest.Shot, "gm place Ram A1")
	p.Keys(uitest.Keys("i"))
	if replayed != 1 || w.Said != "Nobody has been knocked back yet." {
		t.Errorf("entry %d was replayed, and it said %q", replayed, w.Said)
	}
}
