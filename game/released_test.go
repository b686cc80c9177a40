package game_test

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"knockback/game"
	"knockback/game/internal/testbed"
	"knockback/maps"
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
			want := json.RawMessage(testbed.Read(t, stem+".json"))
			openSeeded(t, stem+".toml", 1)
			g := opened(t, save, "")
			if got := g.Battle().State(); !holds(got, want) {
				t.Errorf("it opens as\n%s\nand was saved as\n%s", got, want)
			}
			// It still undoes, and plays on from there.
			g.Seek(g.Length() / 2)
			testbed.Must(t, g.Play("gm phase "+rules.Quote(g.Battle().Table().Characters[0].Name)))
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

// These were saved with what the state leaves out: marks, fog, orders, powers and a line that was undone.
func TestReleasedSavesWithStoreysOpenWhole(t *testing.T) {
	for _, ruleSet := range rules.RuleSets() {
		t.Run(ruleSet, func(t *testing.T) {
			stem := "testdata/released/1-storeys/" + ruleSet
			if warnings := openSeeded(t, stem+".toml", 1).Battle().Warnings(); len(warnings) > 0 {
				t.Error(warnings)
			}
			g := opened(t, stem+game.SaveExtension, "")
			scene, _ := g.Scene(g.Position())
			written := strings.Join(strings.Fields(string(maps.Write(scene))), " ")
			wanted := []string{
				`fog = true`, `[[stairs]]`, `material = "steel"`, `text = "Zoë was here"`, `text = "Ledger"`, `size = "large"`,
				`span = 3`, `clinging = true`, `get_to = ["A1:A2"]`, `bot_level = "easy"`, `flee_when = "hurt"`, `when = "down:Bo"`,
			}
			if ruleSet != "faserip" {
				wanted = append(wanted, `aboard = "Van"`, `linked = "Sting"`, `shield = "Barb"`, `reserve = "Cell"`, `pool = "Dye"`)
			}
			for _, want := range wanted {
				if !strings.Contains(written, want) {
					t.Errorf("it has lost %s", want)
				}
			}
			if len(g.Abandoned()) != 1 || len(g.Remarks()) > 0 {
				t.Errorf("it has %d other lines of play, and says %q", len(g.Abandoned()), g.Remarks())
			}
			// The GM has covered the one corner, and uncovered the other.
			testbed.Must(t, g.Play("gm place Al J3\ngm place Bo J7\ngm add Near K3 side=villains\ngm add Far A12 side=villains\ngm wall points=0/10,2/10,2/12"))
			seen := g.Battle().SeenBy(rules.Players("villains")).Table()
			_, near := seen.Character("Near")
			if _, far := seen.Character("Far"); near || !far {
				t.Errorf("the players see the covered corner: %v; and the uncovered: %v", near, far)
			}
		})
	}
}
