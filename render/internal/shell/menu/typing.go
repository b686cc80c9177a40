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

// afresh is how many letters it takes to start on another name. With fewer, the end of a slip would light some item.
const afresh = 3

// spell lights the item whose name is being typed, or none. A letter that is typed twice goes on to the next item.
func (m *Layer) spell(text string) {
	for _, letter := range letters(text) {
		spelt, index := []rune(m.spelt+string(letter)), -1
		if m.spelt != "" {
			index = m.seek(string(spelt), max(m.lit, 0))
		}
		if index < 0 && (m.spelt == "" || m.spelt == string(letter)) {
			spelt, index = []rune{letter}, m.seek(string(letter), m.lit+1)
		}
		if last := len(spelt) - afresh; index < 0 && last > 0 {
			if index = m.seek(string(spelt[last:]), 0); index >= 0 {
				spelt = spelt[last:]
			}
		}
		m.light(index)
		m.spelt, m.reveal = string(spelt), index >= 0
	}
}

// seek finds an item whose name starts so, or else one of whose later words does, or gives −1.
func (m *Layer) seek(start string, from int) (found int) {
	found = -1
	for i := range m.Items {
		index := (from + i) % len(m.Items)
		words := strings.Fields(m.Items[index].Label)
		for skipped := range words {
			switch {
			case m.Items[index].Take == nil, !strings.HasPrefix(letters(strings.Join(words[skipped:], "")), start):
			case skipped == 0:
				return index
			case found < 0:
				found = index
			}
		}
	}
	return found
}
