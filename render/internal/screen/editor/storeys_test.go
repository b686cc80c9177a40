package editor

import (
	"image"
	"testing"
)

func TestABuildingTakesAClickAndADragAndBringsTheSwitch(t *testing.T) {
	b := build(t)
	b.SeesNo("Ground")
	b.Click("Building")
	b.Drag(b.at("B2"), b.at("F6"))
	b.Click("2nd")
	if b.Type("]"); b.stage.Storey() != 6 {
		t.Fatalf("altitude %d is in view. The screen reads: %s", b.stage.Storey(), b.Reads())
	}

	b.Click("Story and goals…")
	b.Click("+  Add trigger")
	b.Click("Point…")
	b.Click("1st")
	b.ClickAt(b.at("D4").Add(image.Pt(1, 1)))
	b.Sees("D4@2")
}
