package lesson

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
	"knockback/maps"
	"knockback/render/internal/panel/paneltest"
	"knockback/render/internal/screen/battle"
	"knockback/render/internal/shell/shelltest"
	"knockback/render/internal/ui/uitest"
)

func TestALessonIsTakenStepByStepAndOffersTheNext(t *testing.T) {
	tour, err := game.OpenLesson("tour")
	if err != nil {
		t.Fatal(err)
	}
	w := shelltest.Window(t)
	var taken maps.BuiltIn
	b := New(w, tour, battle.Links{TakeLesson: func(next maps.BuiltIn) { taken = next }}, nil)
	b.Show()
	u := uitest.At(t, w)
	u.Sees("YOUR TURN")
	u.SeesNo("Abandoned lines")
	u.ClickAt(b.Stage().Position(paneltest.Cell(t, "G4")))
	u.Sees("DONE")
	u.Press(ebiten.KeySpace)
	u.Sees("Step 2 of")
	u.Press(ebiten.KeyBackspace)
	u.Sees("Step 1 of", "YOUR TURN")

	for range 3 * len(tour.Pages()) {
		if taken.Name == "" {
			u.Press(ebiten.KeySpace)
		}
	}
	if taken.Name != maps.Lessons()[1].Name || !w.Settings.TourOffered {
		t.Errorf("next is %q, and the tour is settled: %v", taken.Name, w.Settings.TourOffered)
	}
}
