package game

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"pgregory.net/rapid"

	"knockback/game/internal/save"
	"knockback/game/internal/source"
	"knockback/maps"
	"knockback/rules"
	"knockback/rules/grid"
)

const yardScenario = `name = "Yard"
rules = "champions1"
seed = 3
[map]
columns = 12
rows = 12
[[wall]]
material = "wood"
between = [["F6", "F7"]]
[[character]]
name = "Ram"
at = "F4"
str = 60
dex = 30
[[character]]
name = "Post"
side = "villains"
at = "F5"
`

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func opened(t testing.TB, path string, script string) *Game {
	t.Helper()
	g, err := Open(path, nil)
	must(t, err)
	must(t, g.Play(script))
	t.Cleanup(g.Settle)
	return g
}

func fileWith(t testing.TB, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	must(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func contentOf(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

func inYard(t testing.TB, script string) *Game {
	t.Helper()
	return opened(t, fileWith(t, "yard.toml", yardScenario), script)
}

func savedAs(t testing.TB, g *Game) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "battle"+SaveExtension)
	must(t, g.Saving()(path))
	return path
}

// everything writes down all that a game knows, on every line of play.
func everything(t testing.TB, g *Game) string {
	t.Helper()
	all := []any{g.contents.Timeline.Mark(), g.Seed(), g.contents.Pictures, g.Log(true), g.Battle().Table(), source.Written(g.Battle())}
	for n := range g.contents.Timeline.Count() {
		step, parent := g.contents.Timeline.Step(n)
		all = append(all, parent, step, step.Battle.State())
	}
	data, err := json.Marshal(all)
	must(t, err)
	var plain any // to put keys in one order
	must(t, json.Unmarshal(data, &plain))
	return fmt.Sprint(plain)
}

func randomCommand(t *rapid.T, g *Game) string {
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
		t := trial{t, rt}
		seed := rapid.Int64Range(0, 99).Draw(rt, "seed")
		live, err := Open(rapid.SampledFrom(maps.BuiltIns()).Draw(rt, "scene").Name, &seed)
		must(t, err)
		live.AddPicture("mat.png", []byte("\x89PNG\n\x00\r\n"))
		live.Autosave(t.TempDir())
		for range 120 {
			_, _ = live.Do(randomCommand(rt, live)) // A refusal is part of play.
		}
		must(t, live.Play("gm seed 1\nundo\ngm seed 2\ngm seed 3\nundo"))
		live.Settle()
		kept, err := live.Kept()
		must(t, err)
		fromSave := opened(t, savedAs(t, live), "")
		for _, g := range []*Game{fromSave, opened(t, kept, "")} {
			if everything(t, g) != everything(t, live) {
				t.Fatal("the opened game differs")
			}
		}
		wantReplayAlike(t, fromSave)
	})
}

// A trial has a test's folders, and fails as one of rapid's trials, so that it shrinks.
type trial struct {
	testing.TB
	rapid *rapid.T
}

func (t trial) Fatal(args ...any)                 { t.rapid.Fatal(args...) }
func (t trial) Fatalf(format string, args ...any) { t.rapid.Fatalf(format, args...) }

// wantReplayAlike gives each command again to the opened moment before it.
func wantReplayAlike(t testing.TB, g *Game) {
	t.Helper()
	for n := 1; n < g.contents.Timeline.Count(); n++ {
		step, parent := g.contents.Timeline.Step(n)
		before, _ := g.contents.Timeline.Step(parent)
		again, err := before.Battle.Do(step.Command)
		if err != nil || !bytes.Equal(again.Battle.State(), step.Battle.State()) {
			t.Fatalf("%q comes out differently when replayed: %v", step.Command, err)
		}
	}
}

func TestOpeningJudgesNothingAgain(t *testing.T) {
	g := inYard(t, "")
	step, err := g.Battle().Do("gm place Post A1")
	must(t, err)
	step.Command = "a command that the rules have since lost"
	must(t, g.Commit(step))
	if post, _ := opened(t, savedAs(t, g), "").Battle().Table().Character("Post"); post.At.String() != "A1" {
		t.Errorf("Post is at %s", post.At)
	}
}

func wantRefused(t *testing.T, content, cause string) {
	t.Helper()
	path := fileWith(t, "battle"+SaveExtension, content)
	if _, err := Open(path, nil); err == nil || !strings.Contains(err.Error(), path) || !strings.Contains(err.Error(), cause) {
		t.Fatalf("got %v, want the file's name and %q", err, cause)
	}
	if contentOf(t, path) != content {
		t.Fatal("the file was touched")
	}
}

func TestADamagedOrNewerSaveIsRefusedAndLeftAlone(t *testing.T) {
	whole := contentOf(t, savedAs(t, inYard(t, "attack Ram Post")))
	wantRefused(t, strings.Replace(whole, "save 1", "save 2", 1), "newer Knockback")
	wantRefused(t, whole[:strings.LastIndex(whole, "end 0")], "cut short")
	wantRefused(t, whole+"more", "damaged")
	for at := 0; at < len(whole)-len("\n\n"); at += 1 + at/40 {
		wantRefused(t, whole[:at], "save")
		wantRefused(t, whole[:at]+string([]byte{whole[at] ^ 4})+whole[at+1:], "save")
	}
}

