package render

import (
	"path/filepath"
	"slices"
	"time"

	"github.com/adrg/xdg"
	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
)

// saveScreenshot writes the screen to the user's pictures, or their home if they have no such folder.
func (w *window) saveScreenshot(screen *ebiten.Image) {
	folder := xdg.UserDirs.Pictures
	if !slices.ContainsFunc(game.UsualFolders(), func(usual game.PickerEntry) bool { return usual.Path == folder }) {
		folder = xdg.Home
	}
	w.export(filepath.Join(folder, time.Now().Format("knockback-2006-01-02-150405.000")+".png"), asPNG(screen))
}
