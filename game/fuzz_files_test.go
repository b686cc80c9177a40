package game_test

import (
	"path/filepath"
	"strings"
	"testing"

	"knockback/game"
	"knockback/game/internal/save"
	"knockback/game/internal/testbed"
	"knockback/maps"
	"knockback/rules"
)

// refusedByName reports whether there is an error, which must name the file.
func refusedByName(t *testing.T, err error, path string) bool {
	if err != nil && !strings.Contains(err.Error(), path) {
		t.Fatalf("%q does not name the file", err)
	}
	return err != nil
}

// openAndPlay checks that a file is refused by name, or opens as a battle in which one can go back and play on.
func openAndPlay(t *testing.T, folder string, file []byte) {
	path := filepath.Join(folder, "fuzzed"+game.SaveExtension)
	testbed.Write(t, path, string(file))
	g, err := game.Open(path, nil)
	if refusedByName(t, err, path) {
		return
	}
	s := game.NewSitting(g)
	for _, line := range []string{"attack Al Bo", "end", "undo", "undo", "undo"} {
		s.Do(line)
		s.Reach()
		s.Hint()
		s.Entry(s.Entries() - 1)
	}
}

func FuzzSaves(f *testing.F) {
	history, err := duels(f)[0].Contents().History()
	testbed.Must(f, err)
	f.Add(save.Append(save.Append(save.Begin(save.Save), history...), save.Record{Kind: save.End}))
	f.Add(save.Append(save.Begin(save.Autosave), history[:2]...))
	folder := f.TempDir()
	f.Fuzz(func(t *testing.T, file []byte) { openAndPlay(t, folder, file) })
}

// FuzzSavedSteps changes one record of a save and mends its checksum, which a changed file would hardly ever get past.
func FuzzSavedSteps(f *testing.F) {
	var histories [][]save.Record
	for i, g := range append(duels(f), works(f)...) {
		_, _ = g.Do("attack Al Bo")
		history, err := g.Contents().History()
		testbed.Must(f, err)
		histories = append(histories, history)
		for n, record := range history {
			f.Add(uint8(i), uint8(n), record.Data)
		}
	}
	folder := f.TempDir()
	f.Fuzz(func(t *testing.T, which, n uint8, data []byte) {
		history := append([]save.Record(nil), histories[int(which)%len(histories)]...)
		history[int(n)%len(history)].Data = data
		openAndPlay(t, folder, save.Append(save.Begin(save.Autosave), history...))
	})
}

// FuzzScenarios holds that a scenario that opens can be played, its timers and triggers too, and written again.
func FuzzScenarios(f *testing.F) {
	for _, ruleSet := range rules.RuleSets() {
		f.Add(worksText(f, ruleSet))
	}
	f.Add(worksText(f, "hero6") + "[house_rules]\nknockback.dice = 1\nturn_mode.most_turns = 3")
	path := filepath.Join(f.TempDir(), "fuzzed.toml")
	f.Fuzz(func(t *testing.T, text string) {
		testbed.Write(t, path, text)
		g, err := game.Open(path, new(int64(1)))
		if refusedByName(t, err, path) {
			return
		}
		written, _ := g.Scene(0)
		testbed.Write(t, path, string(maps.Write(written)))
		if again, err := game.Open(path, nil); err != nil || string(again.Battle().State()) != stateOf(g) {
			t.Fatalf("written again, it differs: %v", err)
		}
		battle := g.Battle()
		for _, line := range []string{"gm phase Al", "attack Al Bo with=Jet", "gm place Al C3@2", "gm floor break D3@2", "gm timer Boiler -7", "end"} {
			battle = tryLine(t, battle, line)
		}
	})
}

func FuzzLessons(f *testing.F) {
	files, _ := filepath.Glob("../assets/lessons/*.toml")
	for _, file := range append(files, "testdata/released/1/lesson.toml") {
		text := testbed.Read(f, file)
		f.Add(text, len(text)%2 == 0)
	}
	path := filepath.Join(f.TempDir(), "fuzzed.toml")
	f.Fuzz(func(t *testing.T, text string, converted bool) {
		testbed.Write(t, path, text)
		l, err := game.OpenLessonIn(path, map[bool]string{true: "hero6"}[converted])
		if refusedByName(t, err, path) {
			return
		}
		for turns := 0; l.Next(); turns++ {
			l.Cells()
			l.Previewing()
			if turns > 3*len(l.Pages()) {
				t.Fatalf("it never gets past step %d", l.At()+1)
			}
		}
	})
}

func FuzzSettings(f *testing.F) {
	f.Add("format = 1\nscale = 125\nanimate = false\nreal_dice = [\"heroes\"]\nrules = 'hero6'\nplayers_inch = 40.5\nfolder = 'C:\\Maps'")
	path := filepath.Join(f.TempDir(), "settings.toml")
	f.Fuzz(func(t *testing.T, text string) {
		testbed.Write(t, path, text)
		settings, err := game.LoadSettings(path)
		if refusedByName(t, err, path) {
			return
		}
		testbed.Must(t, settings.Keep(path))
		if _, err := game.LoadSettings(path); err != nil {
			t.Fatal("what was kept cannot be read: ", err)
		}
	})
}
