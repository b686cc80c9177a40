package command

import "strings"

// A Verb is a command's own words, without the names between them: "move", "abort dodge", "gm set".
// Each rule set has more than are named here.
type Verb string

// The verbs that those who give commands need to tell apart.
const (
	Move   Verb = "move"
	Attack Verb = "attack"
	Throw  Verb = "throw"
	Carry  Verb = "carry"
	Drop   Verb = "drop"
	Open   Verb = "open"
	Dodge  Verb = "dodge"
	Block  Verb = "block"
	Dive   Verb = "dive"
	Hold   Verb = "hold"
	End    Verb = "end"

	GMPlayer Verb = "gm player"
	GMSeed   Verb = "gm seed"
)

// Undo and Redo move through a battle's history, so they are for its keeper to carry out, not the rules.
const (
	Undo Verb = "undo"
	Redo Verb = "redo"
)

// Edit, EditSheet and Afresh stand for steps that no line could give. They are written as comments.
const (
	Edit      Verb = "# the scene is edited"
	EditSheet Verb = "# a sheet is edited"
	Afresh    Verb = "# the battle starts afresh"
)

// GM reports whether the verb is one of the GM's own.
func (v Verb) GM() bool { return strings.HasPrefix(string(v), "gm ") }

// Edits reports whether the verb stands for a step that no line could give.
func (v Verb) Edits() bool { return v == Edit || v == EditSheet || v == Afresh }

const abort = "abort "

// Abort is the verb for taking a defence out of turn.
func Abort(defence Verb) Verb { return abort + defence }

// Defence is the verb without its "abort", and whether it had one.
func (v Verb) Defence() (defence Verb, aborts bool) {
	rest, aborts := strings.CutPrefix(string(v), abort)
	return Verb(rest), aborts
}

// around gives the words that go before and after the character's name.
func (v Verb) around() (first, rest string) {
	if defence, aborts := v.Defence(); aborts {
		return strings.TrimSpace(abort), string(defence)
	}
	return string(v), ""
}
