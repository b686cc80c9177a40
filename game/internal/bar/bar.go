// Package bar is the action bar: the buttons on offer, which move and attack are ready, how
// their options are set, and the command that each would give.
package bar

import (
	"knockback/game/internal/seat"
	"knockback/rules/view"
)

// A Bar holds what the selected character has picked but not yet played.
type Bar struct {
	seat *seat.Seat
	// move and attack are ready together. aimed is an action that was picked to be aimed,
	// which may be that attack. All are IDs.
	move, attack, aimed string
	// chosen says that the attack was picked, and is not just the usual one.
	chosen bool
	// allowed says that the aimed action has the GM's leave.
	allowed bool
	options map[optionKey]string
}

// New makes the bar of whoever has the seat.
func New(s *seat.Seat) *Bar { return &Bar{seat: s, options: map[optionKey]string{}} }

// Clear forgets all that was picked, for a new actor.
func (b *Bar) Clear() { *b = *New(b.seat) }

// IsMove reports whether an action is a way to move along a path.
func IsMove(a view.Action) bool { return a.Group == view.Moves && a.Aim == view.AtPath }

// IsAttack reports whether an action is an attack that is pointed at someone or somewhere.
func IsAttack(a view.Action) bool {
	return a.Group == view.Attacks && (a.Aim == view.AtCharacter || a.Aim == view.AtCell)
}

// Move is the actor's ready move.
func (b *Bar) Move() (view.Action, bool) { return b.seat.Action(b.seat.Actor(), b.move) }

// Attack is the actor's ready attack.
func (b *Bar) Attack() (view.Action, bool) { return b.seat.Action(b.seat.Actor(), b.attack) }

// Aimed is the selected character's action that was picked to be aimed.
func (b *Bar) Aimed() (view.Action, bool) { return b.seat.Action(b.seat.Selected(), b.aimed) }

// AimingOther reports whether what is being aimed has no use for the ready move and attack, as Evade has none.
func (b *Bar) AimingOther() bool {
	a, aiming := b.Aimed()
	return aiming && a.Group != view.Attacks && !a.RunUp
}

// Mover is the action that a click on an empty cell would move by.
func (b *Bar) Mover() (view.Action, bool) {
	if a, ok := b.Aimed(); ok && (!IsAttack(a) || a.Aim == view.AtCell) {
		return a, a.Aim == view.AtPath
	}
	if b.seat.Looking() {
		return view.Action{}, false
	}
	return b.Move()
}

// Pick makes ready an action that needs aiming.
func (b *Bar) Pick(a view.Action) {
	b.aimed, b.allowed = a.ID, false
	switch {
	case IsMove(a):
		b.move, b.aimed = a.ID, ""
	case IsAttack(a):
		b.attack, b.chosen = a.ID, true
	}
}

// PickAnyway picks a refused action, which has the GM's leave for as long as it is being aimed.
func (b *Bar) PickAnyway(a view.Action) { b.aimed, b.allowed = a.ID, true }

// Disallow takes that leave back.
func (b *Bar) Disallow() { b.allowed = false }

// PutDown stops aiming, and reports whether anything was being aimed.
func (b *Bar) PutDown() bool {
	aiming := b.aimed != ""
	b.aimed, b.allowed = "", false
	return aiming
}

// ReadyUsual sees that a move and an attack are ready, and legal ones if there are any.
func (b *Bar) ReadyUsual() {
	b.move = b.stillOrUsual(b.move, IsMove)
	kept := ""
	if b.chosen {
		kept = b.attack
	}
	b.attack = b.stillOrUsual(kept, IsAttack)
	b.chosen = b.chosen && b.attack == kept
}

func (b *Bar) stillOrUsual(id string, kind func(view.Action) bool) string {
	best, bestRank := "", -1
	for _, a := range b.seat.Offered(b.seat.Actor()) {
		rank := 0
		if a.Refusal == "" && (a.Main || a.Usual || a.ID == id) {
			rank += 4
		}
		if a.ID == id {
			rank += 2
		}
		if a.Usual {
			rank++
		}
		if kind(a) && rank > bestRank {
			best, bestRank = a.ID, rank
		}
	}
	return best
}
