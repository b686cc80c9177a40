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
	u.SeesNo("THE RUN BEFORE")
	paneltest.Do(t, sitting, "gm place Ram A1")
	s.Enter()
	u.Sees("0 of 3", "this moment", "THE RUN BEFORE", "%, of 3.")
	u.Click("this moment")
	u.Sees("%, of 3.")
}

func TestAValueIsFoundAndAppliedByMouseAlone(t *testing.T) {
	w, sitting := shelltest.Window(t), paneltest.Alley(t)
	s := New(w, sitting, stage.New(), Links{})
	s.plan.Battles = 8
	s.Enter()
	u := uitest.At(t, w)
	u.Click(ownLevels, "Villains  ›", "Easy")
	u.Sees("easy villains")
	u.ClickAt(u.Find("Change").Moved(100, 0).Middle())
	u.Click("Ram  ›", "STR", "50%", "20%")
	s.plan.Balance.Figure = "Ram.str=1..2" // So that the answer is a change.
	u.Click("Find the value")
	u.Until("the search is over", func() bool { return !s.trial.running })
	u.Sees("Ram’s STR at " + s.finding.Value)
	u.Click("Make it " + s.finding.Value)
	sheet, _ := sitting.Game().Battle().Sheet("Ram")
	if str, _ := sheet.Get("str"); str.Text != s.finding.Value {
		t.Errorf("STR is %s, after: %s", str.Text, s.finding.Summary)
	}
	u.Sees("It is on the sheet")
}
