package ui

import (
	"slices"
	"strings"
	"unicode"

	"knockback/render/internal/art/typeset"
)

// A draft is a line of text with its selection, which runs from the anchor to the caret. Both count graphemes.
type draft struct {
	letters       []string
	anchor, caret int
}

// mostLetters keeps a book that was pasted by mistake from stalling the window.
const mostLetters = 4000

func newDraft(text string) draft {
	letters := typeset.Graphemes(text)
	return draft{letters, len(letters), len(letters)}
}

func (d draft) text() string { return strings.Join(d.letters, "") }

func (d draft) span() (from, to int) { return min(d.anchor, d.caret), max(d.anchor, d.caret) }

func (d draft) selected() string {
	from, to := d.span()
	return strings.Join(d.letters[from:to], "")
}

// replaced puts text in the selection's place. An accent joins the letter before it.
func (d draft) replaced(text string) draft {
	from, to := d.span()
	added := typeset.Graphemes(text)
	added = added[:min(len(added), max(mostLetters-len(d.letters)+to-from, 0))]
	before := strings.Join(slices.Concat(d.letters[:from], added), "")
	next := newDraft(before + strings.Join(d.letters[to:], ""))
	return next.moved(len(typeset.Graphemes(before)), false)
}

// moved puts the caret somewhere, with or without selecting what it passes.
func (d draft) moved(to int, selecting bool) draft {
	d.caret = min(max(to, 0), len(d.letters))
	if !selecting {
		d.anchor = d.caret
	}
	return d
}

// word gives the far end of the next word, or of the one before for a way of −1.
func (d draft) word(from, way int) int {
	within := false
	for {
		next := from + min(way, 0)
		if next < 0 || next >= len(d.letters) {
			return from
		}
		gap := strings.TrimFunc(d.letters[next], func(r rune) bool { return strings.ContainsRune(` /\=,`, r) }) == ""
		if gap && within {
			return from
		}
		within = !gap
		from += way
	}
}

// asOneLine makes pasted text fit for a field.
func asOneLine(text string) string {
	parts := strings.FieldsFunc(strings.ToValidUTF8(text, ""), unicode.IsControl)
	return strings.Join(parts, " ")
}
