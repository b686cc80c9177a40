package game

import (
	"os"
	"strings"
	"testing"
	"time"

	"knockback/game/internal/source"
	"knockback/maps"
)

func reloaded(t *testing.T, g *Game, edits ...string) (bool, error) {
	t.Helper()
	must(t, os.WriteFile(g.Path(), []byte(strings.NewReplacer(edits...).Replace(yardScenario)), 0o600))
	return g.Reload()
}

func TestAReloadWithAnErrorOrNoChangeLeavesTheGameAlone(t *testing.T) {
	g := inYard(t, "attack Ram Post")
	before := everything(t, g)
	if _, err := reloaded(t, g, "str =", "stir ="); err == nil || !strings.Contains(err.Error(), "yard.toml:13") {
		t.Errorf("the error is %v", err)
	}
	if changed, err := reloaded(t, g, "[map]", "# a note\n[map]"); changed || err != nil || everything(t, g) != before {
		t.Errorf("changed %v, error %v", changed, err)
	}
}

func TestAReloadCarriesTheBattleOnAndCanBeUndone(t *testing.T) {
	g := inYard(t, "gm knockback Post 12 toward=S")
	before, hurt := string(g.Battle().State()), g.Battle().Table().Characters[1]
	_, err := reloaded(t, g, `"Yard"`, `"Lot"`, `name = "Ram"`, `name = "Ewe"`, `at = "F5"`, "at = \"F5\"\nstr = 11")
	must(t, err)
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
	if must(t, g.Play("undo")); string(g.Battle().State()) != before {
		t.Error("undo does not take the reload back")
	}
}

func TestAReloadStartsAfreshWhereItMust(t *testing.T) {
	g := inYard(t, "gm place Ram A1")
	_, err := reloaded(t, g, "champions1", "hero6")
	must(t, err)
	table := opened(t, savedAs(t, g), "").Battle().Table()
	if ram, _ := table.Character("Ram"); ram.At.String() != "F4" || table.Rules == g.Steps()[0].Battle.Table().Rules || g.Position() != 2 {
		t.Errorf("Ram is at %s under %s", ram.At, table.Rules)
	}
}

func TestTheEditorsOwnSaveIsNotReloaded(t *testing.T) {
	g, path := inYard(t, "gm place Ram A1"), fileWith(t, "new.toml", "")
	must(t, WriteFile(path, maps.Write(source.Written(g.Battle()))))
	g.SavedScenario(path)
	must(t, g.Play("gm place Ram A2"))
	if changed, err := g.Reload(); changed || err != nil || g.Path() != path {
		t.Errorf("changed %v, error %v, file %s", changed, err, g.Path())
	}
}

func TestWatchNoticesAFileThatIsReplaced(t *testing.T) {
	path, changed := fileWith(t, "yard.toml", "one"), make(chan struct{}, 1)
	Watch(t.Context(), path, time.Millisecond, func() { changed <- struct{}{} })
	must(t, WriteFile(path, []byte("another")))
	select {
	case <-changed:
	case <-time.After(time.Minute):
		t.Error("the change went unnoticed")
	}
}
