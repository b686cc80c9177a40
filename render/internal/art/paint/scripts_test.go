package paint

import (
	"slices"
	"strings"
	"testing"

	"knockback/render/internal/art/typeset"
)

func TestNoGraphemeIsCut(t *testing.T) {
	const name = "👩‍👩‍👧🇯🇵किलाe\u0301น้ำ雷電"
	font, whole := Regular(14), typeset.Graphemes(name)
	for width := 1; width < font.Width(name); width += 5 {
		var wrapped []string
		for _, line := range font.Wrap(name, width) {
			wrapped = append(wrapped, typeset.Graphemes(line)...)
		}
		kept := typeset.Graphemes(strings.TrimSuffix(font.Fit(name, width), "…"))
		if !slices.Equal(wrapped, whole) || !slices.Equal(kept, whole[:len(kept)]) {
			t.Fatalf("in %d pixels it wraps to %q and is shortened to %q", width, wrapped, kept)
		}
	}
}

func TestInitialsAreWholeGraphemes(t *testing.T) {
	for name, want := range map[string]string{
		"बिजली रानी": "बिरा", "e\u0301lan": "E\u0301l", "雷電ひかり": "雷電", "👩‍🚀": "👩‍🚀", "❤️": "❤️", "🔥 Blaze": "Bl",
	} {
		if got := initials(name, nil); got != want {
			t.Errorf("%s has the initials %q, want %q", name, got, want)
		}
	}
}
