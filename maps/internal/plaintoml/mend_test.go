package plaintoml

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
	"pgregory.net/rapid"
)

// mendsToValid holds that the library has nothing left to refuse, so that every message is one of ours.
func mendsToValid(t rapid.TB, text string) (mended string) {
	t.Helper()
	m := mender{cursor: cursor{rest: text, line: 1}, report: &report{}}
	mended = string(m.passage().text)
	if _, err := toml.Decode(mended, new(any)); err != nil {
		t.Fatalf("%q was mended to %q: %v", text, mended, err)
	}
	return mended
}

func TestALongTableStaysWhole(t *testing.T) {
	text, want := "[long]\n", "@1:{long@1:{"
	for i := range 3 * passageKeys {
		text += fmt.Sprintf("k%d = %[1]d\n", i)
		want += fmt.Sprintf("k%d@%d:%[1]d ", i, i+2)
	}
	want = fmt.Sprintf("%s} next@%d:{}}", strings.TrimSpace(want), 3*passageKeys+2)
	tree, err := Parse("f", text+"[next]")
	if got := outline(tree); err != nil || got != want {
		t.Errorf("got %s (%v)", got, err)
	}
}

func TestAnyTextIsMendedLineForLine(t *testing.T) {
	samples := slices.Concat(slices.Collect(maps.Keys(layouts)), slices.Collect(maps.Keys(faults)))
	for text := range values {
		samples = append(samples, "v = "+text)
	}
	samples = slices.DeleteFunc(samples, func(text string) bool { return len(text) > 100 })
	slices.Sort(samples)
	slip := rapid.SampledFrom([]rune("\n\t\x01 []{}=,.#\\\"'“”‘’aZé09−"))
	rapid.Check(t, func(t *rapid.T) {
		typed := []rune(strings.Join(rapid.SliceOfN(rapid.SampledFrom(samples), 1, 4).Draw(t, "samples"), "\n"))
		for range rapid.IntRange(0, 4).Draw(t, "slips") {
			at := rapid.IntRange(0, len(typed)-1).Draw(t, "at")
			typed[at] = slip.Draw(t, "slip")
		}
		text := string(typed)
		mended := mendsToValid(t, text)
		if strings.Count(mended, "\n") != strings.Count(text, "\n") {
			t.Fatalf("%q was mended to %q", text, mended)
		}
		if tree, err := Parse("f", text); err == nil && tree.Kind == "" {
			t.Fatalf("%q gives neither a tree nor a problem", text)
		}
	})
}
