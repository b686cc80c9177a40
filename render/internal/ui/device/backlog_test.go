package device

import (
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestASlowFrameKeepsTypingInItsOrder(t *testing.T) {
	enter := []key{{place: ebiten.KeyEnter}}
	for _, c := range []struct {
		text    string
		editing bool
		want    []string
	}{
		{"/undo", false, []string{"/", "undo⏎", ""}},
		{"undo", true, []string{"undo", "⏎", ""}},
		{"a/b/c", true, []string{"a/", "b/", "c", "⏎"}},
		{"12/3", false, []string{"12/3⏎", ""}},
	} {
		var b backlog
		var got []string
		for sent := (report{text: c.text, pressed: enter}); len(got) < len(c.want); sent = (report{}) {
			r := b.pace(sent, c.editing)
			got = append(got, r.text+strings.Repeat("⏎", len(r.pressed)))
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%q and Enter come as %q, want %q", c.text, got, c.want)
		}
	}
}
