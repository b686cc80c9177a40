package library

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"knockback/game/internal/node"
	"knockback/game/internal/picker"
	"knockback/maps"
	"knockback/rules/scenario"
)

const extension = ".toml"

// oldCopy matches the names that disk.OldName gives.
var oldCopy = regexp.MustCompile(` \(old( \d+)?\)(\.[^.]*)$`)

// folded is the same for any two names that some system's folders would take for one.
func folded(name string) string { return norm.NFC.String(cases.Fold().String(norm.NFD.String(name))) }

// freePath names a new file. It could be copied to any system without meeting another of the shelf's.
func (s Shelf) freePath(name, ending string) string {
	files, _ := s.disk.List(s.folder) // Writing there says what is wrong.
	taken := map[string]bool{}
	for _, file := range files {
		taken[folded(file.Name)] = true
	}
	stem := picker.FileName(strings.NewReplacer("(", " ", ")", " ").Replace(name)) // It must not pass for an old copy.
	free := stem + ending
	for n := 2; taken[folded(free)]; n++ {
		free = fmt.Sprint(stem, " ", n, ending)
	}
	return filepath.Join(s.folder, free)
}

func endingOf(path string) string {
	if isHeroDesigner(path) {
		return filepath.Ext(path)
	}
	return extension
}

func isHeroDesigner(path string) bool { return strings.EqualFold(filepath.Ext(path), ".hdc") }

// nameOf is a character's or a scene's name, as the rules read it.
func nameOf(written scenario.Node) string {
	if _, named := written.Get("name"); !named {
		return "Untitled"
	}
	return node.Name(written)
}

// asRead is a name as it will come back from a file.
func asRead(name string) string {
	read, _ := maps.ReadText("", strings.NewReader(name)) // What is not text matches no file.
	return read
}
