package legend

import (
	"testing"

	"knockback/render/internal/panel/paneltest"
)

func TestTheLegendFloatsInACornerExceptWhileTheMapActs(t *testing.T) {
	p := New(func() (string, string) { return "Fence", "Wood" })
	u := paneltest.Show(t, p, paneltest.Alley(t), 296, 700)
	if at := u.Find("Wood"); at.X < 148 || at.Y > 50 || u.Left.H != 700 {
		t.Errorf("it is at %v, and leaves %v", at, u.Left)
	}
	u.Acting = true
	u.SeesNo("Fence")
}
