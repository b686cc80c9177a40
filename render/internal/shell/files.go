package shell

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/adrg/xdg"
	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
	"knockback/maps"
	"knockback/render/internal/art/paint"
)

// A FileKind is the extensions of one kind of file.
type FileKind []string

// The kinds of file that the window opens.
var (
	BattleFiles    = FileKind{game.SaveExtension, ".toml", ".autosave"}
	ScenarioFiles  = FileKind{".toml"}
	MapFiles       = FileKind{".dd2vtt", ".uvtt", ".df2vtt", ".json"}
	CharacterFiles = FileKind{".hdc"}
	PictureFiles   = FileKind{".png", ".jpg", ".jpeg", ".webp"}
	// PartFiles join a battle that is already open.
	PartFiles = slices.Concat(CharacterFiles, PictureFiles)
	// StoreyFiles, chosen together, are one building.
	StoreyFiles = slices.Concat(MapFiles, PictureFiles)
	openable    = slices.Concat(BattleFiles, MapFiles, PartFiles)
)

// Has reports whether a file is of this kind.
func (k FileKind) Has(path string) bool {
	return slices.Contains(k, strings.ToLower(filepath.Ext(path)))
}

func (w *Window) takeDrops(dropped fs.FS) {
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
	if len(paths) > 0 {
		w.Drop(paths)
	}
}

// Drop hands the owner files that have been dropped on the window.
func (w *Window) Drop(paths []string) { w.interrupt(func() { w.owner.OpenFiles(paths) }) }

// PickFile asks for a file to read.
func (w *Window) PickFile(title string, kind FileKind, picked func(path string)) {
	w.pickFiles(title, kind, false, func(paths []string) { picked(paths[0]) })
}

// PickFiles asks for a file to read, or for several StoreyFiles.
func (w *Window) PickFiles(title string, kind FileKind, picked func(paths []string)) {
	w.pickFiles(title, kind, true, picked)
}

// PickImport asks for a file of another program's, and reads it. Where maps are asked for, several make a building.
func (w *Window) PickImport(title string, kind FileKind, take func(maps.Imported)) {
	w.pickFiles(title, kind, slices.Contains(kind, MapFiles[0]), func(paths []string) { w.Import(paths, take) })
}

// Import reads a file of another program's, or several as one building, or says why it cannot.
func (w *Window) Import(paths []string, take func(maps.Imported)) {
	w.Await("Importing "+filepath.Base(paths[0]), func() func() {
		imported, err := maps.ImportTogether(maps.FromTheGroundUp(paths)...)
		return func() { w.takeImport(paths, imported, err, take) }
	})
}

func (w *Window) takeImport(paths []string, imported maps.Imported, err error, take func(maps.Imported)) {
	switch {
	case err == nil:
		take(imported)
	case len(paths) > 1:
		w.Tell("These files cannot be made into one building", err.Error())
	default:
		w.CannotOpen(filepath.Base(paths[0]), err.Error())
	}
}

// Export makes a file and writes it in the background, and says how that went.
func (w *Window) Export(path string, encode func() ([]byte, error)) {
	w.InBackground(func() func() {
		data, err := encode()
		if err == nil {
			err = game.WriteFile(path, data)
		}
		if err != nil {
			return func() { w.Tell("That was not saved", err.Error()+".") }
		}
		return func() { w.Say(SavedAs(path)) }
	})
}

// asPNG takes an image's pixels now, and gives the slow work of encoding them.
func asPNG(drawn *ebiten.Image) func() ([]byte, error) {
	picture := image.NewRGBA(drawn.Bounds())
	drawn.ReadPixels(picture.Pix)
	return Encoding(picture)
}

// Encoding gives the slow work of making a PNG file of a picture.
func Encoding(picture image.Image) func() ([]byte, error) {
	return func() ([]byte, error) {
		var file bytes.Buffer
		err := png.Encode(&file, picture)
		return file.Bytes(), err
	}
}

// Photograph saves the next frame as a screenshot.
func (w *Window) Photograph() { w.photograph = true }

// saveScreenshot writes the screen to the user's pictures, or their home if they have no such folder.
func (w *Window) saveScreenshot(screen *ebiten.Image) {
	folder := xdg.UserDirs.Pictures
	if !slices.ContainsFunc(game.UsualFolders(), func(usual game.PickerEntry) bool { return usual.Path == folder }) {
		folder = xdg.Home
	}
	w.Export(filepath.Join(folder, time.Now().Format("knockback-2006-01-02-150405.000")+".png"), asPNG(screen))
}

// Album decodes a game's pictures as they are needed, to at most so many pixels a side, and wakes the window for each.
func (w *Window) Album(g *game.Game, longest int) *paint.Album { return w.AlbumOf(g.Picture, longest) }

// AlbumOf is Album, for pictures from anywhere.
func (w *Window) AlbumOf(file func(name string) []byte, longest int) *paint.Album {
	done := func(name string, err error) {
		w.Post(func() {
			w.Redraw()
			if err != nil {
				w.Say(fmt.Sprintf("The picture %s cannot be shown: %v.", name, err))
			}
		})
	}
	return &paint.Album{File: file, Decode: maps.DecodePicture, Longest: longest, Done: done}
}
