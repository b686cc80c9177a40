package legend

import (
	"testing"

	"knockback/render/internal/panel/paneltest"
)

func TestTheLegendFloatsAtTheFootExceptWhileTheMapActs(t *testing.T) {
	p := New(func() (string, string) { return "Fence", "Wood" })
	u := paneltest.Show(t, p, paneltest.Alley(t), 296, 700)
	if at := u.Find("Wood"); at.Y < 650 || at.Bottom() > 700 || u.Left.H != 700 {
		t.Errorf("it is at %v, and leaves %v", at, u.Left)
	}
	u.Acting = true
	u.SeesNo("Fence")
}
