package shell

import (
	"errors"
	"fmt"
	"os"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"
)

const withoutWindow = "`knockback run SCENARIO SCRIPT` plays a battle without one."

// NeedDisplay says so if there is nothing to open a window on.
func NeedDisplay() error {
	switch runtime.GOOS {
	case "windows", "darwin", "js":
		return nil
	}
	if os.Getenv("DISPLAY") == "" {
		return errors.New("there is no display to open a window on. " + withoutWindow)
	}
	return nil
}

// Run opens a window, and returns when it is closed.
func Run(w ebiten.Game) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = windowFailed(fmt.Errorf("%v", cause))
		}
	}()
	width, height, tight := firstSize()
	ebiten.SetWindowSize(width, height)
	ebiten.SetWindowSizeLimits(leastWidth*3/4, leastHeight*3/4, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	if tight {
		ebiten.MaximizeWindow() // Only the desktop knows how much room its bars leave.
	}
	ebiten.SetScreenClearedEveryFrame(false)
	options := ebiten.RunGameOptions{X11ClassName: "Knockback", X11InstanceName: "knockback"}
	if err := ebiten.RunGameWithOptions(w, &options); err != nil {
		return windowFailed(err)
	}
	return nil
}

func windowFailed(cause error) error {
	return fmt.Errorf("the display cannot show a window (%w). %s", cause, withoutWindow)
}

// firstSize is a roomy window that fits the monitor. It is tight if that leaves no room for a title bar and a task bar.
func firstSize() (width, height int, tight bool) {
	const bars = 120
	width, height = 1280, 800
	if monitor := ebiten.Monitor(); monitor != nil {
		if across, down := monitor.Size(); across > 0 {
			width, height = min(max(width, across*3/4), across), min(max(height, down*3/4), down)
			tight = height+bars > down
		}
	}
	return width, height, tight
}
