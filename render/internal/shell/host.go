//go:build !js

package shell

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/assets/icon"
)

// Arrive tells the desktop, or the page, what it needs of a window that is about to open.
func (w *Window) Arrive() {
	ebiten.SetWindowIcon([]image.Image{icon.Draw(16), icon.Draw(32), icon.Draw(48), icon.Draw(128)})
}

func setTitle(title string) { ebiten.SetWindowTitle(title) }
