package shell

import (
	"errors"
	"io/fs"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/ui"
)

type draft struct {
	drawing
	changed bool
}

func (d *draft) Unkept() (string, bool) { return "Ram", d.changed }

func openDraft(w *Window, changed bool) *draft {
	d := &draft{drawing{func(ui.Canvas) {}}, changed}
	w.Dialogs.Open(d)
	return d
}

// A dropped is some files, as Ebiten hands over those dropped on the window.
type dropped struct{ fstest.MapFS }

type droppedFile struct{ fs.DirEntry }

func (f droppedFile) AbsPath() string { return "/scenes/" + f.Name() }

func (d dropped) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, err := d.MapFS.ReadDir(name)
	for i, entry := range entries {
		entries[i] = droppedFile{entry}
	}
	return entries, err
}

func TestADropAsksBeforeItThrowsADraftAway(t *testing.T) {
	w, u := seated(t)
	owner := w.owner.(*program)
	drop := func() { w.tick(happening{dropped: dropped{fstest.MapFS{"alley.toml": {}}}}, w.Step) }
	sheet := openDraft(w, true)
	drop()
	drop()
	u.Click("Keep editing")
	if len(owner.opened) > 0 || w.Top() != sheet {
		t.Fatalf("%q were opened, and on top is %T", owner.opened, w.Top())
	}
	drop()
	u.Click("Throw them away")
	if !slices.Equal(owner.opened, []string{"/scenes/alley.toml"}) || w.Covered() {
		t.Fatalf("%q were opened, and on top is %T", owner.opened, w.Top())
	}
	openDraft(w, false)
	drop()
	if len(owner.opened) != 2 {
		t.Error("an untouched form has held a drop up")
	}
}

func TestClosingTheWindowAsksBeforeItThrowsADraftAway(t *testing.T) {
	w, u := seated(t)
	sheet := openDraft(w, false)
	for _, changed := range []bool{true, false, true} {
		sheet.changed = changed
		w.tick(happening{}, w.Step)
		if ebiten.IsWindowClosingHandled() != changed {
			t.Fatalf("closing is left to the desktop: %v, with changes: %v", changed, changed)
		}
	}
	w.tick(happening{closing: true}, w.Step)
	u.Press(ebiten.KeyEnter)
	if w.closed || w.Top() != sheet {
		t.Fatal("Enter has not kept the draft")
	}
	w.tick(happening{closing: true}, w.Step)
	u.Click("Throw them away")
	if err := w.Update(); !errors.Is(err, ebiten.Termination) {
		t.Errorf("the window goes on: %v", err)
	}
}
