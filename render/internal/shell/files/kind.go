// Package files is the window's way to files: choosing them, importing them and writing them, on a desktop or in a page.
package files

import (
	"path/filepath"
	"slices"
	"strings"

	"knockback/game"
)

// A Kind is the extensions of one kind of file.
type Kind []string

// The kinds of file that the window opens.
var (
	Battles    = Kind{game.SaveExtension, ".toml", ".autosave"}
	Scenarios  = Kind{".toml"}
	Maps       = Kind{".dd2vtt", ".uvtt", ".df2vtt", ".json"}
	Characters = Kind{".hdc"}
	Pictures   = Kind{".png", ".jpg", ".jpeg", ".webp"}
	// Parts join a battle that is already open.
	Parts = slices.Concat(Characters, Pictures)
	// Storeys, chosen together, are one building.
	Storeys  = slices.Concat(Maps, Pictures)
	openable = slices.Concat(Battles, Maps, Parts)
)

// Has reports whether a file is of this kind.
func (k Kind) Has(path string) bool {
	return slices.Contains(k, strings.ToLower(filepath.Ext(path)))
}
