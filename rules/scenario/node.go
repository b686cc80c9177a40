// Package scenario holds a scenario as it was written: a tree of keys and
// values that remember their lines. Package maps reads and writes the files,
// and package rules gives the keys their meaning.
package scenario

import (
	"slices"
	"strconv"
	"strings"
)

// A Node is a value, a list or a table. A whole scenario is a table. Nodes are
// shared, so they are changed only by making copies, as With does.
type Node struct {
	// Key is the node's name in its table, as it was typed. List items have none.
	Key  string `json:"key,omitempty"`
	Kind Kind   `json:"kind"`
	// Text is a word, a number in decimals, or "true" or "false".
	Text  string `json:"text,omitempty"`
	Items []Node `json:"items,omitempty"`
	// File and Line say where it was typed, if it was.
	File string `json:"-"`
	Line int    `json:"-"`
}

// A Kind says what a Node holds.
type Kind string

// The kinds of node. Readers are forgiving: a number may be written as a word.
const (
	Word   Kind = "word"
	Number Kind = "number"
	Switch Kind = "switch"
	List   Kind = "list"
	Table  Kind = "table"
)

// NewWord makes a text value.
func NewWord(text string) Node { return Node{Kind: Word, Text: text} }

// NewNumber makes a numeric value.
func NewNumber[T int | int64 | float64](n T) Node {
	if whole := int64(n); T(whole) == n {
		return Node{Kind: Number, Text: strconv.FormatInt(whole, 10)}
	}
	return Node{Kind: Number, Text: strconv.FormatFloat(float64(n), 'f', -1, 64)}
}

// NewSwitch makes a true or false value.
func NewSwitch(on bool) Node { return Node{Kind: Switch, Text: strconv.FormatBool(on)} }

// NewList makes a list.
func NewList(items ...Node) Node { return Node{Kind: List, Items: items} }

// NewTable makes an empty table, to be filled by With.
func NewTable() Node { return Node{Kind: Table} }

var spellings = [...]struct{ typed, folded string }{
	{"defence", "defense"}, {"armour", "armor"}, {"colour", "color"}, {"manoeuvre", "maneuver"},
	{"tunnelling", "tunneling"}, {"-", "_"}, {" ", "_"},
}

// Fold gives the one spelling that stands for every way to type a key or a
// fixed word: lower case, American, with underscores.
func Fold(word string) string {
	// No spelling is so short, and most of a command's keys are.
	if len(word) < len("armour") && !strings.ContainsFunc(word, func(r rune) bool { return r < 'a' || r > 'z' }) {
		return word
	}
	word = strings.ToLower(strings.TrimSpace(word))
	for _, s := range &spellings {
		// Nearly every word is folded already, and is then not copied.
		if strings.Contains(word, s.typed) {
			word = strings.ReplaceAll(word, s.typed, s.folded)
		}
	}
	return word
}

func (n Node) index(key string) int {
	key = Fold(key)
	return slices.IndexFunc(n.Items, func(item Node) bool { return Fold(item.Key) == key })
}

// Get finds a table's key, however it was spelled. A missing key gives the zero Node.
func (n Node) Get(key string) (Node, bool) {
	if i := n.index(key); i >= 0 {
		return n.Items[i], true
	}
	return Node{}, false
}

// With copies a table, with a key set. An old key keeps its place.
func (n Node) With(key string, value Node) Node {
	value.Key = key
	n.Items = slices.Clone(n.Items)
	if i := n.index(key); i >= 0 {
		n.Items[i] = value
	} else {
		n.Items = append(n.Items, value)
	}
	return n
}

// Without copies a table, less a key.
func (n Node) Without(key string) Node {
	if i := n.index(key); i >= 0 {
		n.Items = slices.Delete(slices.Clone(n.Items), i, i+1)
	}
	return n
}
