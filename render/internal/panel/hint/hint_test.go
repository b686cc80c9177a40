package hint

import (
	"testing"

	"knockback/render/internal/panel/paneltest"
	"knockback/render/internal/ui"
)

func TestARefusalCanBeAllowedFromTheHint(t *testing.T) {
	s := paneltest.Alley(t)
	u := paneltest.Show(t, New(s, func() (ui.Button, bool) { return ui.Button{}, false }), s, 900, 120)
	u.SeesNo("Allow it")
	s.Do("move Ram A14")
	u.Sees("Why? (Y)", s.Notice())
	u.Click("Allow it")
	if ram, _ := s.Table().Character("Ram"); ram.At.String() != "A14" {
		t.Errorf("Ram is at %s", ram.At)
	}
	u.Acting = true
	u.Sees("skip ahead")
}
