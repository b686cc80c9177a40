package game_test

import (
	"bufio"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"knockback/game"
	"knockback/game/editor"
	"knockback/game/internal/disk"
	"knockback/game/internal/library"
	"knockback/game/internal/testbed"
	"knockback/maps"
	"knockback/rules/grid"
	"knockback/rules/scenario"
)

var kills = flag.Int("kills", 24, "how many times each kind of work is killed")

// A work is what a process is doing when it is killed.
type work struct {
	// begin sets it up in a folder, and gives what takes its n-th step.
	begin func(t *testing.T, folder string) (step func(n int) error)
	// found says, in statements, what a user would then find in that folder.
	found func(t *testing.T, folder string) []string
}

func TestAKillLosesNothingThatWasFinished(t *testing.T) {
	for name, w := range map[string]work{"play": {playing, battleIn}, "editor": {editing, sceneIn}, "shelf": {shelving, charactersIn}} {
		t.Run(name, func(t *testing.T) {
			if folder := os.Getenv("KNOCKBACK_VICTIM"); folder != "" {
				w.untilKilled(t, folder)
			} else {
				w.killOften(t)
			}
		})
	}
}

// untilKilled writes a line when it is ready, and for each step that is done.
func (w work) untilKilled(t *testing.T, folder string) {
	step := w.begin(t, folder)
	for n := range 10_000 {
		fmt.Println("done")
		testbed.Must(t, step(n))
	}
}

// killOften compares what each kill leaves with the same work, left in peace. A kill cannot be repeated
// exactly, so it would not shrink, and rapid is of no use.
func (w work) killOften(t *testing.T) {
	peaceful := t.TempDir()
	step, after := w.begin(t, peaceful), [][]string{w.found(t, peaceful)}
	// Each kill is aimed at some moment of one step, by how long that took in peace.
	var took []time.Duration
	learn := func(steps int) {
		for len(took) < steps {
			began := time.Now()
			testbed.Must(t, step(len(took)))
			took, after = append(took, time.Since(began)), append(after, w.found(t, peaceful))
		}
	}
	const aimedAt = 12
	learn(aimedAt)
	random := rand.New(rand.NewPCG(1, 1))
	for kill := range *kills {
		folder, steps := t.TempDir(), kill%aimedAt
		done := killAfter(t, folder, steps, time.Duration(random.Float64()*float64(took[steps])))
		learn(done + 1)
		// One more step may have been begun, or even finished and not yet shown.
		found, before, next := w.found(t, folder), after[done], after[done+1]
		for _, statement := range slices.Concat(found, before) {
			is, was, will := slices.Contains(found, statement), slices.Contains(before, statement), slices.Contains(next, statement)
			if is != was && is != will {
				t.Fatalf("kill %d, after %d steps: it is %v that %s", kill, done, is, statement)
			}
		}
		testbed.Must(t, os.RemoveAll(folder))
	}
}

// killAfter kills a process a moment after so many steps, and counts those that it had shown as done.
func killAfter(t *testing.T, folder string, steps int, moment time.Duration) (done int) {
	victim := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	victim.Env = append(os.Environ(), "KNOCKBACK_VICTIM="+folder)
	out, err := victim.StdoutPipe()
	testbed.Must(t, err)
	testbed.Must(t, victim.Start())
	defer func() { _ = victim.Wait() }() // It was killed.
	lines := bufio.NewScanner(out)
	for done = -1; lines.Scan(); {
		if lines.Text() != "done" {
			t.Errorf("the process says: %s", lines.Text())
		} else if done++; done == steps {
			time.Sleep(moment)
			testbed.Must(t, victim.Process.Kill())
		}
	}
	return max(done, 0)
}

func playing(t *testing.T, folder string) func(int) error {
	g := openSeeded(t, "testdata/works.toml", 1)
	g.AddPicture("mat.png", make([]byte, 1<<18))
	g.Autosave(filepath.Join(folder, "autosaves"))
	t.Cleanup(g.Settle)
	return func(n int) error {
		switch n % 6 {
		case 3:
			return g.Play("undo")
		case 5:
			return g.Saving()(filepath.Join(folder, "battle"+game.SaveExtension))
		}
		return g.Play(fmt.Sprintf("gm knockback Tar 1 toward=%s # %d", []string{"N", "S"}[n%2], n))
	}
}

