// Package notice keeps what the players are told of their last input, and counts the changes
// for which a window must be drawn again.
package notice

// A Board is shared by the parts of a Sitting.
type Board struct {
	text    string
	refused *Refused
	// glances are the revisions in which the pointer only moved.
	revision, glances int
}

// Revision counts the changes.
func (b *Board) Revision() int { return b.revision }

// HandRevision counts those in which the pointer did more than move.
func (b *Board) HandRevision() int { return b.revision - b.glances }

// Changed notes that something on show may have changed.
func (b *Board) Changed() { b.revision++ }

// Glanced notes that the pointer has moved, and no more.
func (b *Board) Glanced() {
	b.revision++
	b.glances++
}

// Touch notes a fresh input, which takes the notice down.
func (b *Board) Touch() { b.Say("") }

// Say tells why an input came to nothing.
func (b *Board) Say(text string) {
	b.revision++
	b.text = text
}

// Fade takes the notice down, as part of some other change.
func (b *Board) Fade() { b.text = "" }

// Text is the notice, if there is one.
func (b *Board) Text() string { return b.text }

// A Refused is the last thing that was tried and not allowed.
type Refused struct {
	Message string
	// Remedy says what the GM could do about one that cannot just be allowed. It may be empty.
	Remedy string
	// Why is the rule behind it, with this case's figures. It shows once Open.
	Why  []string
	Open bool

	allow func()
}

// Liftable reports whether the GM may allow it anyway.
func (r *Refused) Liftable() bool { return r.allow != nil }

// Refused is the last refusal, or nil. It is a new pointer whenever it changes.
func (b *Board) Refused() *Refused { return b.refused }

// Refuse puts a refusal up. Allow is what the GM's leave would do about it, or nil.
func (b *Board) Refuse(refused Refused, allow func()) {
	refused.allow = allow
	b.refused = &refused
}

// Forget takes the refusal down, and reports whether there was one.
func (b *Board) Forget() bool {
	refused := b.refused != nil
	b.refused = nil
	return refused
}

// Turn opens the refusal into its rule, or folds it again.
func (b *Board) Turn() {
	b.revision++
	if b.refused != nil {
		turned := *b.refused
		turned.Open = !turned.Open
		b.refused = &turned
	}
}

// Liftable reports whether there is a refusal that the GM may lift.
func (b *Board) Liftable() bool { return b.refused != nil && b.refused.Liftable() }

// Allow gives the GM's leave for a refusal that is Liftable.
func (b *Board) Allow() { b.refused.allow() }
