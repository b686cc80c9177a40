package hdc

import (
	"strconv"

	"knockback/rules/scenario"
)

// A table is a scenario's table being filled in. The zero table is empty, and a copy is a table of its own.
type table struct{ scenario.Node }

func named(name string) *table {
	t := &table{}
	t.word("name", name)
	return t
}

func (t *table) set(key string, value scenario.Node) {
	t.Kind = scenario.Table
	t.Node = t.With(key, value)
}

func (t *table) word(key, text string)    { t.set(key, scenario.NewWord(text)) }
func (t *table) number(key string, n int) { t.set(key, scenario.NewNumber(n)) }
func (t *table) flag(key string, on bool) { t.set(key, scenario.NewSwitch(on)) }

func (t *table) words(key string, texts []string) {
	list := scenario.NewList()
	for _, text := range texts {
		list.Items = append(list.Items, scenario.NewWord(text))
	}
	t.set(key, list)
}

func (t *table) table(key string, inner table) {
	inner.Kind = scenario.Table
	t.set(key, inner.Node)
}

func (t *table) flagIf(key string, on bool) {
	if on {
		t.flag(key, true)
	}
}

func (t *table) wordIf(key, text string) {
	if text != "" {
		t.word(key, text)
	}
}

func (t *table) wordsIf(key string, texts []string) {
	if len(texts) > 0 {
		t.words(key, texts)
	}
}

// oneOrMore writes a word alone without a list around it.
func (t *table) oneOrMore(key string, texts []string) {
	if len(texts) == 1 {
		t.word(key, texts[0])
	} else {
		t.words(key, texts)
	}
}

func (t *table) include(other table) {
	for _, item := range other.Items {
		t.set(item.Key, item)
	}
}

func (t *table) has(key string) bool {
	_, found := t.Get(key)
	return found
}

// count gives a number that has been written, or 0.
func (t *table) count(key string) int {
	value, _ := t.Get(key)
	n, _ := strconv.Atoi(value.Text) // What is missing is 0.
	return n
}
