package maps

import (
	"strings"
	"testing"
)

func TestLoadFindsFilesAndBuiltIns(t *testing.T) {
	t.Chdir(folderOf(t, "yard.toml", `name = "Yard"`, "loading-dock.toml", `name = "My dock"`))
	for typed, want := range map[string]string{
		"yard.toml": "Yard", "yard": "Yard", "loading-dock.toml": "My dock",
		"loading-dock": "Loading dock", "Loading Dock": "Loading dock",
	} {
		written, err := Load(typed)
		if name, _ := written.Get("name"); err != nil || name.Text != want {
			t.Errorf("%s: got %q, %v; want %q", typed, name.Text, err, want)
		}
	}
}

func TestLoadSaysWhatIsWrong(t *testing.T) {
	t.Chdir(folderOf(t,
		"yard.toml", "\r\n\r\nname Yard", "roof.toml.txt", "", "empty.toml", "# to do",
		"word.toml", "PK\x03\x04\x00\x00", "rich.toml", `{\rtf1\ansi`,
		"huge.toml", strings.Repeat("#", maxMegabytes<<20+1)))
	for typed, want := range map[string]string{
		"yard.toml":     "yard.toml:3: “name Yard” needs an =",
		"yrad.toml":     "yrad.toml: there is no such file or built-in scenario; did you mean yard.toml?",
		"roof.toml":     "did you mean roof.toml.txt?",
		"loadingdock":   "did you mean loading-dock?",
		"sky-race.toml": "did you mean sky-race?",
		"x/volcano":     "the built-ins are loading-dock, ",
		".":             "this is a folder",
		"empty.toml":    "this file is empty",
		"word.toml":     "not plain text",
		"rich.toml":     "not plain text",
		"huge.toml":     "the limit of 8 MB",
	} {
		if _, err := Load(typed); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", typed, err, want)
		}
	}
}
