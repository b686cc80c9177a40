package game

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/BurntSushi/toml"
	"github.com/adrg/xdg"

	"knockback/game/internal/disk"
	"knockback/maps"
	"knockback/rules/scenario"
)

// Settings are what a user has chosen for every battle.
type Settings struct {
	// Scale is the size of the interface, in percent.
	Scale int `toml:"scale"`
	// Animate lets counters move rather than jump.
	Animate bool `toml:"animate"`
	// NoSound, NoShake and NoLettering each leave one part of an impact out.
	NoSound     bool `toml:"no_sound,omitempty"`
	NoShake     bool `toml:"no_shake,omitempty"`
	NoLettering bool `toml:"no_lettering,omitempty"`
	// Rules is the edition last chosen, for lessons, new maps and imports.
	Rules string `toml:"rules,omitempty"`
	// RealDice names the sides that roll their own dice, and GMSides those whose figures the table view hides.
	RealDice []string `toml:"real_dice"`
	GMSides  []string `toml:"gm_sides"`
	// TourOffered says that the tour of the controls has been taken or turned down.
	TourOffered bool `toml:"tour_offered,omitempty"`
	// TableView says that it was on, so that a battle carried on after a crash gives nothing away.
	TableView bool `toml:"table_view,omitempty"`
	// PlayersMonitor names the monitor of the players' screen. PlayersInch is its pixels to a real inch, once
	// measured, and TrueScale draws a cell that size.
	PlayersMonitor string  `toml:"players_monitor,omitempty"`
	PlayersInch    float64 `toml:"players_inch,omitzero"`
	TrueScale      bool    `toml:"true_scale,omitempty"`
	// WindowWidth and WindowHeight are the window's last size while it was not Maximised.
	WindowWidth  int  `toml:"window_width,omitzero"`
	WindowHeight int  `toml:"window_height,omitzero"`
	Maximised    bool `toml:"maximised,omitempty"`
	// Folder is where a file was last picked.
	Folder string `toml:"folder,omitempty"`
}

// The least and greatest Scale.
const smallestScale, largestScale = 75, 200

const settingsFormat = 1

type settingsFile struct {
	Format int `toml:"format"`
	Settings
}

// SettingsPath is where this user's settings are.
func SettingsPath() string { return filepath.Join(xdg.ConfigHome, "knockback", "settings.toml") }

// LoadSettings reads a settings file. Without one, or with an error, it gives the usual settings.
func LoadSettings(path string) (Settings, error) {
	usual := Settings{Scale: 100, Animate: true}
	if !disk.Exists(storage, path) {
		return usual, nil
	}
	file := settingsFile{Settings: usual}
	if err := file.read(path); err != nil {
		return usual, err
	}
	file.Scale = min(max(file.Scale, smallestScale), largestScale)
	return file.Settings, nil
}

func (f *settingsFile) read(path string) error {
	data, err := storage.Read(path, 1<<20)
	if err != nil {
		return disk.Unread(path, err)
	}
	text, err := maps.ReadText(path, bytes.NewReader(data))
	if err != nil {
		return err
	}
	keys, err := toml.Decode(text, f)
	fault, malformed := errors.AsType[toml.ParseError](err)
	switch {
	case f.Format > settingsFormat:
		return scenario.Problem{File: path, Cause: "these settings are from a newer Knockback"}
	case malformed:
		const cause = `this line cannot be read; give each setting once, as in scale = 125 or gm_sides = ["villains"]`
		return scenario.Problem{File: path, Line: fault.Position.Line, Cause: cause}
	case err != nil:
		return scenario.Problem{File: path, Cause: settingsCause(err)}
	case len(keys.Undecoded()) > 0:
		return scenario.Problem{File: path, Cause: fmt.Sprintf("there is no setting called %s", keys.Undecoded()[0])}
	}
	return nil
}

// wrongKind reads the library's words because it gives this fault no type, and keeps a key's line to itself.
var wrongKind = regexp.MustCompile(`\(last key "(.*)"\): incompatible types.*`)

// settingsCause leaves out what the reader says of Go's types.
func settingsCause(err error) string {
	const plain = `($1): this is the wrong kind of value; write it like 125, true, "words" or ["a", "list"]`
	return wrongKind.ReplaceAllString(strings.TrimPrefix(err.Error(), "toml: "), plain)
}

// Keep writes a settings file. A copy is kept of one that could not be read.
func (s Settings) Keep(path string) error {
	if _, unread := LoadSettings(path); unread != nil {
		if _, err := KeepOld(path); err != nil {
			return err
		}
	}
	data, err := toml.Marshal(settingsFile{settingsFormat, s})
	if err == nil {
		err = storage.Begin(path, data)
	}
	return disk.Unwritten(path, err)
}
