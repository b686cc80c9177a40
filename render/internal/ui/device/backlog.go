package device

import (
	"slices"
	"strings"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
)

// A backlog is what a slow frame has run together with the opening or the leaving of a text box.
// It is kept for the next tick.
type backlog struct {
	text    string
	pressed []key
}

var leaving = []ebiten.Key{ebiten.KeyEnter, ebiten.KeyNumpadEnter, ebiten.KeyTab}

// pace gives as much of what is waiting, and of a new report, as one tick can take in its order.
func (b *backlog) pace(r report, editing bool) report {
	r.text, r.pressed = b.text+r.text, slices.Concat(b.pressed, r.pressed)
	*b = backlog{}
	before, after, _ := strings.Cut(r.text, "/")
	switch {
	case strings.IndexFunc(after, unicode.IsLetter) == 0: // A slash opens the line that these letters are for.
		*b = backlog{after, r.pressed}
		r.text, r.pressed = before+"/", nil
	case editing && r.text != "": // Enter must not leave a box before the last letters are in it.
		leaves := func(k key) bool { return slices.Contains(leaving, k.place) }
		b.pressed = slices.DeleteFunc(slices.Clone(r.pressed), func(k key) bool { return !leaves(k) })
		r.pressed = slices.DeleteFunc(r.pressed, leaves)
	}
	return r
}
