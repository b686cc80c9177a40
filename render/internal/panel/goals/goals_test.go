package goals

import (
	"testing"

	"knockback/render/internal/panel/paneltest"
)

func TestTheGoalsTakeOnlyTheRoomThatTheyNeed(t *testing.T) {
	if u := paneltest.Show(t, New(), paneltest.Alley(t), 216, 600); u.Left.H != 600 {
		t.Errorf("with no goals, %d is left", u.Left.H)
	}
	u := paneltest.Show(t, New(), paneltest.Sit(t, "burning-tower"), 216, 600)
	u.Sees("GOALS")
	if u.Left.H < 400 || u.Left.H > u.Find("GOALS").Y {
		t.Errorf("%d is left", u.Left.H)
	}
}
