package game_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"knockback/game"
	"knockback/game/internal/testbed"
	"knockback/maps"
	"knockback/rules"
	"knockback/rules/grid"
	"knockback/rules/view"
)

func randomCommand(t *rapid.T, g *game.Game) string {
	table := g.Battle().Table()
	someone := rapid.SampledFrom(table.Characters)
	actor, other := rules.Quote(someone.Draw(t, "actor").Name), someone.Draw(t, "other")
	if len(table.Clock.Now) > 0 {
		actor = rules.Quote(table.Clock.Now[0])
	}
	off := rapid.IntRange(-1, 1)
	near := grid.Cell{
		Column: max(other.At.Column+off.Draw(t, "columns"), 0),
		Row:    max(other.At.Row+off.Draw(t, "rows"), 0),
	}.String()
	attack := "attack " + actor + " " + rules.Quote(other.Name)
	return rapid.SampledFrom([]string{
		attack, "end " + actor, "move " + actor + " " + near, "gm place " + actor + " " + near,
		attack + " maneuver=haymaker", "gm knockback " + rules.Quote(other.Name) + " 9 toward=S",
		"undo", "redo", "hold " + actor, "dodge " + actor, "stand " + actor, "gm seed 5",
	}).Draw(t, "command")
}

func TestSaveOpenAndReplayEqualTheLiveGame(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		t := testbed.Trial{TB: t, Rapid: rt}
		seed := rapid.Int64Range(0, 99).Draw(rt, "seed")
		live, err := game.Open(rapid.SampledFrom(maps.BuiltIns()).Draw(rt, "scene").Name, &seed)
		testbed.Must(t, err)
		live.AddPicture("mat.png", []byte("\x89PNG\n\x00\r\n"))
		live.Autosave(t.TempDir())
		for range 120 {
			_, _ = live.Do(randomCommand(rt, live)) // A refusal is part of play.
		}
		testbed.Must(t, live.Play("gm seed 1\nundo\ngm seed 2\ngm seed 3\nundo"))
		live.Settle()
		kept, err := live.Kept()
		testbed.Must(t, err)
		fromSave := opened(t, savedAs(t, live), "")
		for _, g := range []*game.Game{fromSave, opened(t, kept, "")} {
			if everything(t, g) != everything(t, live) {
				t.Fatal("the opened game differs")
			}
		}
		wantReplayAlike(t, fromSave)
	})
}

// wantReplayAlike gives each command again to the opened moment before it.
func wantReplayAlike(t testing.TB, g *game.Game) {
	t.Helper()
	for n := 1; n < g.Contents().Timeline.Count(); n++ {
		step, parent := g.Contents().Timeline.Step(n)
		before, _ := g.Contents().Timeline.Step(parent)
		again, err := before.Battle.Do(step.Command)
		if err != nil || !bytes.Equal(again.Battle.State(), step.Battle.State()) {
			t.Fatalf("%q comes out differently when replayed: %v", step.Command, err)
		}
	}
}

func TestOpeningJudgesNothingAgain(t *testing.T) {
	g := inAlley(t, "")
	step, err := g.Battle().Do("gm place Post A1")
	testbed.Must(t, err)
	step.Command = "a command that the rules have since lost"
	testbed.Must(t, g.Commit(step))
	if post, _ := opened(t, savedAs(t, g), "").Battle().Table().Character("Post"); post.At.String() != "A1" {
		t.Errorf("Post is at %s", post.At)
	}
}

