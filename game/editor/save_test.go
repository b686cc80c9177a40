package editor

import (
	"bytes"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"knockback/maps"
	"knockback/rules"
	"knockback/rules/grid"
)

// readsBack saves the scene, and compares what opens from the file with the battle begun afresh.
func readsBack(t *testing.T, e *Editor) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "scene.toml")
	_, err := e.Save(path, false)
	must(t, err)
	must(t, e.Afresh())
	want, got := e.Table(), opened(t, path).Table()
	diff := cmp.Diff(want.Map, got.Map) + cmp.Diff(want.Goals, got.Goals) + cmp.Diff(want.Briefing, got.Briefing)
	if diff != "" {
		t.Fatal(diff)
	}
	before, after := maps.Write(e.scenario().Without("seed")), maps.Write(opened(t, path).scenario().Without("seed"))
	if diff := cmp.Diff(string(before), string(after)); diff != "" || typed(path) {
		t.Fatalf("the file does not read back as it was written: %s", diff)
	}
}

func TestEveryBuiltInReadsBack(t *testing.T) {
	for _, builtIn := range maps.BuiltIns() {
		t.Run(builtIn.Name, func(t *testing.T) { readsBack(t, opened(t, builtIn.Name)) })
	}
}

func TestRandomEditsReadBack(t *testing.T) {
	texts := []string{`a "quoted" \ name`, "# no comment", "“curly”, [x] = 1", "Zoë\u00a0日本\t\x01", "12", "true"}
	for seed := range uint64(8) {
		dice, ruleSets := rand.New(rand.NewPCG(seed, 0)), rules.RuleSets()
		e := blank(t, ruleSets[int(seed/2)%len(ruleSets)], seed%2 == 0)
		spot := func() grid.Inches { return grid.Inches{X: dice.Float64() * 9, Y: dice.Float64() * 7} }
		for range 50 {
			from, to := spot(), spot()
			if dice.IntN(2) == 0 {
				to = from
			}
			f := e.drag(Tools()[dice.IntN(len(Tools()))], from, to)
			if dice.IntN(20) == 0 {
				f = e.Map()
				entry(t, f.Groups(), "Grid").Choose([]string{hexes, squares}[dice.IntN(2)])
			} else if f != nil {
				f.Groups()[0].Entries[0].Set(texts[dice.IntN(len(texts))])
			}
			if f != nil && (f.Accept() == nil) != (len(f.Problems()) == 0) {
				t.Fatalf("seed %d: accepting %s disagrees with its problems %q", seed, f.Title, f.Problems())
			}
		}
		readsBack(t, e)
	}
}

func TestATypedFileIsKeptOnceAndLaterEditsSurviveTheWatcher(t *testing.T) {
	path := filepath.Join(t.TempDir(), "yard.toml")
	original := []byte("# Friday\nrules = \"hero5\"\nseed = 4\n[map]\ncolumns = 9\nrows = 9 # small\n")
	must(t, os.WriteFile(path, original, 0o600))
	e := opened(t, path)
	e.drag(Room, e.at(1, 1), e.at(3, 3))
	remark, err := e.Save(path, false)
	must(t, err)
	kept, err := os.ReadFile(filepath.Join(filepath.Dir(path), "yard (old).toml"))
	if err != nil || !bytes.Equal(kept, original) || !strings.Contains(remark, "yard (old).toml") {
		t.Errorf("kept %q, saying %q: %v", kept, remark, err)
	}
	remark, err = e.Save(path, false)
	if remark != "" || err != nil {
		t.Errorf("saving again says %q: %v", remark, err)
	}
	e.drag(Room, e.at(5, 5), e.at(7, 7))
	if changed, err := e.game.Reload(); changed || err != nil || e.count("wall") != 16 {
		t.Errorf("our own file was reloaded, leaving %d sections: %v", e.count("wall"), err)
	}
}

func TestPicturesGoBesideTheScenarioAndADrawnSeedDoesNot(t *testing.T) {
	e, folder := blank(t, "faserip", false), t.TempDir()
	must(t, e.Receive(picture(t, maps.Picture)))
	path := filepath.Join(folder, "yard.toml")
	_, err := e.Save(path, false)
	must(t, err)
	files, _ := filepath.Glob(filepath.Join(folder, "image-*.png"))
	written, err := maps.Load(path)
	again := opened(t, path)
	if len(files) != 1 || again.game.Picture(again.Table().Map.Picture.Name) == nil || text(written, "seed") != "" ||
		err != nil {
		t.Errorf("the pictures are %v, and the file is %s", files, maps.Write(written))
	}
}
