// Package render is the window: input in, pictures out. It decides nothing.
package render

import (
	"knockback/game"
	"knockback/render/internal/app"
	"knockback/render/internal/sound"
)

// Run opens the window on a game, or on the start screen if g is nil, and
// returns when it is closed.
func Run(g *game.Game) error {
	sound.Connect()
	return app.Run(func(a *app.App) {
		if g == nil {
			a.Start()
			return
		}
		a.Continue(g)
		a.MentionTour()
	})
}

// RunLesson is Run, for a lesson.
func RunLesson(lesson *game.Lesson) error {
	sound.Connect()
	return app.Run(func(a *app.App) { a.Teach(lesson) })
}
