package table

import (
	"slices"

	"knockback/rules/internal/board"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/story"
)

// A Run is all that lasts for one command.
type Run struct {
	story.Story
	Roller dice.Roller
	// Anyway says that the command has the GM's leave, and Lifted lists the refusals that this has lifted.
	Anyway bool
	Lifted []string
	// StopsAtUnseen says that moves are planned as if the hidden were not there.
	StopsAtUnseen bool
	// Entered lists the room that anyone has come into, and Due the triggers that have yet to go off.
	Entered []board.Footprint
	Due     []int
	// Undermined are those who will fall once any knockback is over.
	Undermined []*Counter
	// Interruptions counts the triggers that have gone off, and the hidden who have been run into.
	Interruptions int
	// Won is the table at the moment at which the command won the battle, if it did.
	Won *Table
	// Tally, if set, counts what happens to each character.
	Tally *Tally
	// Foresight is filled in by a command that is only being tried.
	Foresight *Foresight
}

// Trying reports whether the command is only being tried, for its preview.
func (r *Run) Trying() bool { return r.Foresight != nil }

// Foresee adds to the preview, if there is one.
func (r *Run) Foresee(show func(*Foresight)) {
	if r.Trying() {
		show(r.Foresight)
	}
}

// A Deed is a command that has been found legal. Its preview is worked out, not tried with dice.
type Deed interface {
	Foresee(*Foresight)
	Do()
}

// Perform does a deed, or previews it.
func (r *Run) Perform(deed Deed) {
	if r.Trying() {
		deed.Foresee(r.Foresight)
	} else {
		deed.Do()
	}
}

// Unless gives a refusal, unless the command has the GM's leave and that lifts it.
func (r *Run) Unless(err error) error {
	if !r.Anyway {
		return err
	}
	message, code := refuse.Read(err)
	if !code.Liftable() {
		return err
	}
	if !slices.Contains(r.Lifted, message) {
		r.Lifted = append(r.Lifted, message)
	}
	return nil
}

// Unwatched does something that happens only because of someone hidden: the players hear none of it.
func (r *Run) Unwatched(do func()) {
	was := r.Offstage
	r.Offstage, r.Roller.Offstage = true, true
	do()
	r.Offstage, r.Roller.Offstage = was, was
}

// Credit says whose attack is being resolved. Nil is nobody's.
func (r *Run) Credit(c *Counter) {
	r.Behind = c
	if r.Tally != nil {
		r.Tally.By = c
	}
}
