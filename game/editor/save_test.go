package editor

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"knockback/game"
	"knockback/game/internal/node"
	"knockback/game/internal/testbed"
	"knockback/maps"
	"knockback/rules"
	"knockback/rules/grid"
)

// readsBack saves the scene, and compares what opens from the file with the battle begun afresh.
func readsBack(t testing.TB, e *Editor) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "scene.toml")
	_, err := e.Save(path, false)
	testbed.Must(t, err)
	testbed.Must(t, e.Afresh())
	want, got := e.Table(), opened(t, path).Table()
	diff := cmp.Diff(want.Map, got.Map) + cmp.Diff(want.Goals, got.Goals) + cmp.Diff(want.Briefing, got.Briefing)
	if diff != "" {
		t.Fatal(diff)
	}
	read, err := maps.Load(path)
	testbed.Must(t, err)
	before, after := maps.Write(e.scene.Written().Without("seed")), maps.Write(opened(t, path).scene.Written().Without("seed"))
	if diff := cmp.Diff(string(before), string(after)); diff != "" || testbed.Read(t, path) != string(maps.Write(read)) {
		t.Fatalf("the file does not read back as it was written: %s", diff)
	}
}

func TestEveryBuiltInReadsBack(t *testing.T) {
	for _, builtIn := range maps.BuiltIns() {
		t.Run(builtIn.Name, func(t *testing.T) { readsBack(t, opened(t, builtIn.Name)) })
	}
}

func TestRandomEditsReadBack(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		t := testbed.Trial{TB: t, Rapid: rt}
		for _, ruleSet := range rules.RuleSets() {
			e := blank(t, ruleSet, rapid.Bool().Draw(rt, ruleSet+" on hexes"))
			editAtRandom(t, e)
			readsBack(t, e)
		}
	})
}

func editAtRandom(t testbed.Trial, e *Editor) {
	texts := []string{`a "quoted" \ name`, "# no comment", "“curly”, [x] = 1", "Zoë\u00a0日本\t\x01", "12", "true"}
	// Rapid's numbers lean toward 0, so they count from the middle of the map.
	spot := rapid.Custom(func(t *rapid.T) grid.Inches {
		x, y := rapid.IntRange(-22, 22).Draw(t, "x"), rapid.IntRange(-17, 17).Draw(t, "y")
		return grid.Inches{X: 4.5 + float64(x)/5, Y: 3.5 + float64(y)/5}
	})
	accept := func(f *Form) {
		err := f.Accept()
		if (err == nil) != (len(f.Problems()) == 0) {
			t.Fatalf("accepting %s disagrees with its problems %q", f.Title, f.Problems())
		}
	}
	edits := map[string]func(*rapid.T){"use a grid": func(rt *rapid.T) {
		f := e.Map()
		entry(t, f.Groups(), "Grid").Choose(rapid.SampledFrom([]string{"hexes", "squares"}).Draw(rt, "grid"))
		accept(f)
	}}
	for _, tool := range Tools() {
		edits[fmt.Sprint("tool ", tool)] = func(rt *rapid.T) {
			from := spot.Draw(rt, "from")
			to := rapid.OneOf(rapid.Just(from), spot).Draw(rt, "to")
			f := e.drag(tool, from, to)
			if f != nil {
				f.Groups()[0].Entries[0].Set(rapid.SampledFrom(texts).Draw(rt, "text"))
				accept(f)
			}
		}
	}
	t.Rapid.Repeat(edits)
}

func TestATypedFileIsKeptOnceAndLaterEditsSurviveTheWatcher(t *testing.T) {
	path := filepath.Join(t.TempDir(), "yard.toml")
	original := []byte("# Friday\nrules = \"hero5\"\nseed = 4\n[map]\ncolumns = 9\nrows = 9 # small\n")
	testbed.Must(t, os.WriteFile(path, original, 0o600))
	e := opened(t, path)
	e.drag(Room, e.at(1, 1), e.at(3, 3))
	remark, err := e.Save(path, false)
	testbed.Must(t, err)
	kept, err := os.ReadFile(filepath.Join(filepath.Dir(path), "yard (old).toml"))
	if err != nil || !bytes.Equal(kept, original) || !strings.Contains(remark, "yard (old).toml") {
		t.Errorf("kept %q, saying %q: %v", kept, remark, err)
	}
	remark, err = e.Save(path, false)
	if remark != "" || err != nil {
		t.Errorf("saving again says %q: %v", remark, err)
	}
	e.drag(Room, e.at(5, 5), e.at(7, 7))
	if changed, err := e.Game().Reload(); changed || err != nil || e.count("wall") != 16 {
		t.Errorf("our own file was reloaded, leaving %d sections: %v", e.count("wall"), err)
	}
}

func TestPicturesGoBesideTheScenarioAndADrawnSeedDoesNot(t *testing.T) {
	e, folder := blank(t, "faserip", false), t.TempDir()
	testbed.Must(t, e.Receive(picture(t, maps.Picture)))
	path := filepath.Join(folder, "yard.toml")
	_, err := e.Save(path, false)
	testbed.Must(t, err)
	files, _ := filepath.Glob(filepath.Join(folder, "image-*.png"))
	written, err := maps.Load(path)
	again := opened(t, path)
	if len(files) != 1 || again.Game().Picture(again.Table().Map.Picture.Name) == nil || node.Text(written, "seed") != "" ||
		err != nil {
		t.Errorf("the pictures are %v, and the file is %s", files, maps.Write(written))
	}
}

func TestASeedThatTheFileFixesIsSavedAgain(t *testing.T) {
	path := testbed.File(t, "yard.toml", testbed.Yard)
	g, err := game.Open(path, nil)
	testbed.Must(t, err)
	_, err = New(g).Save(path, false)
	testbed.Must(t, err)
	if seed := node.Text(testbed.Load(t, testbed.Read(t, path)), "seed"); seed != "3" {
		t.Errorf("the seed is %q", seed)
	}
}

func TestWritingAScenarioKeepsATypedFileThatIsInTheWay(t *testing.T) {
	const typed = "# Friday\n" + testbed.Yard
	kept, err := Write(testbed.File(t, "yard.toml", typed), testbed.Scenario(t), func(string) []byte { return nil })
	if testbed.Must(t, err); kept == "" || testbed.Read(t, kept) != typed {
		t.Errorf("it is kept as %q", kept)
	}
}

func TestAPictureFromOutsideTheFolderIsCopiedBesideTheScenario(t *testing.T) {
	picture := testbed.PNG(t, 2, 2)
	folder := filepath.Join(filepath.Dir(testbed.File(t, "mat.png", string(picture))), "scenes")
	testbed.Must(t, os.Mkdir(folder, 0o750))
	path, mat := filepath.Join(folder, "yard.toml"), node.TableOf("columns", "9", "rows", "9", "image", "../mat.png")
	_, err := Write(path, node.TableOf("rules", "hero5").With("map", mat), func(string) []byte { return picture })
	testbed.Must(t, err)
	if copies, _ := filepath.Glob(filepath.Join(folder, "*.png")); len(copies) != 1 || strings.Contains(testbed.Read(t, path), "..") {
		t.Errorf("the copies are %q, beside\n%s", copies, testbed.Read(t, path))
	}
}
