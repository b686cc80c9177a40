package shell

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// DozeAfter is how long a window keeps polling after anything last happened.
const DozeAfter = time.Second

// A Doze stops a window's ticks until the next input. Dozing all the time would lose quick clicks.
type Doze struct{ on bool }

// On reports whether the ticks have stopped.
func (d *Doze) On() bool { return d.on }

// After begins or ends the doze, for a window that has been idle so long, and reports whether it has just begun.
//
//nolint:staticcheck // Nothing that replaces SetFPSMode waits for input.
func (d *Doze) After(idle time.Duration) (begun bool) {
	if d.on == (idle > DozeAfter) {
		return false
	}
	if d.on = !d.on; d.on {
		ebiten.SetFPSMode(ebiten.FPSModeVsyncOffMinimum)
		// Otherwise a frame that comes hard on the last has no tick, and whatever woke the window waits for the next.
		ebiten.SetTPS(ebiten.SyncWithFPS)
	} else {
		ebiten.SetFPSMode(ebiten.FPSModeVsyncOn)
		ebiten.SetTPS(ebiten.DefaultTPS)
	}
	return d.on
}
