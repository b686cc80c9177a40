package game_test

import (
	"bytes"
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"knockback/game"
	"knockback/game/internal/source"
	"knockback/game/internal/testbed"
	"knockback/maps"
)

func reloaded(t *testing.T, g *game.Game, edits ...string) (bool, error) {
	t.Helper()
	testbed.Write(t, g.Path(), strings.NewReplacer(edits...).Replace(alley))
	return g.Reload()
}

func TestAReloadWithAnErrorOrNoChangeLeavesTheGameAlone(t *testing.T) {
	g := inAlley(t, "attack Ram Post")
	before := everything(t, g)
	if _, err := reloaded(t, g, "str =", "stir ="); err == nil || !strings.Contains(err.Error(), "alley.toml:13") {
		t.Errorf("the error is %v", err)
	}
	if changed, err := reloaded(t, g, "[map]", "# a note\n[map]"); changed || err != nil || everything(t, g) != before {
		t.Errorf("changed %v, error %v", changed, err)
	}
}

func TestAReloadCarriesTheBattleOnAndCanBeUndone(t *testing.T) {
	g := inAlley(t, "gm knockback Post 12 toward=S")
	before, hurt := stateOf(g), g.Battle().Table().Characters[1]
	_, err := reloaded(t, g, `"Alley"`, `"Lot"`, `name = "Ram"`, `name = "Ewe"`, `at = "F5"`, "at = \"F5\"\nstr = 11")
	testbed.Must(t, err)
	table := opened(t, savedAs(t, g), "").Battle().Table()
	post, _ := table.Character("Post")
	sheet, _ := g.Battle().Sheet("Post")
	_, ram := table.Character("Ram")
	_, ewe := table.Character("Ewe")
	if str, _ := sheet.Get("str"); str.Text != "11" || table.Name != "Lot" || ram || !ewe {
		t.Errorf("the edits did not arrive: %s", g.Battle().State())
	}
	if post.At != hurt.At || !post.Is("prone") || !table.Map.Sections[0].Broken {
		t.Errorf("the battle did not carry on: %s", g.Battle().State())
	}
	if testbed.Must(t, g.Play("undo")); stateOf(g) != before {
		t.Error("undo does not take the reload back")
	}
}

func TestAReloadStartsAfreshWhereItMust(t *testing.T) {
	g := inAlley(t, "gm place Ram A1")
	_, err := reloaded(t, g, "champions1", "hero6")
	testbed.Must(t, err)
	table := opened(t, savedAs(t, g), "").Battle().Table()
	if ram, _ := table.Character("Ram"); ram.At.String() != "F4" || table.Rules == g.Steps()[0].Battle.Table().Rules || g.Position() != 2 {
		t.Errorf("Ram is at %s under %s", ram.At, table.Rules)
	}
}

func TestAReloadKeepsWhatWasPlayedWhileTheFileWasRead(t *testing.T) {
	g := inAlley(t, "end Ram")
	testbed.Write(t, g.Path(), strings.Replace(alley, "str = 60", "str = 50", 1))
	takeUp := g.Reloading()()
	testbed.Must(t, g.Play("gm set Ram stun=7"))
	changed, err := takeUp()
	testbed.Must(t, err)
	sheet, _ := g.Battle().Sheet("Ram")
	if str, _ := sheet.Get("str"); !changed || str.Text != "50" || gaugesOf(g, "Ram")[0] != 7-5 { // 10 STR gave 5 STUN.
		t.Errorf("Ram has STR %s, and %v", str.Text, gaugesOf(g, "Ram"))
	}
}

func TestAReloadBringsANewPicture(t *testing.T) {
	g, picture := inAlley(t, ""), testbed.PNG(t, 2, 2)
	testbed.Write(t, filepath.Join(filepath.Dir(g.Path()), "mat.png"), string(picture))
	_, err := reloaded(t, g, "[map]", "[map]\nimage = 'mat.png'")
	testbed.Must(t, err)
	if name := g.Battle().Table().Map.Picture.Name; !bytes.Equal(g.Picture(name), picture) {
		t.Errorf("the game lacks the map's picture, %q", name)
	}
}

func TestTheEditorsOwnSaveIsNotReloaded(t *testing.T) {
	g, path := inAlley(t, "gm place Ram A1"), testbed.File(t, "new.toml", "")
	testbed.Must(t, game.WriteFile(path, maps.Write(source.Written(g.Battle()))))
	g.SavedScenario(path)
	testbed.Must(t, g.Play("gm place Ram A2"))
	if changed, err := g.Reload(); changed || err != nil || g.Path() != path {
		t.Errorf("changed %v, error %v, file %s", changed, err, g.Path())
	}
}

func TestWatchTellsOnceOfAFileThatIsReplacedAndThenLiesStill(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path, changes := testbed.File(t, "alley.toml", "one"), make(chan struct{}, 10)
		ctx, stop := context.WithCancel(t.Context())
		game.Watch(ctx, path, time.Second, func() { changes <- struct{}{} })
		want := func(after time.Duration, told int, when string) {
			t.Helper()
			time.Sleep(after)
			if synctest.Wait(); len(changes) != told {
				t.Errorf("%s, %d changes are told of", when, len(changes))
			}
		}
		want(time.Minute, 0, "untouched")
		for _, text := range []string{"half", "written whole"} {
			testbed.Must(t, game.WriteFile(path, []byte(text)))
			want(time.Second, 0, "while it is being written")
		}
		want(time.Minute, 1, "afterwards")
		testbed.Must(t, os.Remove(path))
		want(time.Minute, 1, "while it is away")
		stop()
		testbed.Write(t, path, "back")
		want(time.Minute, 1, "once the watch is over")
	})
}
