package keysheet

import (
	"slices"
	"testing"

	"knockback/render/internal/shell/shelltest"
	"knockback/render/internal/ui/uitest"
)

func TestEveryKeyFitsOnTheSheet(t *testing.T) {
	w := shelltest.Window(t)
	Open(w)
	u := uitest.At(t, w)
	for _, group := range slices.Concat(keyColumns[:]...) {
		for _, key := range group.keys {
			u.Sees(key[0] + " " + key[1])
		}
	}
}
