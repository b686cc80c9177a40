package results

import (
	"testing"

	"knockback/game/sim"
	"knockback/render/internal/panel/paneltest"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/uitest"
)

func TestEachVariantHasACardThatPicksIt(t *testing.T) {
	result := func(variant string, wins int) (r sim.Result) {
		r.Variant, r.Battles, r.Draws = variant, 4, 4-wins
		r.Sides, r.Wins = []string{"heroes"}, map[string]int{"heroes": wins}
		r.Lengths, r.Opening = map[int]int{2: 4}, paneltest.Alley(t).Table()
		return r
	}
	plots := Plots{Results: []sim.Result{result("pd=10", 1), result("pd=20", 4)}}
	plots.Pick = func(variant int) { plots.Variant = variant }
	u := uitest.Before(t, func(c ui.Canvas) { plots.Flow(c, &ui.Box{W: 360, H: 700}) })
	u.Sees("pd=10 Heroes 25% Draws 75% pd=20 Heroes 100%", "AVERAGE · pd=10")
	u.Click("pd=20")
	u.Sees("AVERAGE · pd=20")
}
