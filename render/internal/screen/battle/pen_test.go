package battle

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestThePenHasTheMapToItselfUntilItIsPutDown(t *testing.T) {
	p := play(t)
	p.Click("pen")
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

func TestALineDrawnInTheTableViewIsForEveryone(t *testing.T) {
	p := play(t)
	p.Click("pen", "GM only", "eye")
	p.SeesNo("GM only")
	p.Drag(p.at("B2"), p.at("D3"))
	if marks := p.sitting.Game().Battle().Table().Map.Marks; len(marks) != 1 || marks[0].Hidden {
		t.Errorf("the marks are %+v", marks)
	}
}
