package game

import "time"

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

// A gesture is a run of clicks and keys with no pause in it. It belongs to the phase in which it began.
type gesture struct {
	begun bool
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

// Hear follows the players' hands, so that one gesture is one action. Call it on
// every tick, before acting on the input. It reports whether the keys are a roll
// that nobody asked for, and are to be left alone.
func (s *Sitting) Hear(elapsed time.Duration, stir Stir) (stray bool) {
	g := &s.gesture
	pressed := stir.Click || stir.Key != NoKey
	if pressed {
		afresh := g.quiet >= gesturePause || stir.Click && stir.Moved
		g.begun = true
		g.outlived = g.outlived && (stir.Animating || !afresh)
		g.double = stir.Click && !stir.Moved && g.sinceClick < gesturePause
		stray = s.strayRoll(stir)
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

func (s *Sitting) strayRoll(stir Stir) bool {
	rolls := &s.gesture.stray
	switch {
	case !rolls.expected, stir.Key == SeparatorKey && !rolls.begun, s.gesture.double:
		return false
	case stir.Click, stir.Key == OtherKey, s.throw != nil:
		*rolls = strayRolls{}
		return false
	}
	s.touch()
	s.notice = "No roll is wanted, so that is ignored. Esc frees the number keys."
	rolls.begun = true
	if stir.Key == EnterKey {
		s.notice = "No roll was wanted, so that typing did nothing."
		*rolls = strayRolls{}
		s.gesture.outlived = true // An Enter too many must not end the phase.
	}
	return true
}

// handOn ends the gesture's say in the battle.
func (g *gesture) handOn() { g.outlived = g.begun }

// leftOver reports whether the input in hand is only the tail of an earlier gesture.
func (s *Sitting) leftOver() bool {
	if s.gesture.outlived && !s.gesture.double {
		s.touch()
		s.notice = "That came too soon after the last action, so nothing was done."
	}
	return s.gesture.outlived || s.gesture.double
}
