package paint

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"knockback/render/internal/art/typeset"
)

const sample = "Señorita Überschall flies 15″ · Donaudampfschifffahrtsgesellschaft ½"

func TestFitKeepsAsMuchAsFits(t *testing.T) {
	font := Bold(14)
	whole, longest := font.Width(sample), 0
	for width := 0; width < whole; width += 3 {
		got := font.Fit(sample, width)
		if font.Width(got) > width || !utf8.ValidString(got) || len(got) < longest {
			t.Fatalf("Fit to %d = %q, %d wide", width, got, font.Width(got))
		}
		if kept, cut := strings.CutSuffix(got, "…"); got != "" && (!cut || !strings.HasPrefix(sample, kept)) {
			t.Fatalf("Fit to %d = %q, want a beginning and an ellipsis", width, got)
		}
		if width-font.Width(got) > 30 {
			t.Fatalf("Fit to %d = %q wastes room", width, got)
		}
		longest = len(got)
	}
	if got := font.Fit(sample, whole); got != sample {
		t.Errorf("a line that fits became %q", got)
	}
}

func TestWrapLosesNothing(t *testing.T) {
	font := Regular(13)
	for width := 20; width < 500; width += 17 {
		lines := font.Wrap(sample, width)
		for _, line := range lines {
			if line == "" || font.Width(line) > width {
				t.Fatalf("Wrap to %d has the line %q, %d wide", width, line, font.Width(line))
			}
		}
		if got := strings.Join(lines, ""); strings.ReplaceAll(got, " ", "") != strings.ReplaceAll(sample, " ", "") {
			t.Fatalf("Wrap to %d = %q", width, lines)
		}
	}
	if got, want := font.Wrap("a b\n\nc", 500), []string{"a b", "", "c"}; !slices.Equal(got, want) {
		t.Errorf("line ends: got %q, want %q", got, want)
	}
	if got, want := font.Wrap("ab", 0), []string{"a", "b"}; !slices.Equal(got, want) {
		t.Errorf("no room: got %q, want %q", got, want)
	}
}

func TestWrapKeepsANumberWithItsUnit(t *testing.T) {
	font := Regular(13)
	for width := font.Width("14 STUN.") + 1; width < 300; width += 3 {
		lines := font.Wrap("Slab is knocked back 14 m, and takes 14 STUN.", width)
		if slices.ContainsFunc(lines, func(line string) bool { return strings.HasSuffix(line, "14") }) {
			t.Fatalf("at %d pixels the lines are %q", width, lines)
		}
	}
}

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
