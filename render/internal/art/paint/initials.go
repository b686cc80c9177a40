package paint

import (
	"strconv"
	"strings"
	"unicode"
)

// initials shortens a name to something that is not yet taken: "Em" for Ember,
// "IM" for Iron Moth, "T12" for Thug 12.
func initials(name string, taken map[string]bool) string {
	words := strings.FieldsFunc(name, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '\''
	})
	if len(words) > 1 && strings.EqualFold(words[0], "the") {
		words = words[1:]
	}
	if len(words) == 0 {
		words = []string{"?"}
	}
	letters := []rune(strings.Join(words, ""))
	first := string(unicode.ToUpper(letters[0]))

	var tries []string
	last := words[len(words)-1]
	stem := strings.TrimRightFunc(last, unicode.IsDigit)
	if number := last[len(stem):]; number != "" && len(number) <= 3 && !unicode.IsDigit(letters[0]) {
		tries = append(tries, first+number, first+string(letters[1])+number)
	}
	for _, word := range words[1:] {
		tries = append(tries, first+string(unicode.ToUpper([]rune(word)[0])))
	}
	for _, letter := range letters[1:] {
		tries = append(tries, first+string(unicode.ToLower(letter)))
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
