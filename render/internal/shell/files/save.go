package files

import (
	"bytes"
	"image"
	"image/png"
	"path/filepath"
	"slices"
	"time"

	"github.com/adrg/xdg"
	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
	"knockback/render/internal/shell/chore"
	"knockback/render/internal/shell/dialog"
)

// A Saver sends files out.
type Saver struct {
	chooser *Chooser
	dialogs *dialog.Stack
	chores  *chore.Queue
	say     func(remark string)
}

// NewSaver makes one that writes among the chores, and tells say what it has written.
func NewSaver(chooser *Chooser, dialogs *dialog.Stack, chores *chore.Queue, say func(remark string)) *Saver {
	return &Saver{chooser, dialogs, chores, say}
}

// PickPath asks where to write a file. No file that is there is lost unasked.
func (s *Saver) PickPath(title, suggested string, picked func(path string)) {
	s.chooser.toSave(title, suggested, picked)
}

// Export makes a file and writes it in the background, and says how that went.
func (s *Saver) Export(path string, encode func() ([]byte, error)) {
	s.chores.Do(func() func() {
		data, err := encode()
		if err == nil {
			err = game.WriteFile(path, data)
		}
		if err != nil {
			return func() { s.dialogs.Tell("That was not saved", err.Error()+".") }
		}
		return func() { s.say(SavedAs(path)) }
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

// Screenshot writes the screen to the user's pictures, or their home if they have no such folder.
func (s *Saver) Screenshot(screen *ebiten.Image) {
	folder := xdg.UserDirs.Pictures
	if !slices.ContainsFunc(game.UsualFolders(), func(usual game.PickerEntry) bool { return usual.Path == folder }) {
		folder = xdg.Home
	}
	s.Export(filepath.Join(folder, time.Now().Format("knockback-2006-01-02-150405.000")+".png"), asPNG(screen))
}
