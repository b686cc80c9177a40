package maps

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/BurntSushi/toml"
	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"knockback/maps/internal/plaintoml"
	"knockback/rules/scenario"
)

// sameScenario allows for headings, which come after a table's plain values.
var sameScenario = cmp.Options{
	cmpopts.IgnoreFields(scenario.Node{}, "File", "Line"),
	cmpopts.EquateEmpty(),
	cmpopts.SortSlices(func(a, b scenario.Node) bool { return a.Key < b.Key }),
}

func TestWhatIsWrittenReadsBackTheSame(t *testing.T) {
	awkward := scenario.NewTable().With("empty", scenario.NewList()).With("half", scenario.NewNumber(-0.5))
	for _, text := range []string{"", "12", `"\`, "'''\"\"\"", "“a”, ‘b’ # c", "x\r\n[map]\x00\x7f", "\u00a0\u2028\ufeff\U000e0001é"} {
		awkward = awkward.With("k"+text+"k", scenario.NewWord(text))
	}
	scenarios := []scenario.Node{awkward.With("character", scenario.NewList(awkward.With("pools", awkward), scenario.NewTable().With("adds", scenario.NewTable())))}
	for _, builtIn := range BuiltIns() {
		written, err := Load(builtIn.Name)
		if err != nil {
			t.Fatal(err)
		}
		scenarios = append(scenarios, written)
	}
	for _, want := range scenarios {
		path := filepath.Join(t.TempDir(), "written.toml")
		if err := os.WriteFile(path, Write(want), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := toml.DecodeFile(path, &map[string]any{}); err != nil {
			t.Errorf("it is not strict TOML: %v", err)
		}
		got, err := Load(path)
		if diff := cmp.Diff(want, got, sameScenario); diff != "" || err != nil {
			t.Errorf("%v\n%s", err, diff)
		}
	}
}

func TestAWrittenFileIsTidy(t *testing.T) {
	const tidy = `name = "Café “Zed”"
format = 1

[map]
rows = 3
columns = 2.5

[[character]]
name = "Ember"
pools = {wand = {most = 3}, "fire, blue" = 1, "" = 2, - = 3}
immune = ["heat", "cold"]

[[character.attack]]
cells = [
  "The first of a list that is too long for one line", "the second, which fits beside it",
  "and the third",
]
`
	read, err := plaintoml.Parse("tidy", tidy)
	if diff := cmp.Diff(tidy, string(Write(read))); diff != "" || err != nil {
		t.Errorf("%v\n%s", err, diff)
	}
}

// anyNode draws a value whose keys and words are any text at all.
func anyNode(t *rapid.T, kind scenario.Kind, depth int) scenario.Node {
	text := rapid.OneOf(rapid.String(), rapid.StringOf(rapid.RuneFrom([]rune("ne,-\n\"\\“[\u0303\u00a0"))))
	switch kind {
	case scenario.Word:
		return scenario.NewWord(text.Draw(t, "word"))
	case scenario.Number:
		return scenario.NewNumber(rapid.Float64Range(-1e30, 1e30).Draw(t, "number"))
	case scenario.Switch:
		return scenario.NewSwitch(rapid.Bool().Draw(t, "switch"))
	}
	n := scenario.Node{Kind: kind}
	kinds := []scenario.Kind{scenario.Word, scenario.Table, scenario.List, scenario.Number, scenario.Switch}
	for _, kind := range rapid.SliceOfN(rapid.SampledFrom(kinds), 0, depth).Draw(t, "kinds") {
		item := anyNode(t, kind, depth-1)
		if n.Kind == scenario.Table {
			n = n.With(text.Draw(t, "key"), item)
		} else {
			n.Items = append(n.Items, item)
		}
	}
	return n
}

func TestAnyTreeReadsBackTheSame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := anyNode(t, scenario.Table, 5)
		text, err := ReadText("written", bytes.NewReader(Write(want)))
		if err != nil {
			t.Fatal(err)
		}
		got, err := plaintoml.Parse("written", text)
		if diff := cmp.Diff(want, got, sameScenario); diff != "" || err != nil {
			t.Fatalf("%v\n%s\n%s", err, text, diff)
		}
	})
}
