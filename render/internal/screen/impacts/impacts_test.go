package impacts

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/panel/paneltest"
	"knockback/render/internal/shell/shelltest"
	"knockback/render/internal/ui/uitest"
)

func TestTheBeatsAreTurnedBothWaysAndTheLastLeadsBack(t *testing.T) {
	w, s, back := shelltest.Window(t), paneltest.Alley(t), false
	paneltest.Do(t, s, paneltest.Shot)
	beats := s.Beats(1)
	New(w, beats, nil, nil, func() { back = true }).Show("Alley")
	u := uitest.At(t, w)
	u.Click("Next")
	u.Sees("2 of", beats[1].Title)
	u.Press(ebiten.KeyBackspace, ebiten.KeyBackspace)
	u.Sees("1 of", beats[0].Title)
	for range beats[1:] {
		u.Press(ebiten.KeySpace)
	}
	u.Click("Finish")
	if !back {
		t.Error("it has not led back")
	}
}
