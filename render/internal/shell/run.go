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
	var last shape
	if m, minded := w.(*Minder); minded {
		last = shapeIn(m.window.Settings.Settings)
	}
	last.open()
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
