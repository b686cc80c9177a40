package start

import (
	"knockback/game"
	"knockback/maps"
	"knockback/render/internal/art/paint"
	"knockback/rules/view"
)

// Links are what the start screen leads to.
type Links struct {
	// OpenScene is given a built-in's name. OpenFile says for itself what has gone wrong.
	OpenScene  func(name string) error
	OpenFile   func(path string)
	TakeLesson func(maps.BuiltIn)
	NewMap     func()
	// Begin is given a scene to play, or first to edit.
	Begin func(scene *game.Game, edit bool)
}

// InPlay is a battle that has been left, and the way back to it.
type InPlay struct {
	Table *view.Table
	Album *paint.Album
	Show  func()
	// Editing says that it was left in the editor.
	Editing bool
}
