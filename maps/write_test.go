package maps

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/BurntSushi/toml"
	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"knockback/rules/scenario"
)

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
		byKey := cmpopts.SortSlices(func(a, b scenario.Node) bool { return a.Key < b.Key })
		if diff := cmp.Diff(want, got, cmpopts.IgnoreFields(scenario.Node{}, "File", "Line"), cmpopts.EquateEmpty(), byKey); diff != "" || err != nil {
			t.Errorf("%v\n%s", err, diff)
		}
	}
}
