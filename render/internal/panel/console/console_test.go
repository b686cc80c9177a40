package console

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/panel/paneltest"
	"knockback/render/internal/shell/shelltest"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/uitest"
)

func TestARefusedLineStaysAndAnUnsentOneComesBack(t *testing.T) {
	s, w := paneltest.Alley(t), shelltest.Window(t)
	p, u := New(s, w.Dialogs), uitest.At(t, w)
	open := func() *ui.Field {
		p.Open()
		return w.Top().(*line).field
	}
	open().SetText("gm place Post")
	u.Press(ebiten.KeyEnter)
	if !w.Covered() || s.Notice() == "" {
		t.Fatal("the line was not refused and kept")
	}
	u.Press(ebiten.KeyEscape)

	field := open()
	u.Press(ebiten.KeyArrowUp)
	field.SetText(field.Text() + " B3")
	u.Press(ebiten.KeyEnter)
	if post, _ := s.Table().Character("Post"); post.At.String() != "B3" || w.Covered() {
		t.Errorf("Post is at %s, and the console is open: %v", post.At, w.Covered())
	}
}

func TestEachViewRecallsOnlyItsOwnLines(t *testing.T) {
	s, w := paneltest.Alley(t), shelltest.Window(t)
	p, u := New(s, w.Dialogs), uitest.At(t, w)
	write := func(text string, key ebiten.Key) {
		p.Open()
		w.Top().(*line).field.SetText(text)
		u.Press(key)
	}
	wantRecalled := func(lines ...string) {
		t.Helper()
		p.Open()
		field := w.Top().(*line).field
		for _, want := range lines {
			u.Press(ebiten.KeyArrowUp)
			if field.Text() != want {
				t.Errorf("table view %v: Up gives %q, want %q", s.TableView(), field.Text(), want)
			}
		}
		field.SetText("")
		u.Press(ebiten.KeyEscape)
	}
	write("gm hide Post", ebiten.KeyEnter)
	write("gm place Post B", ebiten.KeyEscape)
	s.SetTableView(true)
	wantRecalled("")
	write("gm place Ram A1", ebiten.KeyEnter)
	wantRecalled("gm place Ram A1", "gm place Ram A1")
	s.SetTableView(false)
	wantRecalled("gm place Post B", "gm hide Post", "gm hide Post")
}
