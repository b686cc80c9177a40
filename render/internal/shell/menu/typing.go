package menu

import (
	"strings"
	"unicode"
)

// letters is a label as it is typed in a menu, without its spaces and signs, which are hard to guess.
func letters(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, text)
}

// spell lights the item whose name is being typed. A letter that spells none starts afresh, at the next item.
func (m *Layer) spell(text string) {
	for _, letter := range letters(text) {
		if m.spelt == "" || !m.seek(m.spelt+string(letter), m.lit) {
			m.seek(string(letter), m.lit+1)
		}
	}
}

func (m *Layer) seek(start string, from int) (found bool) {
	for i := range m.Items {
		index := (from + i) % len(m.Items)
		if item := m.Items[index]; item.Take != nil && strings.HasPrefix(letters(item.Label), start) {
			m.light(index)
			m.spelt, m.reveal = start, true
			return true
		}
	}
	return false
}
