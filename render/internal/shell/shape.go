package shell

import (
	"image"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
)

// A shape is the window's size while it is not maximised, and whether it is. The zero one has yet to be chosen.
type shape struct {
	size      image.Point
	maximised bool
}

var smallest = image.Pt(leastWidth*3/4, leastHeight*3/4)

func shapeIn(s game.Settings) shape {
	return shape{image.Pt(s.WindowWidth, s.WindowHeight), s.Maximised}
}

// on fits the shape to a monitor. If that leaves no room for a title bar and a task bar, it is maximised,
// since only the desktop knows how much they take.
func (s shape) on(monitor image.Point) shape {
	bars := 40
	if s.size == (image.Point{}) {
		s.size, bars = image.Pt(max(1280, monitor.X*3/4), max(800, monitor.Y*3/4)), 120
	}
	if monitor.X > 0 {
		s.size = image.Pt(min(max(s.size.X, smallest.X), monitor.X), min(max(s.size.Y, smallest.Y), monitor.Y))
		s.maximised = s.maximised || s.size.Y+bars > monitor.Y
	}
	return s
}

// open has the window that is about to open take the shape.
func (s shape) open() {
	var monitor image.Point
	if m := ebiten.Monitor(); m != nil {
		monitor = image.Pt(m.Size())
	}
	s = s.on(monitor)
	ebiten.SetWindowSize(max(s.size.X, 1), max(s.size.Y, 1))
	ebiten.SetWindowSizeLimits(smallest.X, smallest.Y, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	if s.maximised {
		ebiten.MaximizeWindow()
	}
}

// keepShape notes a new size in the settings. It is for when the window is at rest, and not for each step of a drag.
func (w *Window) keepShape() {
	if w.outside == w.rested || runtime.GOOS == "js" || ebiten.IsFullscreen() || ebiten.IsWindowMinimized() {
		return
	}
	s := w.Settings
	w.rested = w.outside
	if s.Maximised = ebiten.IsWindowMaximized(); !s.Maximised {
		s.WindowWidth, s.WindowHeight = w.outside[0], w.outside[1]
	}
	s.Keep()
}
