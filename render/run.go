// Package render is the window: input in, pictures out. It decides nothing.
package render

import (
	"errors"
	"fmt"
	"os"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
)

const withoutWindow = "`knockback run SCENARIO SCRIPT` plays a battle without one."

// Run opens the window on a game, or on the start screen if g is nil, and
// returns when it is closed.
func Run(g *game.Game) error {
	return runWith(g, func(w *window) {
		if g != nil && !w.settings.TourOffered && w.toast.text == "" {
			w.say("New here? There is a one-minute tour under Menu › Lessons.")
			w.settleTour()
		}
	})
}

// RunLesson is Run, for a lesson.
func RunLesson(lesson *game.Lesson) error {
	return runWith(nil, func(w *window) { w.teach(lesson) })
}

func runWith(g *game.Game, begin func(*window)) error {
	if !hasDisplay() {
		return errors.New("there is no display to open a window on. " + withoutWindow)
	}
	w := newWindow(g)
	defer w.chores.working.Wait()
	defer w.clearDesk()
	w.arrive()
	w.backToEditor()
	begin(w)
	return run(w)
}

func hasDisplay() bool {
	switch runtime.GOOS {
	case "windows", "darwin", "js":
		return true
	}
	return os.Getenv("DISPLAY") != ""
}

func run(w ebiten.Game) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = windowFailed(fmt.Errorf("%v", cause))
		}
	}()
	ebiten.SetWindowSize(firstSize())
	ebiten.SetWindowSizeLimits(leastWidth*3/4, leastHeight*3/4, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetScreenClearedEveryFrame(false)
	if err := ebiten.RunGameWithOptions(w, &ebiten.RunGameOptions{X11ClassName: "Knockback", X11InstanceName: "knockback"}); err != nil {
		return windowFailed(err)
	}
	return nil
}

func windowFailed(cause error) error {
	return fmt.Errorf("the display cannot show a window (%w). %s", cause, withoutWindow)
}

// firstSize is a roomy window that fits the monitor.
func firstSize() (width, height int) {
	width, height = 1280, 800
	if monitor := ebiten.Monitor(); monitor != nil {
		if across, down := monitor.Size(); across > 0 {
			return min(max(width, across*3/4), across), min(max(height, down*3/4), down)
		}
	}
	return width, height
}
