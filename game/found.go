package game

import (
	"knockback/game/internal/lesson"
	"knockback/game/internal/library"
	"knockback/game/internal/save"
	"knockback/game/internal/source"
	"knockback/maps"
)

// Found is what a file turned out to hold: one of a battle, a lesson, or characters with no map.
type Found struct {
	Game *Game
	// Lesson is for OpenLesson to open.
	Lesson     bool
	Characters []maps.Imported
}

// OpenAny is Open, IsLesson and ReadCharacters at once, so that a large scenario is read only once.
func OpenAny(nameOrPath string, seed *int64) (Found, error) {
	if save.Meant(storage, nameOrPath) {
		g, err := Open(nameOrPath, seed)
		return Found{Game: g}, err
	}
	written, err := maps.LoadLesson(nameOrPath)
	switch {
	case library.OnlyCharacters(written):
		characters, err := library.Characters(nameOrPath)
		if err != nil || len(characters) > 0 {
			return Found{Characters: characters}, err
		}
	case lesson.Is(written):
		return Found{Lesson: true}, nil
	}
	written, pictures, err := source.Complete(written, err)
	if err != nil {
		return Found{}, err
	}
	g, err := start(written, pictures, seed)
	return Found{Game: g}, err
}
