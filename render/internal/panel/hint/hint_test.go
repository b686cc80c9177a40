package hint

import (
	"testing"

	"knockback/game"
	"knockback/render/internal/panel/paneltest"
	"knockback/render/internal/ui/widget"
)

func TestTheHintSaysWhyAClickWouldBeRefusedUntilACardDoes(t *testing.T) {
	s := paneltest.Alley(t)
	u := paneltest.Show(t, New(s, func() (widget.Pill, bool) { return widget.Pill{}, false }), s, 900, 120)
	u.SeesNo("Why?")
	s.Point(game.Spot{OnMap: true, Cell: paneltest.Cell(t, "A14")})
	refusal := s.Plan().Preview.Refusal
	u.Sees(refusal)
	u.Click("Why? (Y)")
	if refused := s.Refused(); refused == nil || !refused.Open {
		t.Fatalf("the refusal is %+v", refused)
	}
	u.SeesNo(refusal)
	u.Acting = true
	u.Sees("skip ahead")
}
