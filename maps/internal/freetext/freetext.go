// Package freetext tidies what people have typed into other programs' files.
package freetext

import (
	"strings"
	"unicode"
)

// OneLine puts text on one line, with single spaces. It keeps the unseen joiners that some scripts and emoji are spelt with.
func OneLine(text string) string {
	parts := func(r rune) bool {
		return unicode.IsSpace(r) || !unicode.IsGraphic(r) && !unicode.Is(unicode.Join_Control, r)
	}
	return strings.Join(strings.FieldsFunc(text, parts), " ")
}
