// Package phrase shapes words for players to read.
package phrase

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// Capital raises the first letter.
func Capital(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:size]) + text[size:]
}

// Plural writes "1 cell" or "3 cells".
func Plural(count int, thing string) string {
	if count == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", count, thing)
}

// Dotted joins the parts that are not empty: "Turn 2 · Segment 5".
func Dotted(parts ...string) string {
	empty := func(part string) bool { return part == "" }
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), empty), " · ")
}

// Small lowers the first letter.
func Small(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToLower(text[:size]) + text[size:]
}
