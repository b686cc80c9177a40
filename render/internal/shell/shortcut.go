package shell

import (
	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/art/paint"
)

// longestRun is how many frames may take the shortcut before one is kept again, for a long tick to show.
const longestRun = 15

// A shortcut draws frames straight on the display while one follows another, as in a pan. Ebiten would keep each and
// then copy it there, which is a quarter of a frame's cost with no graphics card.
type shortcut struct {
	// open says that the display can be drawn on as the kept frame is.
	open bool
	// run counts the frames in a row that had something new.
	run int
	// barred says that a frame of this run had to be clipped, which OpenGL does upside down on the display.
	barred bool
	// taken says that this frame is still to be drawn, and behind that the kept frame is not the latest.
	taken, behind bool
}

// draw draws a window's frame, or leaves it for finish.
func (s *shortcut) draw(w *Window, kept *ebiten.Image) {
	s.taken = s.open && !s.barred && w.stale && !w.photograph && s.run%(longestRun+1) > 0
	s.run++
	if !w.stale {
		s.run, s.barred = 0, false
	}
	if s.taken {
		s.behind = true
		ShowAgain(kept)
		return
	}
	w.stale, s.behind = w.stale || s.behind, false
	w.Draw(kept)
}

// finish puts the frame on the display.
func (s *shortcut) finish(w *Window, final ebiten.FinalScreen, kept *ebiten.Image, fit ebiten.GeoM) {
	var graphics ebiten.DebugInfo
	ebiten.ReadDebugInfo(&graphics)
	display, drawable := final.(*ebiten.Image)
	// The other libraries come with a graphics card, and are not tested.
	s.open = drawable && graphics.GraphicsLibrary == ebiten.GraphicsLibraryOpenGL &&
		fit == ebiten.GeoM{} && display.Bounds() == kept.Bounds()
	if !s.take(w, display, kept) {
		ebiten.DefaultDrawFinalScreen(final, kept, fit)
	}
}

// take draws the frame that was left for it, and reports whether that is on the display. If not, it is kept.
func (s *shortcut) take(w *Window, display, kept *ebiten.Image) bool {
	if !s.taken {
		return false
	}
	s.taken = false
	if s.open && paint.Unclipped(display, func() { w.Paint(display, nil) }) {
		return true
	}
	s.barred, s.behind = true, false
	w.Paint(kept, nil)
	return false
}
