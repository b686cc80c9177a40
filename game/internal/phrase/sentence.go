package phrase

import (
	"slices"
	"strings"
	"unicode/utf8"
)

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
