package shell

import (
	"cmp"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/shell/menu"
	"knockback/render/internal/ui"
)

// Screens are laid out for at least this many logical units. A window beyond the
// roomy size scales them up, to be read from across a table.
const (
	leastWidth, leastHeight = 1024, 640
	roomyWidth, roomyHeight = 1536, 864
)

// Spare is how much wider than the least a screen is, as far as side panels should grow with it.
func Spare(screen ui.Box) int { return min(max(screen.W-leastWidth, 0), roomyWidth-leastWidth) }

// Layout draws at the display's own resolution.
func (w *Window) Layout(width, height int) (int, int) {
	density := 1.0
	if monitor := ebiten.Monitor(); monitor != nil {
		density = monitor.DeviceScaleFactor()
	}
	size := [2]int{max(int(float64(width)*density), 1), max(int(float64(height)*density), 1)}
	if scale := density * scaleFor(width, height, w.Settings.Scale); size != w.size || scale != w.scale {
		w.size, w.outside, w.scale = size, [2]int{width, height}, scale
		w.rested = cmp.Or(w.rested, w.outside)
		if m, open := w.Top().(*menu.Layer); open {
			m.Close() // What it stood beside has moved.
		}
		w.Redraw()
	}
	return size[0], size[1]
}

// scaleAt is the scale that the window would have at an interface size.
func (w *Window) scaleAt(percent int) float64 { return scaleFor(w.outside[0], w.outside[1], percent) }

// scaleFor is the interface's scale in a window of that size, in twentieths.
// It follows the setting as far as the panels fit.
func scaleFor(width, height, percent int) float64 {
	fit := func(across, down float64) float64 { return min(float64(width)/across, float64(height)/down) }
	scale := min(max(fit(roomyWidth, roomyHeight), 1)*float64(percent)/100, fit(leastWidth, leastHeight))
	return max(math.Floor(scale*20)/20, 0.25)
}
