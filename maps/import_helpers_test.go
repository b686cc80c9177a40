package maps

import (
	"encoding/json"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"knockback/maps/internal/plaintoml"
	"knockback/rules"
)

// importAll writes files as folderOf does, and imports them together.
func importAll(t *testing.T, files ...string) (Imported, error) {
	t.Helper()
	folder := folderOf(t, files...)
	var paths []string
	for pair := range slices.Chunk(files, 2) {
		paths = append(paths, filepath.Join(folder, pair[0]))
	}
	return ImportTogether(paths...)
}

func mustImport(t *testing.T, name, text string) Imported {
	t.Helper()
	imported, err := importText(t, name, text)
	if err != nil {
		t.Fatal(err)
	}
	return imported
}

// openImported opens an import by way of its TOML, and fails even on a warning.
func openImported(t rapid.TB, imported Imported) *rules.Battle {
	t.Helper()
	text := string(Write(imported.Scenario("")))
	written, err := plaintoml.Parse("imported", text)
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	step, err := rules.Open(written)
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	if warnings := step.Battle.Warnings(); len(warnings) > 0 {
		t.Fatalf("%v\n%s", warnings, text)
	}
	return step.Battle
}

// holds checks that an import's JSON has each line of wanted in it, quotes aside, and not as part of a longer word
// or number: pd:8 is neither rpd:8 nor pd:80.
func holds(t rapid.TB, imported Imported, wanted string) {
	t.Helper()
	report := imported.JSON("")
	if !json.Valid(report) {
		t.Fatalf("not JSON: %s", report)
	}
	got := strings.ReplaceAll(string(report), `"`, "")
	var missing []string
	for want := range strings.Lines(wanted) {
		if want = strings.TrimSpace(want); !containsWhole(got, want) {
			missing = append(missing, want)
		}
	}
	if len(missing) > 0 {
		t.Errorf("%s\nis not in\n%s", strings.Join(missing, "\n"), got)
	}
}

func importText(t *testing.T, name, text string) (Imported, error) {
	t.Helper()
	return Import(filepath.Join(folderOf(t, name, text), name))
}

var startsAWord, endsAWord = regexp.MustCompile(`^\w`), regexp.MustCompile(`\w$`)

func containsWhole(text, part string) bool {
	pattern := regexp.QuoteMeta(part)
	if startsAWord.MatchString(part) {
		pattern = `\b` + pattern
	}
	if endsAWord.MatchString(part) {
		pattern += `\b`
	}
	return regexp.MustCompile(pattern).MatchString(text)
}
