package render

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
	"knockback/maps"
	"knockback/render/internal/ui"
)

var (
	battleFiles = []string{game.SaveExtension, ".toml", ".autosave"}
	mapFiles    = []string{".dd2vtt", ".uvtt", ".df2vtt"}
	partFiles   = []string{".hdc", ".png", ".jpg", ".jpeg", ".webp"}
	openable    = slices.Concat(battleFiles, mapFiles, partFiles)
)

// A receiver is a screen that a character or a picture can join.
type receiver interface{ receive(maps.Imported) }

// fileItems are the main menu's items for files, history and the view.
func (b *battle) fileItems() []item {
	if b.lesson != nil {
		return b.lessonFileItems()
	}
	w := b.window
	return slices.Concat([]item{
		{label: "FILE"},
		{label: "Save", detail: "Ctrl-S", help: "One file with the map, its pictures and the whole history. Every command is also autosaved.", take: b.save},
		{label: "Save as…", detail: "Ctrl-Shift-S", take: b.saveAs},
		{label: "Open or import…", detail: "Ctrl-O", help: "A save, a scenario or a map opens. A character or a picture joins this battle.", take: w.pickAndOpen},
		{label: "Export…", help: "The log as text, the map as a picture, or a screenshot.", take: b.openExports},
		{label: "Back to the start screen", help: "The battle waits there.", take: b.leave},
	}, b.historyItems(), b.settingsItems())
}

// fileKeys reports whether it has used this tick's keys.
func (b *battle) fileKeys(in *ui.Input) bool {
	switch {
	case in.Shortcut("s") && in.Shift:
		b.saveAs()
	case in.Shortcut("s"):
		b.save()
	case in.Shortcut("o"):
		b.window.pickAndOpen()
	case in.Pressed(ebiten.KeyHome):
		b.restart()
	case in.Pressed(ebiten.KeyEnd):
		b.seek(b.sitting.Game().Length())
	default:
		return false
	}
	return true
}

func (b *battle) saveAs() {
	suggested := b.window.desk.savePath
	if suggested == "" {
		suggested = game.FileName(b.shown.Name)
	}
	if filepath.Ext(suggested) != game.SaveExtension {
		suggested += game.SaveExtension
	}
	b.window.pickSave("Save the battle", suggested, func(path string) { b.saveTo(path, true) })
}

func (b *battle) save() {
	if path := b.window.desk.savePath; path != "" {
		b.saveTo(path, false)
	} else {
		b.saveAs()
	}
}

// saveTo keeps a copy of a file that another window has saved since, unless the picker has copied it.
func (b *battle) saveTo(path string, copied bool) {
	w, g := b.window, b.sitting.Game()
	write, extends := g.Saving(), g.Extends(path)

	w.inBackground(func() func() {
		old, err := "", error(nil)
		if !copied && !extends() {
			old, err = game.KeepOld(path)
		}
		if err == nil {
			err = write(path)
		}
		return func() { b.saved(path, old, err) }
	})
}

func (b *battle) saved(path, old string, err error) {
	w := b.window
	if err != nil {
		message := newMessage(w, "The battle was not saved", err.Error()+".\n\nThe battle is still here, and any old file is as it was.")
		message.choices = append(message.choices, choice{"Save somewhere else…", b.saveAs})
		w.open(message)
		return
	}
	if w.desk.battle == b {
		w.desk.savePath = path
	}
	news := savedAs(path)
	if old != "" {
		news += ". The file held another line of play, which is kept as " + filepath.Base(old)
	}
	w.say(news)
}

// openFile does with a file whatever suits its kind.
func (w *window) openFile(path string) {
	var err error
	if slices.Contains(slices.Concat(mapFiles, partFiles), strings.ToLower(filepath.Ext(path))) {
		err = w.importFile(path)
	} else if err = w.openBattle(path); err != nil && w.importFile(path) == nil {
		return
	}
	if err == nil {
		return
	}
	why := err.Error()
	if strings.EqualFold(filepath.Ext(path), ".toml") {
		why += aboutOpening
	}
	w.open(newMessage(w, filepath.Base(path)+" cannot be opened", why))
}

func (w *window) openBattle(path string) error {
	if game.IsLesson(path) {
		return w.openLesson(path)
	}
	g, err := game.Open(path, nil)
	if err == nil {
		w.play(g)
		w.backToEditor()
	}
	return err
}

// backToEditor enters the editor if the battle just opened was left there, before any bot can move.
func (w *window) backToEditor() {
	if b, playing := w.screen.(*battle); playing && b.sitting.Game().Editing() {
		b.edit()
	}
}

func (w *window) importFile(path string) error {
	imported, err := maps.Import(path)
	if err != nil {
		return err
	}
	screen, receives := w.screen.(receiver)
	switch {
	case receives && imported.Kind != maps.Map:
		screen.receive(imported)
		return nil
	case imported.Kind == maps.Character:
		return errors.New("A character needs a map to stand on. Open a scene or make a new map, and then bring the character in.")
	}
	g, err := game.New(imported.Node, imported.Pictures)
	if err != nil {
		return err
	}
	w.play(g)
	w.desk.battle.edit()
	if len(imported.Skipped) > 0 {
		w.open(newMessage(w, "Not everything could be brought along", strings.Join(imported.Skipped, "\n")))
	}
	return nil
}

func (w *window) takeDrops(dropped fs.FS) {
	if dropped == nil {
		return
	}
	entries, _ := fs.ReadDir(dropped, ".") // Those that can be listed are opened.
	var paths []string
	for _, entry := range entries {
		if file, onDisk := entry.(ebiten.AbsPather); onDisk {
			paths = append(paths, file.AbsPath())
		}
	}
	w.openFiles(paths)
}

// openFiles opens a battle first, then what may join it.
func (w *window) openFiles(paths []string) {
	for _, parts := range []bool{false, true} {
		for _, path := range paths {
			if slices.Contains(partFiles, strings.ToLower(filepath.Ext(path))) == parts {
				w.openFile(path)
			}
		}
	}
	w.redraw()
}
