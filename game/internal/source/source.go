// Package source is the scenario file behind a battle: it loads it, watches it, and works out
// the step that brings a battle up to date when it has been edited.
package source

import (
	"cmp"
	"path/filepath"
	"slices"

	"knockback/game/internal/disk"
	"knockback/game/internal/save"
	"knockback/maps"
	"knockback/rules"
	"knockback/rules/scenario"
)

// A File is a scenario as its file last had it. The zero File is that of a battle that has none.
type File struct {
	// Path is empty for a built-in.
	Path    string
	written scenario.Node
}

// Of gives the file that a scenario was loaded from.
func Of(d disk.Disk, written scenario.Node) File {
	// A built-in's nodes bear its bare name, which may also be a file's.
	named := func(b maps.BuiltIn) bool { return b.Name == written.File }
	builtIn := filepath.Ext(written.File) == "" && slices.ContainsFunc(maps.BuiltIns(), named)
	if builtIn || !disk.Exists(d, written.File) {
		return File{written: written}
	}
	return File{Path: disk.Absolute(written.File), written: written}
}

// Adopt takes up a file that the battle has just been written to, if it can be read.
func (f *File) Adopt(path string, kept save.Pictures) {
	written, pictures, err := Load(path)
	if err == nil {
		f.Path, f.written = disk.Absolute(path), withPictures(written, pictures, kept)
	}
}

// Reload reads the file again, and gives the step that takes up what has changed in it. A battle
// under way carries on where it can, and otherwise starts afresh with that seed.
func (f *File) Reload(contents *save.Contents, seed int64) (step rules.Step, changed bool, err error) {
	written, pictures, err := Load(f.Path)
	if err == nil {
		_, err = rules.Open(written)
	}
	if err != nil {
		return step, false, err
	}
	written = withPictures(written, pictures, contents.Pictures)
	if alike(written, f.written) {
		return step, false, nil
	}
	step, carried := carryOn(contents.Timeline.Past(), f.written, written)
	if !carried {
		step, err = rules.Open(Seeded(written, seed))
	}
	if err != nil {
		return step, false, err
	}
	step.Command = "# reloaded " + filepath.Base(f.Path)
	step.When = cmp.Or(step.When, contents.Timeline.Now().When)
	f.written = written
	return step, true, nil
}

// Written is a battle as a scenario, with everything where it now is and everyone fresh.
func Written(b *rules.Battle) scenario.Node { return b.Scenario(b.Table().Map.Grid) }

// withPictures keeps a scenario's pictures, and has it call them by the names that they are kept under.
func withPictures(s scenario.Node, pictures map[string][]byte, kept save.Pictures) scenario.Node {
	for name, data := range pictures {
		s = renamePicture(s, name, kept.Add(name, data))
	}
	return s
}

func renamePicture(n scenario.Node, from, to string) scenario.Node {
	if key := scenario.Fold(n.Key); (key == "image" || key == "portrait") && n.Text == from {
		n.Text = to
	}
	n.Items = slices.Clone(n.Items)
	for i, item := range n.Items {
		n.Items[i] = renamePicture(item, from, to)
	}
	return n
}
