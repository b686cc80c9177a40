package render

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"time"

	"github.com/adrg/xdg"
	"github.com/hajimehoshi/ebiten/v2"
)

// saveScreenshot writes the screen to the user's pictures, and says how that went.
func saveScreenshot(screen *ebiten.Image) string {
	picture := image.NewRGBA(screen.Bounds())
	screen.ReadPixels(picture.Pix)
	path := filepath.Join(xdg.UserDirs.Pictures, time.Now().Format("knockback-2006-01-02-150405.000")+".png")
	if err := writePNG(path, picture); err != nil {
		return "The screenshot could not be saved: " + err.Error()
	}
	return "Screenshot saved as " + path
}

func writePNG(path string, picture image.Image) error {
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
		return err
	}
	return os.WriteFile(path, file.Bytes(), 0o600)
}
