package command

import (
	"strconv"
	"strings"
	"unicode"

	"knockback/rules/grid"
)

// A Value is one word of a command.
type Value struct {
	text string
	// name says that it is anyone's text, to be quoted unless it is plainly one word.
	name bool
}

// Name is a character, an object, an attack or any other text of the players' own.
func Name(name string) Value { return Value{text: name, name: true} }

// Word is a fixed word, or a value as someone typed it.
func Word(text string) Value { return Value{text: text} }

// Number is a whole number.
func Number(n int) Value { return Word(strconv.Itoa(n)) }

// Cells is a cell, or a list of them.
func Cells(cells ...grid.Cell) Value {
	names := make([]string, len(cells))
	for i, cell := range cells {
		names[i] = cell.String()
	}
	return Word(strings.Join(names, ","))
}

// OnlyCell is a target that is the cell, even if someone has its name.
func OnlyCell(cell grid.Cell) Value { return Word("cell:" + cell.String()) }

// Place is a cell at an altitude.
func Place(p grid.Place) Value { return Word(p.String()) }

// OnlyPlace is OnlyCell for a place.
func OnlyPlace(p grid.Place) Value { return Word("cell:" + p.String()) }

// Floor is a target that is the floor under a place.
func Floor(p grid.Place) Value { return Word("floor:" + p.String()) }

// Wall is a target that is whatever stands on a step, such as "F8/F9".
func Wall(step string) Value { return Word("wall:" + step) }

// Steps is a path, written as runs: 8S,3SE.
func Steps(steps []grid.Heading) Value {
	var runs []string
	for len(steps) > 0 {
		n := 1
		for n < len(steps) && steps[n].String() == steps[0].String() {
			n++
		}
		runs = append(runs, strconv.Itoa(n)+steps[0].String())
		steps = steps[n:]
	}
	return Word(strings.Join(runs, ","))
}

// Text is the value without any quotes.
func (v Value) Text() string { return v.text }

// String writes the value so that it is read as one word.
func (v Value) String() string {
	splits := strings.ContainsFunc(v.text, unicode.IsSpace) || strings.ContainsAny(v.text, `#=\"“”„`)
	if v.name || v.text == "" || splits || strings.HasSuffix(v.text, ",") {
		return Quote(v.text)
	}
	return v.text
}

var escapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "”", `\”`, "“", `\“`, "\n", " ", "\r", " ")

// Quote writes a name so that it is read as one word.
func Quote(name string) string {
	odd := func(letter rune) bool {
		return !unicode.IsLetter(letter) && !unicode.IsDigit(letter) && !strings.ContainsRune("-_'.", letter)
	}
	if name != "" && !strings.ContainsFunc(name, odd) {
		return name
	}
	return `"` + escapes.Replace(name) + `"`
}
