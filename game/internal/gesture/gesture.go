// Package gesture follows the players' hands, so that one gesture is one action: no double
// click, held key or roll typed from habit spends the next player's phase.
package gesture

import (
	"time"

	"knockback/game/internal/notice"
)

// A Stir is what the players' hands did in one tick.
type Stir struct {
	// Click says that a mouse button went down, and Moved that the mouse has been elsewhere since the last did.
	Click, Moved bool
	// Key is the kind of key that went down, if any did.
	Key Key
	// Held says that a button or a key is still down.
	Held bool
	// Animating says that the screen has yet to show what came of the last command.
	Animating bool
}

// A Key is a kind of key, by its part in typing a roll.
type Key int

// The kinds of key.
const (
	NoKey Key = iota
	OtherKey
	DigitKey
	SeparatorKey // what comes between digits, or rubs one out
	EnterKey
)

const (
	// gesturePause parts one gesture from the next.
	gesturePause = 400 * time.Millisecond
	// rollPause is how long someone may look at their dice between one roll and the next.
	rollPause = 2 * time.Second
)

// A Gesture is a run of clicks and keys with no pause in it. It belongs to the phase in which it began.
type Gesture struct {
	notices *notice.Board
	begun   bool
	// outlived says that the hot seat has been handed on since, and double that the latest click was a second one.
	outlived, double  bool
	quiet, sinceClick time.Duration
	stray             strayRolls
}

// strayRolls are those that someone may type from habit, though none is asked for.
type strayRolls struct {
	expected, begun bool
	// surplus rolls follow a finished throw, and are soon not expected. The others follow a refusal.
	surplus bool
}

// New makes a Gesture that says on a board why it has ignored an input.
func New(notices *notice.Board) *Gesture { return &Gesture{notices: notices} }

// Hear takes one tick's input, and reports whether the keys are a roll that nobody asked for.
// Throwing says that one has been asked for.
func (g *Gesture) Hear(elapsed time.Duration, stir Stir, throwing bool) (stray bool) {
	pressed := stir.Click || stir.Key != NoKey
	if pressed {
		afresh := g.quiet >= gesturePause || stir.Click && stir.Moved
		g.begun = true
		g.outlived = g.outlived && (stir.Animating || !afresh)
		g.double = stir.Click && !stir.Moved && g.sinceClick < gesturePause
		stray = g.strayRoll(stir, throwing)
	}
	g.double = g.double && !stir.Moved // It has become a drag.
	g.quiet += elapsed
	g.sinceClick += elapsed
	if stir.Click {
		g.sinceClick = 0
	}
	if pressed || stir.Held || stir.Animating && g.outlived {
		g.quiet = 0
	}
	if g.stray.surplus && g.quiet >= rollPause {
		g.stray = strayRolls{}
	}
	return stray
}

func (g *Gesture) strayRoll(stir Stir, throwing bool) bool {
	rolls := &g.stray
	switch {
	case !rolls.expected, stir.Key == SeparatorKey && !rolls.begun, g.double:
		return false
	case stir.Click, stir.Key == OtherKey, throwing:
		*rolls = strayRolls{}
		return false
	}
	g.notices.Say("No roll is wanted, so that is ignored. Esc frees the number keys.")
	rolls.begun = true
	if stir.Key == EnterKey {
		g.notices.Say("No roll was wanted, so that typing did nothing.")
		*rolls = strayRolls{}
		g.outlived = true // An Enter too many must not end the phase.
	}
	return true
}

// Refused notes that a command was refused, and whether the players were about to roll for it.
func (g *Gesture) Refused(rolling bool) { g.stray = strayRolls{expected: rolling} }

// Thrown notes that a throw is finished. If it ended the phase, more rolls may follow from habit.
func (g *Gesture) Thrown() {
	if g.outlived {
		g.stray = strayRolls{expected: true, surplus: true}
	}
}

// HandOn ends the gesture's say in the battle.
func (g *Gesture) HandOn() { g.outlived = g.begun }

// Outlived reports whether the hot seat has been handed on since the gesture began.
func (g *Gesture) Outlived() bool { return g.outlived }

// LeftOver reports whether the input is only the tail of an earlier gesture, and says so.
func (g *Gesture) LeftOver() bool {
	if g.outlived && !g.double {
		g.notices.Say("That came too soon after the last action, so nothing was done.")
	}
	return g.outlived || g.double
}
