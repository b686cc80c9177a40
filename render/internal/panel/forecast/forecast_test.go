package forecast

import (
	"testing"

	"knockback/render/internal/panel/paneltest"
	"knockback/rules/view"
)

func TestAimingShowsTheChancesAndLetsTheTargetAbort(t *testing.T) {
	s := paneltest.Alley(t)
	u := paneltest.Show(t, New(s), s, 296, 700)
	if u.Left.H != 700 {
		t.Errorf("with nothing aimed, %d is left", u.Left.H)
	}
	paneltest.PointAt(s, "Post")
	plan, _ := s.Forecast()
	u.Sees("Ram → Post", view.Percent(plan.Preview.Forecast.Hit), "Knocked back")
	u.Click("Post aborts…  (B)")
	if s.Selected() != "Post" {
		t.Errorf("%s is selected", s.Selected())
	}
}
