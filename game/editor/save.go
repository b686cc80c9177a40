package editor

import (
	"errors"
	"path/filepath"
	"regexp"
	"strings"

	"knockback/maps"
	"knockback/rules"
)

var unsafeInName = regexp.MustCompile(`[^\pL\pN]+`)

// Suggestion is where to offer to save the scenario: its own file, or a name made from its title.
func (e *Editor) Suggestion() string {
	if path := e.game.Path(); strings.EqualFold(filepath.Ext(path), ".toml") {
		return path
	}
	stem := []rune(strings.Trim(unsafeInName.ReplaceAllString(strings.ToLower(e.Table().Name), "-"), "-"))
	if len(stem) == 0 {
		return "scenario.toml"
	}
	return string(stem[:min(len(stem), 60)]) + ".toml"
}

// Save writes the scene as a scenario that begins with everything where it now is. It says what it has done.
func (e *Editor) Save(path string) (report string, err error) {
	if !strings.EqualFold(filepath.Ext(path), ".toml") {
		path += ".toml"
	}
	written := e.scenario()
	if _, err := rules.Open(written); err != nil {
		return "", errors.New("Nothing was saved, as the scenario would not open again:\n" + plainly(err).Error())
	}
	// A seed that was only drawn for this battle would give every later one the same dice.
	if !e.seeded() {
		written = written.Without("seed")
	}
	kept, err := maps.Save(path, written, e.game.Picture)
	if err != nil {
		return "", err
	}
	report = "Saved as " + path + "."
	if kept != "" {
		report += " The file that was there had been typed by hand, so it is kept, comments and all, as " + filepath.Base(kept) + "."
	}
	return report, nil
}

// seeded reports whether the scenario's own file fixes the dice.
func (e *Editor) seeded() bool {
	if e.game.Path() == "" {
		return false
	}
	original, _ := maps.Load(e.game.Path()) // A file that cannot be read fixes nothing.
	return text(original, "seed") != ""
}
