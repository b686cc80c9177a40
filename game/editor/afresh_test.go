package editor

import "testing"

func TestOnlyWhatAScenarioCannotHoldPutsABattleUnderway(t *testing.T) {
	for line, want := range map[string]bool{
		"gm wall open F8/F9":        false,
		"gm terrain clear A1":       false,
		"gm hide Bruiser":           false,
		"GM  Place Bruiser A1":      false,
		"gm wall  break F8/F9":      true,
		"gm set Bruiser altitude=0": true,
		"end Bruiser":               true,
	} {
		e := blank(t, "champions1", false)
		e.drag(Counter, e.at(2.5, 2.5))
		must(t, e.typed("gm wall between=F8/F9 kind=door", "gm terrain A1 kind=smoke"))
		if e.Underway() {
			t.Fatal("building alone has put the battle underway")
		}
		must(t, e.scene.Commit(e.scene.Battle().Do(line)))
		if e.Underway() != want {
			t.Errorf("after %q, underway is %v", line, !want)
		}
	}
}
