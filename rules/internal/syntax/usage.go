// Package syntax reads a line or a command.Command by its usage, into values of the
// kinds that the usage names. It knows the shape of each command and none of its meaning.
package syntax

import (
	"strings"

	"knockback/rules/command"
)

// A Slot is the kind of value that goes in a place of a command.
type Slot string

// The slots, as usages write them.
const (
	Who      Slot = "WHO"      // a character's name
	Thing    Slot = "THING"    // a character or an object
	Power    Slot = "POWER"    // one of the actor's powers
	Cell     Slot = "CELL"     // F5 or F5@2
	Cells    Slot = "CELLS"    // F5,G7
	Region   Slot = "REGION"   // A1:C4,D2
	Step     Slot = "STEP"     // F8/F9
	Target   Slot = "TARGET"   // a character, an object, a cell, wall:F8/F9 or floor:F8@2
	Steps    Slot = "STEPS"    // 8S,3SE
	Heading  Slot = "HEADING"  // SE, or up or down
	Count    Slot = "N"        // 0 or more
	Signed   Slot = "±N"       // any whole number
	YesNo    Slot = "YES"      // yes or no
	Dice     Slot = "DICE"     // 6, 2½d6
	Mode     Slot = "MODE"     // a way to move
	Attack   Slot = "ATTACK"   // one of the actor's attacks
	Maneuver Slot = "MANEUVER" // a manoeuvre
	Name     Slot = "NAME"     // any text
)

// A Usage is the shape of one command, written as its help text is:
//
//	abort WHO dive CELL
//	move WHO [CELL…] path=STEPS push=N
//	gm set WHO KEY=VALUE…
//
// Lower-case words stand for themselves, on|off offers a choice, brackets mark
// what may be left out, and every key may be. A key with … may be given again and again.
type Usage struct {
	Text string
	// Verb is the usage's own words: "abort dive", "gm set".
	Verb   command.Verb
	places []place
	keys   []place
	// anyKeys takes keys that only the command's handler knows.
	anyKeys bool
}

type place struct {
	key  string
	slot Slot
	// words is the fixed word, or the choices.
	words              []string
	optional, repeated bool
}

func (p place) fixed() bool { return len(p.words) == 1 }

// Define reads a usage.
func Define(text string) *Usage {
	u := &Usage{Text: text}
	var verb []string
	for _, word := range strings.Fields(text) {
		if word == "KEY=VALUE…" {
			u.anyKeys = true
			continue
		}
		p := place{optional: strings.HasPrefix(word, "["), repeated: strings.Contains(word, "…")}
		word = strings.Trim(word, "[]…")
		if key, value, keyed := strings.Cut(word, "="); keyed {
			p.key, word = key, value
		}
		if word == strings.ToLower(word) {
			p.words = strings.Split(word, "|")
		} else {
			p.slot = Slot(word)
		}
		if p.key != "" {
			u.keys = append(u.keys, p)
			continue
		}
		if p.fixed() {
			verb = append(verb, word)
		}
		u.places = append(u.places, p)
	}
	u.Verb = command.Verb(strings.Join(verb, " "))
	return u
}

// GM reports whether the command is the GM's.
func (u *Usage) GM() bool { return u.Verb.GM() }
