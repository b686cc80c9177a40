// Package source is the scenario file behind a battle: it loads it, watches it, and works out
// the step that brings a battle up to date when it has been edited.
package source

import (
	"cmp"
	"path/filepath"
	"slices"

	"knockback/game/internal/disk"
	"knockback/game/internal/node"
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

// A Reload is what reading the file again has come to.
type Reload struct {
	// Step takes up what has changed, if anything has.
	Step    rules.Step
	Changed bool
	// File and Pictures are as they are after the Step.
	File     File
	Pictures save.Pictures
}

// Reload reads the file again, and changes nothing but the pictures that it is given. A battle
// under way carries on where it can, and otherwise starts afresh with that seed.
func (f File) Reload(past []rules.Step, kept save.Pictures, seed int64) (Reload, error) {
	written, pictures, err := Load(f.Path)
	if err != nil {
		return Reload{}, err
	}
	written = withPictures(written, pictures, kept)
	if alike(written, f.written) {
		return Reload{}, nil
	}
	step, err := rules.Open(Seeded(written, seed))
	if err != nil {
		return Reload{}, err
	}
	if carried, can := carryOn(past, f.written, written); can {
		step = carried
	}
	step.Command = "# reloaded " + filepath.Base(f.Path)
	step.When = cmp.Or(step.When, past[len(past)-1].When)
	return Reload{Step: step, Changed: true, File: File{f.Path, written}, Pictures: kept}, nil
}

// Written is a battle as a scenario, with everything where it now is and everyone fresh.
func Written(b *rules.Battle) scenario.Node { return b.Scenario(b.Table().Map.Grid) }

// withPictures keeps a scenario's pictures, and has it call them by the names that they are kept under.
func withPictures(s scenario.Node, pictures map[string][]byte, kept save.Pictures) scenario.Node {
	if len(pictures) == 0 {
		return s
	}
	return node.RenamePictures(s, func(_, name string) string {
		if data, found := pictures[name]; found {
			return kept.Add(name, data)
		}
		return name
	})
}
