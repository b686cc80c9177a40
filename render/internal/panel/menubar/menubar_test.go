package menubar

import (
	"testing"

	"knockback/render/internal/panel/paneltest"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/uitest"
)

func TestUndoAndRedoMoveThroughTheHistory(t *testing.T) {
	s := paneltest.Alley(t)
	paneltest.Do(t, s, "gm place Ram A1")
	u := paneltest.Show(t, New(s, Links{}), s, 296, 60)
	for want, label := range []string{"undo", "redo"} {
		u.Click(label)
		if at := s.Game().Position(); at != want {
			t.Errorf("after %s the battle is at %d", label, at)
		}
	}
}

func TestAMenuOpenedByItsKeyStandsBesideItsButton(t *testing.T) {
	s := paneltest.Alley(t)
	var beside ui.Box
	p := New(s, Links{GM: func(box ui.Box) { beside = box }})
	u := paneltest.Show(t, p, s, 296, 60)
	p.Keys(uitest.Keys("g"))
	if !beside.Has(u.Find("GM").Middle()) {
		t.Errorf("it stands beside %v", beside)
	}
}
