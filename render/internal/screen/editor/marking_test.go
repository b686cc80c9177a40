package editor

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/rules/view"
)

func (b builder) marks(want int) []view.Mark {
	b.t.Helper()
	marks := b.editor.Table().Map.Marks
	if len(marks) != want {
		b.t.Fatalf("the marks are %+v. The screen reads: %s", marks, b.Reads())
	}
	return marks
}

func TestALineIsDrawnRubbedOutAndBroughtBack(t *testing.T) {
	b := build(t)
	b.Type("m")
	b.Click("GM only")
	b.Drag(b.at("B2"), b.at("F2"))
	if line := b.marks(1)[0]; !line.Hidden || len(line.Points) != 2 {
		t.Errorf("the line is %+v", line)
	}
	b.Click("Rub out")
	b.ClickAt(b.at("D4"))
	b.marks(1)
	b.ClickAt(b.at("D2"))
	b.marks(0)
	b.Click("Undo")
	b.marks(1)
}

func TestALabelKeepsItsWordsAsTypedAndCanBeChanged(t *testing.T) {
	b := build(t)
	b.Type("l")
	for _, words := range []string{`Joe's "bar", no=1; #2`, "1/2", `C:\ “x” 6"`} {
		b.ClickAt(b.at("C2"))
		b.Type(words)
		b.Press(ebiten.KeyEnter)
		if got := b.marks(1)[0].Text; got != words {
			t.Errorf("%q became %q", words, got)
		}
	}
}

func TestMarksAreMadeAndRubbedOutOnTheStoreyInView(t *testing.T) {
	b := build(t)
	b.Type("m")
	b.ClickAt(b.at("B2"))
	b.editor.SetStorey(2)
	b.ClickAt(b.at("B2"))
	if marks := b.marks(2); marks[0].Altitude != 0 || marks[1].Altitude != 2 {
		t.Errorf("the marks are %+v", marks)
	}
	b.Click("Rub out")
	b.ClickAt(b.at("B2"))
	if left := b.marks(1)[0]; left.Altitude != 0 {
		t.Errorf("%+v is left", left)
	}
}
