package battle

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/ui"
)

func TestThePenHasTheMapToItselfUntilItIsPutDown(t *testing.T) {
	p := play(t)
	for _, button := range p.extras.Rail() {
		if button.Icon == "pen" {
			button.Click(ui.Box{X: 900, Y: 200})
		}
	}
	p.Look()
	p.Sees("Drag to draw.")
	p.Click("GM only")
	p.Drag(p.at("B2"), p.at("D3"))
	p.wantCommands(1)
	if marks := p.sitting.Table().Map.Marks; len(marks) != 1 || !marks[0].Hidden {
		t.Fatalf("the marks are %+v", marks)
	}
	p.Press(ebiten.KeyEnter)
	p.SeesNo("Rub out", "Drag to draw.")
	p.wantCommands(1)
}
