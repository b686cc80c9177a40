// Package assets holds the files that come with the program.
package assets

import "embed"

// Lessons holds lessons/NN-NAME.toml, where NN gives their order.
//
//go:embed lessons/*.toml
var Lessons embed.FS
