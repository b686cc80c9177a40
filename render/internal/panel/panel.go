// Package panel says what a panel of the battle screen is, and holds the few
// parts that several share. Each panel is a package below it, which keeps its
// own state and names in an interface whatever it needs of the game.
package panel

import (
	"time"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
	"knockback/rules/view"
)

// Gap lies between one panel and the next.
const Gap = 8

// A Panel is one part of the battle screen.
type Panel interface {
	// Draw is given what the panels before it have left of its region, and cuts off what it takes.
	// One that finds its own place over the map cuts nothing, and tells the Floor where it went.
	Draw(c ui.Canvas, room *ui.Box, shown Shown)
}

// A Keyed panel has keys of its own. It hears no letter that is typed with Ctrl, and nothing that is for a dialog.
type Keyed interface {
	Keys(in *ui.Input)
}

// A Timed panel changes by itself. Its time stands still while the map acts a command out.
type Timed interface {
	Tick(elapsed time.Duration)
}

// A Moment is the battle as the panels are to show it. It lags behind the game
// while the map acts a command out, so as not to give the end away. It is
// replaced and never changed, so its pointer tells a ui.Cache when to draw again.
type Moment struct {
	Table *view.Table
	Actor string
	// Entries counts those of the log.
	Entries  int
	Counters map[string]paint.Counter
}

// Shown is what every panel is told at each frame.
type Shown struct {
	*Moment
	// Acting says that the map is acting a command out, and so the game is ahead of the Moment.
	Acting bool
	// Covered says that a menu or a dialog lies over the screen.
	Covered bool
	// Floor is what a card that floats over the map must keep off.
	Floor *Floor
}

// A Window is what a panel may ask of the window.
type Window interface {
	OpenMenu(ui.Menu)
	Say(remark string)
	Frames
}

// Frames are all that a panel needs of the window to move by itself.
type Frames interface {
	// Redraw is for a change that no input has caused, and StayAwake for a wait on the clock.
	Redraw()
	StayAwake()
}
