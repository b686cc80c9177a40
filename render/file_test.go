package render

import (
	"image"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"knockback/game"
)

func (p player) must(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

// pick types a path into the picker, once that is open.
func (p player) pick(path string) {
	p.t.Helper()
	var open *picker
	p.until("the picker is open", func() bool { open, _ = shared.top().(*picker); return open != nil })
	p.look(func() { open.setName(path) })
	p.xdotool("key", "Return")
}

func (p player) told(text string) {
	p.t.Helper()
	p.until("the window says "+text, func() bool { return strings.Contains(shared.toast.text, text) })
}

func TestABattleIsSavedOpenedAndContinued(t *testing.T) {
	p, path := atWindow(t), filepath.Join(t.TempDir(), "friday")
	b := p.play()
	p.look(func() { b.sitting.Do("gm place Ram A1") })
	p.logged(b, 1)
	p.xdotool("key", "ctrl+s")
	p.pick(path)
	p.told("Saved as " + path + game.SaveExtension)

	p.look(func() { b.sitting.Do("gm place Ram A2") })
	p.logged(b, 2)
	p.xdotool("key", "ctrl+o")
	p.pick(path)
	p.until("the save is open", func() bool { return shared.desk.battle != b && shared.desk.battle.shownEntries == 2 })

	p.look(func() { shared.show(newStart(shared.window, nil), "") })
	p.xdotool("key", "Return")
	p.until("the autosave is open", func() bool { return shared.desk.battle.shownEntries == 3 })
}

func TestABattleLeftInTheEditorIsContinuedThere(t *testing.T) {
	p := atWindow(t)
	b := p.play()
	p.look(func() {
		b.sitting.Do("gm place Ram A1")
		b.edit()
	})
	p.until("the autosave knows of the editor", b.sitting.Game().Editing)
	p.look(func() { shared.show(newStart(shared.window, nil), "") })
	p.xdotool("key", "Return")
	p.until("the editor is open again", func() bool {
		shop, editing := shared.screen.(*workshop)
		return editing && shop.battle != b && shop.battle.sitting.Game().Length() == 1
	})
}

func TestAReplayRunsToTheEnd(t *testing.T) {
	p := atWindow(t)
	b := p.play()
	p.look(func() {
		b.sitting.Do("gm place Ram A1")
		b.startReplay()
		if at := b.sitting.Game().Position(); at != 0 {
			t.Errorf("the replay begins after %d commands", at)
		}
	})
	p.until("the replay is over", func() bool { return !shared.desk.replay.running && b.sitting.Game().Position() == 1 })
}

func TestTheMapIsExportedWhole(t *testing.T) {
	p, path := atWindow(t), filepath.Join(t.TempDir(), "map.png")
	b := p.play()
	p.look(b.exportMap)
	p.pick(path)
	p.told(path)
	data, err := os.ReadFile(path)
	p.must(err)
	picture, err := png.Decode(strings.NewReader(string(data)))
	p.must(err)
	size := b.shown.Map.Grid.Size()
	if got := picture.Bounds().Size(); got != image.Pt(int(size.X*70), int(size.Y*70)) {
		t.Errorf("the picture is %v for a map of %v", got, size)
	}
}

// A drop is the files of a folder, as Ebiten hands over those dropped on the window.
type drop struct {
	fs.FS
	folder string
}

type droppedFile struct {
	fs.DirEntry
	path string
}

func (f droppedFile) AbsPath() string { return f.path }

func (d drop) ReadDir(string) ([]fs.DirEntry, error) {
	entries, err := os.ReadDir(d.folder)
	for i, entry := range entries {
		entries[i] = droppedFile{entry, filepath.Join(d.folder, entry.Name())}
	}
	return entries, err
}

func TestADroppedScenarioOpensAndFollowsItsFile(t *testing.T) {
	p, folder := atWindow(t), t.TempDir()
	alley, err := os.ReadFile("testdata/alley.toml")
	p.must(err)
	path := filepath.Join(folder, "dropped.toml")
	p.must(game.WriteFile(path, alley))
	p.look(func() { shared.takeDrops(drop{folder: folder}) })
	p.until("the scenario is open", func() bool { return shared.desk.battle.sitting.Game().Path() == path })

	p.must(game.WriteFile(path, append([]byte("colour of = \n"), alley...)))
	p.until("the mistake is shown", func() bool { _, shown := shared.top().(complaint); return shown })
	p.must(game.WriteFile(path, []byte(strings.ReplaceAll(string(alley), `"Post"`, `"Pillar"`))))
	p.until("the scenario is reloaded", func() bool {
		_, renamed := shared.desk.battle.shown.Character("Pillar")
		return renamed && len(shared.dialogs) == 0
	})
}

func TestTheInterfaceFollowsItsSettingAsFarAsItFits(t *testing.T) {
	for _, c := range []struct {
		width, height, percent int
		want                   float64
	}{{1280, 800, 75, 0.75}, {1280, 800, 200, 1.25}, {1024, 640, 200, 1}, {1536, 864, 125, 1.25}} {
		if got := scaleFor(c.width, c.height, c.percent); got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}