func battleIn(t *testing.T, folder string) (found []string) {
	saves, _ := filepath.Glob(filepath.Join(folder, "*"+game.SaveExtension))
	if all := game.Autosaves(filepath.Join(folder, "autosaves")); len(all) > 0 {
		saves = append(saves, all[0].Path)
	}
	for _, path := range saves {
		g := opened(t, path, "")
		if kind := filepath.Ext(path); g.Length() > 0 { // Until then there is nothing to lose.
			found = append(found, "there is a "+kind, fmt.Sprintf("the %s is at %d of %d: %s", kind, g.Position(), g.Length(), g.Battle().State()))
		}
	}
	return found
}

func editing(t *testing.T, folder string) func(int) error {
	path := filepath.Join(folder, "scene.toml")
	testbed.Write(t, path, "# Typed by hand\n"+testbed.Read(t, "testdata/works.toml"))
	g := openSeeded(t, path, 1)
	g.Autosave(filepath.Join(folder, "autosaves"))
	t.Cleanup(g.Settle)
	e := editor.New(g)
	return func(n int) (err error) {
		switch n % 5 {
		case 0, 2:
			e.Use([]editor.Tool{editor.Block, editor.Counter}[n%2])
			e.Point(grid.Inches{X: float64(n/5%12) + 0.5, Y: 11.5 - float64(n%5/2)}, true)
			e.Press()
			e.Release()
		case 1:
			err = e.Duplicate("Tar")
		case 3:
			err = e.Receive(maps.Imported{Kind: maps.Picture, Pictures: map[string][]byte{"mat.png": testbed.PNG(t, 100+n, 100)}})
		case 4:
			_, err = e.Save(path, false)
		}
		return err
	}
}

func sceneIn(t *testing.T, folder string) []string {
	found := battleIn(t, folder)
	files, _ := filepath.Glob(filepath.Join(folder, "*.toml"))
	for _, path := range files {
		g := openSeeded(t, path, 1) // It would not open without its picture.
		if text, _ := os.ReadFile(path); strings.HasPrefix(string(text), "# Typed by hand") {
			found = append(found, "the typed file is kept")
		}
		if filepath.Base(path) == "scene.toml" {
			found = append(found, "there is a scene", "the scene is "+stateOf(g)+g.Battle().Table().Map.Picture.Name)
		}
	}
	return found
}

func shelving(t *testing.T, folder string) func(int) error {
	shelf := library.New(disk.System{}, folder, maps.Character)
	return func(n int) error {
		if n%5 < 3 {
			sheet := scenario.NewTable().With("name", scenario.NewWord([]string{"Ann", "Bo"}[n%5/2])).
				With("str", scenario.NewNumber(n)).With("portrait", scenario.NewWord("face.png"))
			_, err := shelf.Keep(maps.Imported{Kind: maps.Character, Rules: "hero5", Node: sheet, Pictures: map[string][]byte{"face.png": testbed.PNG(t, 100+n, 100)}})
			return err
		}
		all, err := shelf.List()
		if err != nil {
			return err
		}
		// The one before the latest Ann comes back, and then Bo goes.
		if n%5 == 3 {
			return shelf.Restore(all[slices.IndexFunc(all, func(e game.Shelved) bool { return version(t, e) == fmt.Sprint("Ann ", n-3) })])
		}
		return shelf.Remove(all[slices.IndexFunc(all, func(e game.Shelved) bool { return e.Name == "Bo" && !e.Old })])
	}
}

func version(t *testing.T, entry game.Shelved) string {
	character, err := entry.Open() // It would not without its portrait.
	testbed.Must(t, err)
	str, _ := character.Node.Get("str")
	return entry.Name + " " + str.Text
}

func charactersIn(t *testing.T, folder string) (found []string) {
	all, err := library.New(disk.System{}, folder, maps.Character).List()
	testbed.Must(t, err)
	for _, entry := range all {
		found = append(found, version(t, entry)+" is kept")
		if !entry.Old {
			found = append(found, entry.Name+" is listed", version(t, entry)+" is listed")
		}
	}
	return found
}
