package editor

import (
	"image"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/art/mat"
	"knockback/render/internal/panel/paneltest"
	"knockback/render/internal/shell/shelltest"
	"knockback/render/internal/stage"
	"knockback/render/internal/ui/uitest"
	"knockback/rules/view"
)

// A builder sits at the editor, with the alley in it.
type builder struct {
	*uitest.User
	*Screen
	t *testing.T
}

func build(t *testing.T) builder {
	w := shelltest.Window(t)
	s := New(w, paneltest.Alley(t).Game(), stage.New(), Links{})
	s.Show()
	return builder{uitest.At(t, w), s, t}
}

func (b builder) at(cell string) image.Point { return b.stage.Position(paneltest.Cell(b.t, cell)) }

func (b builder) marks(want int) []view.Mark {
	b.t.Helper()
	marks := b.editor.Table().Map.Marks
	if len(marks) != want {
		b.t.Fatalf("the marks are %+v. The screen reads: %s", marks, b.Reads())
	}
	return marks
}

func TestAPropIsPickedByItsPicture(t *testing.T) {
	b := build(t)
	b.Type("p")
	b.Click("Dumpster")
	b.ClickAt(b.at("B2"))
	if !slices.ContainsFunc(b.editor.Table().Map.Sections, func(s view.Section) bool { return s.Look == "dumpster" }) {
		t.Errorf("there is no dumpster. The screen reads: %s", b.Reads())
	}
}

func TestEverySettingThatIsPicturedExistsAndEveryPropHasArt(t *testing.T) {
	b, found := build(t), 0
	for _, key := range []string{"2", "6", "7", "p", "o", "b"} {
		b.Type(key)
		for _, entry := range b.editor.Options()[0].Entries {
			if pictured(entry) {
				found++
			}
			for _, look := range entry.Choices {
				if _, drawn := mat.Prop(view.Section{Look: look}); showings[entry.ID] == asProps && !drawn && look != "plain" {
					t.Errorf("a %s has no art", look)
				}
			}
		}
	}
	if found != len(showings) {
		t.Errorf("%d settings of %d were found", found, len(showings))
	}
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
