package forecast

import (
	"image"
	"testing"
	"time"

	"knockback/game"
	"knockback/render/internal/panel"
	"knockback/render/internal/panel/paneltest"
	"knockback/render/internal/ui"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// beside is a map on which every cell is in one place, and the card next to it.
type beside struct{}

func (beside) Cell(ui.Canvas, grid.Cell) ui.Box { return ui.Box{X: 100, Y: 100, W: 40, H: 40} }

func (beside) Beside(_ ui.Canvas, _ grid.Cell, size ui.Box, _ []ui.Box) (ui.Box, float64) {
	return size.Moved(200, 50), 0
}

func TestAimingShowsTheChancesAndLetsTheTargetAbort(t *testing.T) {
	s := paneltest.Alley(t)
	u := paneltest.Show(t, New(s, beside{}), s, 900, 700)
	u.SeesNo("Ram")
	paneltest.PointAt(s, "Post")
	plan, _ := s.Forecast()
	u.Sees("Ram → Post", view.Percent(plan.Preview.Forecast.Hit), "Knocked back")
	u.Click("Post aborts…")
	if s.Selected() != "Post" {
		t.Errorf("%s is selected", s.Selected())
	}
}

func TestTheCardWaitsOnlyForAMouseThatHasRestedAndIsOnItsWay(t *testing.T) {
	between, elsewhere := image.Pt(170, 120), image.Pt(20, 600)
	for _, c := range []struct {
		rested time.Duration
		to     image.Point
		stays  bool
	}{{settles, between, true}, {settles / 4, between, false}, {settles, elsewhere, false}} {
		s := paneltest.Alley(t)
		p := New(s, beside{})
		u := paneltest.Show(t, p, s, 900, 700)
		paneltest.PointAt(s, "Post")
		u.MoveTo(image.Pt(120, 120))
		p.Tick(c.rested)
		s.Point(game.Spot{OnMap: true, Cell: paneltest.Cell(t, "G5")})
		u.MoveTo(c.to)
		if p.Box().Empty() == c.stays {
			t.Errorf("after %v and a move to %v, the card is at %v", c.rested, c.to, p.Box())
		}
		s.Point(game.Spot{})
		u.Sees("Ram → Post")
	}
}

func TestATailNeverPointsAtSomeoneElse(t *testing.T) {
	card, target, other := ui.Box{W: 200, H: 200}, ui.Box{X: 400, Y: 85, W: 30, H: 30}, ui.Box{X: 270, Y: 85, W: 30, H: 30}
	for want, counters := range [][]ui.Box{{target, other}, {target}} {
		floor := &panel.Floor{Counters: counters}
		if drawTail(ui.Canvas{Scale: 1}, card, target, floor); len(floor.Panels) != want {
			t.Errorf("among %v, the tails are %v", counters, floor.Panels)
		}
	}
}
