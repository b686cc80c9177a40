package game_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"knockback/game"
	"knockback/game/internal/testbed"
)

func TestSettingsPersist(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "settings.toml")
	if usual, err := game.LoadSettings(path); err != nil || usual.Scale != 100 || !usual.Animate {
		t.Errorf("the usual settings are %+v, %v", usual, err)
	}
	want := game.Settings{Scale: 150, RealDice: []string{`the "heroes"`}, GMSides: []string{"villains"}, Folder: `C:\Maps`}
	testbed.Must(t, want.Keep(path))
	if got, err := game.LoadSettings(path); err != nil || !cmp.Equal(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
	if got, err := game.LoadSettings(testbed.File(t, "s.toml", "\ufeffScale = 900\r\n")); err != nil || got.Scale != 200 || !got.Animate {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestSettingsThatCannotBeReadAreNamedAndKept(t *testing.T) {
	for content, cause := range map[string]string{
		"format = 2": "newer", "\nscale = = 3": ":2: this line cannot be read", "scael = 90": "scael",
		`scale = "125"`: "line 1 (scale): this is the wrong kind of value",
	} {
		path := testbed.File(t, "settings.toml", content)
		got, err := game.LoadSettings(path)
		if err == nil || !strings.Contains(err.Error(), path) || !strings.Contains(err.Error(), cause) || got.Scale != 100 {
			t.Errorf("%q gives %+v, %v", content, got, err)
		}
		if testbed.Must(t, got.Keep(path)); testbed.Read(t, filepath.Join(filepath.Dir(path), "settings (old).toml")) != content {
			t.Errorf("%q was not kept", content)
		}
	}
}