func TestASaveThatHasBeenThroughATextEditorOpens(t *testing.T) {
	g := inYard(t, "attack Ram Post")
	whole := contentOf(t, savedAs(t, g))
	windows := strings.NewReplacer("\n", "\r\n").Replace
	asText := strings.ToValidUTF8(whole, "\ufffd")
	wide := []byte("\xff\xfe")
	for _, unit := range utf16.Encode([]rune(windows(asText))) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	for name, content := range map[string]string{
		"Windows' line ends":  windows(whole),
		"old Mac line ends":   strings.ReplaceAll(whole, "\n", "\r"),
		"no last line end":    strings.TrimSpace(whole),
		"a blank line more":   whole + "\n",
		"UTF-8 with its mark": "\ufeff" + asText,
		"UTF-16":              string(wide),
	} {
		read, err := Open(fileWith(t, "battle"+SaveExtension, content), nil)
		if err != nil || everything(t, read) != everything(t, g) {
			t.Errorf("with %s it is not the same battle: %v", name, err)
		}
	}
	wantRefused(t, windows(strings.Replace(whole, "save 1", "save 2", 1)), "newer Knockback")
	wantRefused(t, windows(strings.Replace(whole, "Post", "Pest", 1)), "text editor or git")
	g.AddPicture("mat.png", []byte("\x89PNG\r\n\x1a\n"))
	wantRefused(t, windows(contentOf(t, savedAs(t, g))), "text editor or git")
}

// A save that has any one number or type wrong, under a right checksum, opens and plays or is refused plainly.
func TestDamageIsToldInPlayersWords(t *testing.T) {
	file, err := save.ReadFile(storage, savedAs(t, inYard(t, "attack Ram Post")))
	must(t, err)
	plain := regexp.MustCompile(`: this save is damaged(: the battle in it does not fit together|` +
		`, or from a newer Knockback: part \d+ of its \d+ cannot be understood)$`)
	path, refused := fileWith(t, "battle"+SaveExtension, ""), 0
	for i, record := range file.Records {
		for _, at := range regexp.MustCompile(`":-?\d+`).FindAllIndex(record.Data, -1) {
			for _, wrong := range []string{"-7", "99", `"x"`} {
				records := slices.Clone(file.Records)
				records[i].Data = slices.Concat(record.Data[:at[0]+2], []byte(wrong), record.Data[at[1]:])
				must(t, os.WriteFile(path, save.Append(save.Begin(save.Save), records...), 0o600))
				g, err := Open(path, nil)
				if err == nil {
					g.Log(true)
					g.Battle().State()
					continue
				}
				refused++
				if !plain.MatchString(err.Error()) {
					t.Fatal(err)
				}
			}
		}
	}
	if refused == 0 {
		t.Error("no damage was noticed")
	}
}

func TestNothingInASaveChoosesWhereTheProgramWrites(t *testing.T) {
	root := t.TempDir()
	folder := filepath.Join(root, "a", "b", "autosaves")
	g := opened(t, fileWith(t, "yard.toml", strings.Replace(yardScenario, `"Yard"`, `"../../name"`, 1)), "")
	g.AddPicture("../../picture.png", []byte("one"))
	g.AddPicture(filepath.Join(root, "picture.png"), []byte("two"))
	g = opened(t, savedAs(t, g), "")
	g.Autosave(folder)
	must(t, g.Play("end Ram"))
	g.Settle()
	must(t, filepath.WalkDir(root, func(path string, entry os.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && (!strings.HasPrefix(path, folder) || strings.HasSuffix(path, ".png")) {
			t.Errorf("%s was written", path)
		}
		return err
	}))
	if name := FileName(g.Battle().Table().Name); name != "name" || g.Path() != "" {
		t.Errorf("the save suggests the file %q and watches %q", name, g.Path())
	}
}

func TestOnlyAGameThatHoldsASavesHistoryExtendsIt(t *testing.T) {
	path := savedAs(t, inYard(t, "gm place Ram A1"))
	one, other := opened(t, path, "undo\ngm place Ram A2"), opened(t, path, "gm place Ram A3")
	if !one.Extends(path)() || !other.Extends(path)() {
		t.Error("a game does not extend the save that it came from")
	}
	must(t, one.Saving()(path))
	if other.Extends(path)() {
		t.Error("the other window would save over this one's command")
	}
}

func TestKeepOldNeverReplacesAnOlderCopy(t *testing.T) {
	path := fileWith(t, "dock.toml", "")
	for _, name := range []string{"dock (old).toml", "dock (old 2).toml"} {
		must(t, WriteFile(path, []byte(name)))
		if old, err := KeepOld(path); err != nil || filepath.Base(old) != name || contentOf(t, old) != name {
			t.Errorf("kept as %s, %v; want %s", old, err, name)
		}
	}
}