func TestNothingInASaveChoosesWhereTheProgramWrites(t *testing.T) {
	root := t.TempDir()
	folder := filepath.Join(root, "a", "b", "autosaves")
	g := opened(t, testbed.File(t, "alley.toml", strings.Replace(alley, `"Alley"`, `"../../name"`, 1)), "")
	g.AddPicture("../../picture.png", []byte("one"))
	g.AddPicture(filepath.Join(root, "picture.png"), []byte("two"))
	g = opened(t, savedAs(t, g), "")
	g.Autosave(folder)
	testbed.Must(t, g.Play("end Ram"))
	g.Settle()
	testbed.Must(t, filepath.WalkDir(root, func(path string, entry os.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && (!strings.HasPrefix(path, folder) || strings.HasSuffix(path, ".png")) {
			t.Errorf("%s was written", path)
		}
		return err
	}))
	if name := game.FileName(g.Battle().Table().Name); name != "name" || g.Path() != "" {
		t.Errorf("the save suggests the file %q and watches %q", name, g.Path())
	}
}

func TestOnlyAGameThatHoldsASavesHistoryExtendsIt(t *testing.T) {
	path := savedAs(t, inAlley(t, "gm place Ram A1"))
	one, other := opened(t, path, "undo\ngm place Ram A2"), opened(t, path, "gm place Ram A3")
	if !one.Extends(path)() || !other.Extends(path)() {
		t.Error("a game does not extend the save that it came from")
	}
	testbed.Must(t, one.Saving()(path))
	if other.Extends(path)() {
		t.Error("the other window would save over this one's command")
	}
	if one.Extends(testbed.File(t, "notes"+game.SaveExtension, "Friday's notes"))() {
		t.Error("it would save over a file that is no save")
	}
}

func TestKeepOldNeverReplacesAnOlderCopy(t *testing.T) {
	path := testbed.File(t, "dock.toml", "")
	for _, name := range []string{"dock (old).toml", "dock (old 2).toml"} {
		testbed.Must(t, game.WriteFile(path, []byte(name)))
		if old, err := game.KeepOld(path); err != nil || filepath.Base(old) != name || testbed.Read(t, old) != name {
			t.Errorf("kept as %s, %v; want %s", old, err, name)
		}
	}
}

func TestAFloorsPictureFollowsASave(t *testing.T) {
	scene := testbed.File(t, "loft.toml", "rules = 'hero5'\n[map]\ngrid = 'inch'\ncolumns = 6\nrows = 4\n"+
		"[[floor]]\nname = 'Loft'\naltitude = 2\ncells = ['A1:C3']\nimage = 'loft.png'\nimage_at = [1, 0]\n")
	picture := testbed.PNG(t, 3, 2)
	testbed.Write(t, filepath.Join(filepath.Dir(scene), "loft.png"), string(picture))
	g := opened(t, savedAs(t, opened(t, scene, "")), "")
	want := view.FloorPicture{Floor: "Loft", Altitude: 2}
	want.Picture = view.Picture{Name: "loft.png", At: grid.Inches{X: 1}, Size: grid.Inches{X: 6, Y: 4}}
	if got := g.Battle().Table().Map.FloorPictures; len(got) != 1 || got[0] != want {
		t.Errorf("got %v, want %v", got, want)
	}
	if !bytes.Equal(g.Picture("loft.png"), picture) {
		t.Error("the save has lost the file")
	}
}

func TestASaveHoldsTheGameAsItWasWhenSavingBegan(t *testing.T) {
	g, path := inAlley(t, "gm place Ram A1"), filepath.Join(t.TempDir(), "battle"+game.SaveExtension)
	want, write := everything(t, g), g.Saving()
	g.AddPicture("mat.png", []byte("mat"))
	testbed.Must(t, g.Play("gm place Ram A2"))
	if testbed.Must(t, write(path)); everything(t, opened(t, path, "")) != want {
		t.Error("later play is in the save")
	}
}

func TestASeedThatIsGivenWithASaveIsItsNextCommand(t *testing.T) {
	g := openSeeded(t, savedAs(t, inAlley(t, "gm place Ram A1")), 77)
	if last := g.Steps()[g.Position()].Command; g.Position() != 2 || last != "gm seed 77" {
		t.Errorf("command %d is %q", g.Position(), last)
	}
}
