// Package scenefile saves a scene as a scenario, with its pictures beside it.
package scenefile

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"knockback/game"
	"knockback/game/editor/internal/scene"
	"knockback/game/internal/disk"
	"knockback/game/internal/node"
	"knockback/maps"
	"knockback/rules"
	"knockback/rules/scenario"
)

// Suggestion is where to offer to save the scenario: its own file, or a name made from its title.
func Suggestion(sc *scene.Scene) string {
	path, err := filepath.Abs(sc.Game().Path())
	if err == nil && strings.EqualFold(filepath.Ext(sc.Game().Path()), ".toml") {
		return path
	}
	return game.FileName(sc.Table().Name) + ".toml"
}

// Save writes the scene as a scenario that begins with everything where it now
// is, with its pictures beside it. A typed file that is in the way may hold
// comments, so a copy is kept unless one has been made already, and remark says so.
func Save(sc *scene.Scene, path string, copied bool) (remark string, err error) {
	written := sc.Written()
	if _, err := rules.Open(written); err != nil {
		return "", errors.New("The scenario would not open again. " + scene.Plainly(err).Error())
	}
	// A seed that was only drawn for this battle would give every later one the same dice.
	if !seeded(sc) {
		written = written.Without("seed")
	}
	if typed(path) && copied {
		remark = "beside it"
	}
	kept, err := write(path, written, sc.Game().Picture, !copied)
	if err != nil {
		return "", err
	}
	if kept != "" {
		remark = "as " + filepath.Base(kept)
	}
	if remark != "" {
		remark = filepath.Base(path) + " is written anew, without the old file’s comments and layout. " +
			"The old file is kept " + remark + "."
	}
	sc.Game().SavedScenario(path)
	return remark, nil
}

// Write saves any scenario, with its pictures beside it. A typed file that is in the way is first copied to kept.
func Write(path string, s scenario.Node, picture func(name string) []byte) (kept string, err error) {
	return write(path, s, picture, true)
}

func write(path string, s scenario.Node, picture func(string) []byte, keep bool) (kept string, err error) {
	s, err = savePictures(s, filepath.Dir(path), picture)
	if err == nil && keep && typed(path) {
		kept, err = game.KeepOld(path)
	}
	if err != nil {
		return "", err
	}
	return kept, game.WriteFile(path, maps.Write(s))
}

// seeded reports whether the scenario's own file fixes the dice.
func seeded(sc *scene.Scene) bool {
	if sc.Game().Path() == "" {
		return false
	}
	original, _ := maps.Load(sc.Game().Path()) // A file that cannot be read fixes nothing.
	return node.Text(original, "seed") != ""
}

// typed reports whether there is a file that holds more than writing it anew would keep.
func typed(path string) bool {
	if info, err := os.Stat(path); err != nil || info.Size() == 0 {
		return false
	}
	read, err := maps.Load(path)
	return err != nil || !holds(path, maps.Write(read))
}

func holds(path string, data []byte) bool { return disk.Holds(disk.System{}, path, data) }
