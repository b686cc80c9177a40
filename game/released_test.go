package game_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"knockback/game"
	"knockback/rules"
)

// holds reports whether got has all that want has. Later releases may add to the state.
func holds(got, want json.RawMessage) bool {
	var gotFields, wantFields map[string]json.RawMessage
	if json.Unmarshal(want, &wantFields) != nil || wantFields == nil {
		return string(got) == string(want)
	}
	_ = json.Unmarshal(got, &gotFields)
	for key, value := range wantFields {
		if !holds(gotFields[key], value) {
			return false
		}
	}
	return true
}

// The files in testdata/released were written by earlier releases. Never change them: add a migration.
func TestReleasedFilesStillOpen(t *testing.T) {
	saves, _ := filepath.Glob("testdata/released/*/*" + game.SaveExtension)
	if len(saves) < 4 {
		t.Fatalf("there should be a save of each rule set, not %v", saves)
	}
	for _, save := range saves {
		t.Run(save, func(t *testing.T) {
			stem := strings.TrimSuffix(save, game.SaveExtension)
			want, err := os.ReadFile(stem + ".json")
			if err != nil {
				t.Fatal(err)
			}
			openSeeded(t, stem+".toml", 1)
			g, err := game.Open(save, nil)
			if err != nil {
				t.Fatal(err)
			}
			if got := g.Battle().State(); !holds(got, want) {
				t.Errorf("it opens as\n%s\nand was saved as\n%s", got, want)
			}
			// It still undoes, and plays on from there.
			g.Seek(g.Length() / 2)
			mustPlay(t, g, "gm phase "+rules.Quote(g.Battle().Table().Characters[0].Name))
		})
	}
}

func TestReleasedSettingsStillOpen(t *testing.T) {
	settings, err := game.LoadSettings("testdata/released/1/settings.toml")
	if err != nil || settings.Animate || len(settings.RealDice) != 1 {
		t.Errorf("%+v: %v", settings, err)
	}
}

func TestAReleasedLessonStillOpens(t *testing.T) {
	if _, err := game.OpenLesson("testdata/released/1/lesson.toml"); err != nil {
		t.Error(err)
	}
}
