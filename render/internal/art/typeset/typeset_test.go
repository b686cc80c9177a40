//go:build !js

package typeset

import (
	"slices"
	"strings"
	"testing"

	"eliasnaur.com/font/roboto/robotoregular"
)

var family = NewFamily(robotoregular.TTF, 400)

func TestOurOwnSignsNeedNoSystemFont(t *testing.T) {
	for _, r := range family.At(14).Set("″ ½ ¼ ← ↑ → ↓ … · × − – • ≤ ≥ ▲ ▼ ◄ ► ● ○ ■ □ ∞ Ёж Ωmega Việt").runs {
		if own, is := r.font.(*builtIn); !is || !own.has(r.text) {
			t.Errorf("%q is not built in", r.text)
		}
	}
}

func TestWordsStandInTheirReadersOrder(t *testing.T) {
	for line, leftToRight := range map[string]string{
		"דוד המלך hits Ram":    "המלך דוד hits Ram",
		"علي → سارة":           "علي → سارة",
		"علي: 12 STUN":         "علي 12 STUN",
		"Ram, דוד, שרה and Bo": "Ram דוד שרה and Bo",
		"雷電 البرق":             "雷電 البرق",
		"البرق 雷電":             "雷電 البرق",
		"שומר 12":              "12 שומר",
		"אחת, שתיים":           "שתיים אחת",
	} {
		set, words := family.At(14).Set(line), strings.Fields(leftToRight)
		var places []float64
		for _, word := range words {
			at := strings.Index(line, word)
			begins, _ := set.Edges(at, at+len(Graphemes(word)[0]))
			places = append(places, begins)
		}
		if !slices.IsSorted(places) {
			t.Errorf("in %q, the words %q are at %v", line, words, places)
		}
	}
}

func TestEveryScriptIsSetInAFontThatHasIt(t *testing.T) {
	for _, name := range []string{"雷電ひかり", "번개", "闪电侠", "البرق", "ברק", "बिजली", "สายฟ้า", "🔥", "👩‍🚀"} {
		t.Run(name, func(t *testing.T) {
			if len(family.Lacks(name)) > 0 {
				t.Skip("this computer has no font for it")
			}
			for _, r := range family.At(14).Set(name).runs {
				if system, is := r.font.(*installed); !is || !system.has(r.text) || r.width <= 0 {
					t.Errorf("%q is %g wide in a %T", r.text, r.width, r.font)
				}
			}
		})
	}
}

func TestArabicLettersJoin(t *testing.T) {
	if len(family.Lacks("ب")) > 0 {
		t.Skip("this computer has no Arabic font")
	}
	face := family.At(20)
	if joined, apart := face.Set("ببب").Width, 3*face.Set("ب").Width; joined > 0.8*apart {
		t.Errorf("three letters are %g wide, and %g apart", joined, apart)
	}
}

func TestALetterWithNoFontIsNamedOnce(t *testing.T) {
	const unassigned = "\U00040000"
	if got := family.Lacks("a" + unassigned + "\n→\uFE0F" + unassigned); !slices.Equal(got, []string{unassigned}) {
		t.Errorf("got %q", got)
	}
}
