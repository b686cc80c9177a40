package sim

import (
	"testing"

	"knockback/render/internal/panel/paneltest"
	"knockback/render/internal/shell/shelltest"
	"knockback/render/internal/stage"
	"knockback/render/internal/ui/uitest"
)

func TestARunIsPlottedAndKeptUntilTheBattleMovesOn(t *testing.T) {
	w, sitting := shelltest.Window(t), paneltest.Alley(t)
	s := New(w, sitting, stage.New(), Links{})
	s.plan.Battles = 3
	s.Enter()
	u := uitest.At(t, w)
	u.Click("Save the CSV…")
	u.Sees("There is nothing to save")
	u.Click("Run")
	u.Until("the run is over", func() bool { return !s.trial.running })
	s.Enter()
	u.Sees("3 of 3", "WINS", "WATCH A TYPICAL")
	paneltest.Do(t, sitting, "gm place Ram A1")
	s.Enter()
	u.Sees("0 of 3", "this moment")
}
