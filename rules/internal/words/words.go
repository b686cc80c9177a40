// Package words has the small turns of English that the rules need.
package words

import (
	"fmt"
	"strings"
	"unicode"
)

// Sentence gives text a capital and a full stop.
func Sentence(text string) string {
	if text == "" || strings.HasSuffix(text, "…") {
		return Capital(text)
	}
	return Capital(strings.TrimSuffix(text, ".")) + "."
}

// Capital gives text a capital.
func Capital(text string) string {
	letters := []rune(text)
	if len(letters) > 0 {
		letters[0] = unicode.ToUpper(letters[0])
	}
	return string(letters)
}

// Plural writes a count and its noun: "1 turn", "2 turns".
func Plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Either picks one of two wordings.
func Either(first bool, one, other string) string {
	if first {
		return one
	}
	return other
}

// Signed puts a plus or a true minus before a number, which may have its unit.
func Signed(number string) string { return strings.Replace("+"+number, "+-", "−", 1) }
