package paint

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"knockback/render/internal/art/ink"
	"knockback/rules/view"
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

func TestInitialsTellSimilarNamesApart(t *testing.T) {
	names := []string{"Ember", "Emma", "Iron Moth", "The Wall", "Thug 1", "Thug 12", "Trooper 1", "élan", "X", "x", "!",
		"007"}
	want := []string{"Em", "Ea", "IM", "Wa", "T1", "T12", "Tr1", "Él", "X", "X2", "?", "00"}
	for i := range 60 {
		names = append(names, fmt.Sprintf("Agent%s", strings.Repeat("!", i)))
	}
	table := &view.Table{}
	for _, name := range names {
		table.Characters = append(table.Characters, view.Character{Name: name})
	}
	counters, seen := Counters(table), map[string]bool{}
	for i, name := range names {
		got := counters[name].Initials
		if seen[got] || i < len(want) && got != want[i] {
			t.Errorf("%s has the initials %q", name, got)
		}
		seen[got] = true
	}
}

func TestSidesDifferInShapeAndColour(t *testing.T) {
	sides := []string{"bystanders", "a", "b", "c", "d", "e", "f"}
	for i, one := range sides {
		for _, other := range sides[:i] {
			if a, b := Side(sides, one), Side(sides, other); a.Shape == b.Shape || a.Color == b.Color {
				t.Errorf("%s and %s look alike: %v, %v", one, other, a, b)
			}
		}
	}
	if Side(sides, "a") != Side(sides[1:], "a") {
		t.Error("bystanders took the first side's look")
	}
}

func TestOwnColourOverridesTheSides(t *testing.T) {
	counters := Counters(&view.Table{Characters: []view.Character{{Name: "A", Color: "#102030"},
		{Name: "B", Color: "#10203z"}}})
	if counters["A"].Color != ink.RGB(0x102030) || counters["B"].Color != Side(nil, "").Color {
		t.Errorf("got %v", counters)
	}
}

func TestEveryConditionHasAnIcon(t *testing.T) {
	for name := range strings.FieldsSeq(`prone flying stunned unconscious dying dead
		holding aborted dodging blocking grabbed
		grabbing entangled blinded surprised breathless noncombat recovering resisting winding-up`) {
		if conditions[name].badge == 0 {
			t.Errorf("%s has no icon", name)
		}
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

func TestHeroesAndVillainsKeepTheirLooksWhereverTheyStand(t *testing.T) {
	plain := []string{"first", "second", "third"}
	for _, c := range []struct{ sides, like []string }{
		{[]string{"heroes", "villains", "police"}, plain},
		{[]string{"villains", "Heroes"}, []string{"second", "first"}},
		{[]string{"villains"}, []string{"second"}},
		{[]string{"gang", "heroes"}, []string{"second", "first"}},
		{[]string{"police", "villains", "heroes"}, []string{"third", "second", "first"}},
		{[]string{"villains", "police", "gang"}, []string{"second", "first", "third"}},
	} {
		for i, side := range c.sides {
			if Side(c.sides, side) != Side(plain, c.like[i]) {
				t.Errorf("of %v, %s do not have the %s look", c.sides, side, c.like[i])
			}
		}
	}
}
