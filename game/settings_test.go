package game

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestSettingsPersist(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "settings.toml")
	if usual, err := LoadSettings(path); err != nil || usual.Scale != 100 || !usual.Animate {
		t.Errorf("the usual settings are %+v, %v", usual, err)
	}
	want := Settings{Scale: 150, RealDice: []string{`the "heroes"`}, GMSides: []string{"villains"}, Folder: `C:\Maps`}
	must(t, want.Keep(path))
	if got, err := LoadSettings(path); err != nil || !cmp.Equal(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
	if got, err := LoadSettings(fileWith(t, "s.toml", "\ufeffScale = 900\r\n")); err != nil || got.Scale != 200 || !got.Animate {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestSettingsThatCannotBeReadAreNamedAndKept(t *testing.T) {
	for content, cause := range map[string]string{
		"format = 2": "newer", "\nscale = = 3": ":2: this line cannot be read", "scael = 90": "scael",
		`scale = "125"`: "line 1 (scale): this is the wrong kind of value",
	} {
		path := fileWith(t, "settings.toml", content)
		got, err := LoadSettings(path)
		if err == nil || !strings.Contains(err.Error(), path) || !strings.Contains(err.Error(), cause) || got.Scale != 100 {
			t.Errorf("%q gives %+v, %v", content, got, err)
		}
		if must(t, got.Keep(path)); contentOf(t, filepath.Join(filepath.Dir(path), "settings (old).toml")) != content {
			t.Errorf("%q was not kept", content)
		}
	}
}
