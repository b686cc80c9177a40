package shelf

import (
	"testing"

	"knockback/maps"
	"knockback/render/internal/shell/shelltest"
	"knockback/rules/scenario"
)

func TestAnImportsReportSetsWhatWorksApartFromWhatDoesNot(t *testing.T) {
	w, u := shelltest.Seated(t)
	TellSkipped(w, maps.Imported{
		Kind: maps.Character, Node: scenario.NewTable().With("name", scenario.NewWord("Moth")),
		Skipped: []string{"Danger Sense", "Part of Bolt: not at noon"},
	})
	u.Sees("Moth is ready to play")
	above := 0
	for _, text := range []string{
		"THESE WORK, BUT FOR WHAT IS LISTED", "Not at noon", "THE RULES DO NOT PLAY THESE", "Danger Sense",
	} {
		y := u.Find(text).Y
		if y <= above {
			t.Errorf("%q is out of its place in\n%s", text, u.Reads())
		}
		above = y
	}
}
