package syntax

import (
	"errors"
	"strings"
	"unicode"
)

// A word is one piece of a line: a value, or key=value.
type word struct {
	key, text string
	keyed     bool
}

// closers gives the marks that may end what each kind of quote begins.
var closers = map[rune]string{'"': `"”“`, '“': `”"“`, '”': `”"`, '„': `“”"`}

// split cuts a line into words, and gives any comment after them. Inside quotes a backslash
// takes the next letter as it is. Spaces around = and after a comma are forgiven.
func split(line string) (_ []word, comment string, _ error) {
	var (
		words         []word
		text          strings.Builder
		current       word
		closing       string
		begun, escape bool
	)
	flush := func() {
		if begun {
			current.text = text.String()
			words = append(words, current)
		}
		current, begun = word{}, false
		text.Reset()
	}
	for i, letter := range line {
		switch {
		case escape:
			text.WriteRune(letter)
			escape = false
		case closing != "" && letter == '\\':
			escape = true
		case closing != "" && strings.ContainsRune(closing, letter):
			closing = ""
		case closing != "":
			text.WriteRune(letter)
		case closers[letter] != "":
			closing, begun = closers[letter], true
		case letter == '#' && !strings.HasSuffix(line[:i], "="): // color=#e4572e is no comment
			flush()
			return words, line[i:], nil
		case letter == '=' && !current.keyed:
			current, begun = word{key: text.String(), keyed: true}, true
			text.Reset()
		case !unicode.IsSpace(letter):
			text.WriteRune(letter)
			begun = true
		case !joined(line[:i], line[i:]):
			flush()
		}
	}
	if closing != "" {
		return nil, "", errors.New("a quote is opened and never closed")
	}
	flush()
	return words, "", nil
}

// joined reports whether the space between two stretches of a line is inside one word.
func joined(before, after string) bool {
	before, after = strings.TrimSpace(before), strings.TrimSpace(after)
	if strings.HasPrefix(after, "=") {
		return true
	}
	next, _, _ := strings.Cut(after, " ")
	return (strings.HasSuffix(before, "=") || strings.HasSuffix(before, ",")) && !strings.Contains(next, "=")
}
