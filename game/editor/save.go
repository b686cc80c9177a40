package editor

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"knockback/game"
	"knockback/maps"
	"knockback/rules"
	"knockback/rules/scenario"
)

// Suggestion is where to offer to save the scenario: its own file, or a name made from its title.
func (e *Editor) Suggestion() string {
	path, err := filepath.Abs(e.game.Path())
	if err == nil && strings.EqualFold(filepath.Ext(e.game.Path()), ".toml") {
		return path
	}
	return game.FileName(e.Table().Name) + ".toml"
}

// Save writes the scene as a scenario that begins with everything where it now
// is, with its pictures beside it. A typed file that is in the way may hold
// comments, so a copy is kept unless one has been made already, and remark says so.
func (e *Editor) Save(path string, copied bool) (remark string, err error) {
	written := e.scenario()
	if _, err := rules.Open(written); err != nil {
		return "", errors.New("The scenario would not open again. " + plainly(err).Error())
	}
	// A seed that was only drawn for this battle would give every later one the same dice.
	if !e.seeded() {
		written = written.Without("seed")
	}
	if typed(path) && copied {
		remark = "beside it"
	}
	kept, err := write(path, written, e.game.Picture, !copied)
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
	e.game.SavedScenario(path)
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
func (e *Editor) seeded() bool {
	if e.game.Path() == "" {
		return false
	}
	original, _ := maps.Load(e.game.Path()) // A file that cannot be read fixes nothing.
	return text(original, "seed") != ""
}

// typed reports whether there is a file that holds more than writing it anew would keep.
func typed(path string) bool {
	if info, err := os.Stat(path); err != nil || info.Size() == 0 {
		return false
	}
	read, err := maps.Load(path)
	return err != nil || !holds(path, maps.Write(read))
}

func holds(path string, data []byte) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() != int64(len(data)) {
		return false
	}
	there, err := os.ReadFile(path)
	return err == nil && bytes.Equal(there, data)
}

// savePictures writes the pictures that a node names, and gives it with their new names.
func savePictures(n scenario.Node, folder string, picture func(string) []byte) (_ scenario.Node, err error) {
	if key := scenario.Fold(n.Key); (key == "image" || key == "portrait") && len(picture(n.Text)) > 0 {
		n.Text, err = savePicture(folder, key, n.Text, picture(n.Text))
		return n, err
	}
	n.Items = slices.Clone(n.Items)
	for i := 0; i < len(n.Items) && err == nil; i++ {
		n.Items[i], err = savePictures(n.Items[i], folder, picture)
	}
	return n, err
}

// savePicture keeps a name that already leads to the picture. Otherwise the
// name comes from the content, so that no file has a say in where we write.
func savePicture(folder, purpose, name string, data []byte) (string, error) {
	if filepath.IsLocal(name) && holds(filepath.Join(folder, name), data) {
		return name, nil
	}
	ending := "png"
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xd8")):
		ending = "jpg"
	case bytes.HasPrefix(data, []byte("RIFF")):
		ending = "webp"
	}
	sum := sha256.Sum256(data)
	name = fmt.Sprintf("%s-%x.%s", purpose, sum[:6], ending)
	if holds(filepath.Join(folder, name), data) {
		return name, nil
	}
	return name, game.WriteFile(filepath.Join(folder, name), data)
}
