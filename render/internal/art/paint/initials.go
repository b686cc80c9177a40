package paint

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"knockback/render/internal/art/typeset"
)

// picture is the first emoji of a name that has no letters.
func picture(name string) string {
	for _, grapheme := range typeset.Graphemes(name) {
		if strings.ContainsFunc(grapheme, func(r rune) bool { return unicode.Is(unicode.So, r) }) {
			return grapheme
		}
	}
	return "?"
}

// initials shortens a name to something that is not yet taken: "Em" for Ember,
// "IM" for Iron Moth, "T12" for Thug 12.
func initials(name string, taken map[string]bool) string {
	words := strings.FieldsFunc(name, func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) && r != '\''
	})
	words = slices.DeleteFunc(words, func(word string) bool { return strings.TrimFunc(word, unicode.IsMark) == "" })
	if len(words) > 1 && strings.EqualFold(words[0], "the") {
		words = words[1:]
	}
	if len(words) == 0 {
		words = []string{picture(name)}
	}
	letters := typeset.Graphemes(strings.Join(words, ""))
	first := strings.ToUpper(letters[0])

	var tries []string
	last := words[len(words)-1]
	stem := strings.TrimRightFunc(last, unicode.IsDigit)
	number := last[len(stem):]
	if number != "" && len(number) <= 3 && !strings.ContainsFunc(first, unicode.IsDigit) {
		tries = append(tries, first+number, first+letters[1]+number)
	}
	for _, word := range words[1:] {
		tries = append(tries, first+strings.ToUpper(typeset.Graphemes(word)[0]))
	}
	for _, letter := range letters[1:] {
		tries = append(tries, first+strings.ToLower(letter))
	}
	for _, try := range append(tries, first) {
		if !taken[try] {
			return try
		}
	}
	for n := 2; ; n++ {
		if try := first + strconv.Itoa(n); !taken[try] {
			return try
		}
	}
}
