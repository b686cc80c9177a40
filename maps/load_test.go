package maps

import (
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

func TestTextIsReadHoweverItWasSaved(t *testing.T) {
	const want = "# Café\nname = “Señor 2½”\n"
	saved := map[string]string{
		"CRLF":                strings.ReplaceAll(want, "\n", "\r\n"),
		"CR":                  strings.ReplaceAll(want, "\n", "\r"),
		"non-breaking spaces": strings.ReplaceAll(want, " ", "\u00a0"),
		"loose accents":       strings.ReplaceAll(want, "ñ", "n\u0303"),
		"two encodings":       strings.ReplaceAll(want, "é", "\xe9"),
	}
	for name, form := range map[string]encoding.Encoding{
		"BOM":               unicode.UTF8BOM,
		"Windows-1252":      charmap.Windows1252,
		"UTF-16LE":          unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE":          unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		"unmarked UTF-16LE": unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		"unmarked UTF-16BE": unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		"UTF-32":            utf32.UTF32(utf32.LittleEndian, utf32.UseBOM),
	} {
		var err error
		if saved[name], err = form.NewEncoder().String(want); err != nil {
			t.Fatal(err)
		}
	}
	for name, data := range saved {
		if got, err := ReadText("f", strings.NewReader(data)); err != nil || got != want {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func inFolderOf(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func TestLoadFindsFilesAndBuiltIns(t *testing.T) {
	inFolderOf(t, map[string]string{"yard.toml": `name = "Yard"`, "loading-dock.toml": `name = "My dock"`})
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
	inFolderOf(t, map[string]string{
		"yard.toml": "\r\n\r\nname Yard", "roof.toml.txt": "", "empty.toml": "# to do",
		"word.toml": "PK\x03\x04\x00\x00", "rich.toml": `{\rtf1\ansi`,
		"huge.toml": strings.Repeat("#", maxMegabytes<<20+1),
	})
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
