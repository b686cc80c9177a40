package paint

import (
	"fmt"
	"strings"
	"testing"

	"knockback/render/internal/art/ink"
	"knockback/rules/view"
)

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

func TestOwnColourOverridesTheSides(t *testing.T) {
	counters := Counters(&view.Table{Characters: []view.Character{{Name: "A", Color: "#102030"},
		{Name: "B", Color: "#10203z"}}})
	if counters["A"].Color != ink.RGB(0x102030) || counters["B"].Color != Side(nil, "").Color {
		t.Errorf("got %v", counters)
	}
}

func TestTheCommonConditionsHaveIcons(t *testing.T) {
	for name := range strings.FieldsSeq(`prone flying stunned unconscious dying dead
		holding aborted dodging blocking grabbed
		grabbing entangled blinded surprised breathless noncombat recovering resisting winding-up`) {
		if conditions[name].badge == 0 {
			t.Errorf("%s has no icon", name)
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
