// Package render is the window: input in, pictures out. It decides nothing.
package render

import (
	"knockback/game"
	"knockback/render/internal/app"
	"knockback/render/internal/screen/players"
	"knockback/render/internal/sound"
	"knockback/render/internal/tv"
)

// Options say how the program opens.
type Options struct {
	// Players opens the players' screen too.
	Players bool
	// Files are opened at the start screen, as if they had been dropped on it.
	Files []string
}

// Run opens the window on a game, or on the start screen if g is nil, and
// returns when it is closed.
//
// The players' screen is the same program, started again with no arguments. There, Run opens that instead.
func Run(g *game.Game) error { return Options{}.Run(g) }

// RunLesson is Run, for a lesson.
func RunLesson(lesson *game.Lesson) error { return Options{}.RunLesson(lesson) }

// Run is the function of that name, with these options.
func (o Options) Run(g *game.Game) error {
	return o.run(func(a *app.App) {
		if g == nil {
			a.Start()
			if len(o.Files) > 0 {
				a.Window.Chores.Post(func() { a.OpenFiles(o.Files) })
			}
			return
		}
		a.Continue(g)
		a.MentionTour()
	})
}

// RunLesson is the function of that name, with these options.
func (o Options) RunLesson(lesson *game.Lesson) error {
	return o.run(func(a *app.App) { a.Teach(lesson) })
}

func (o Options) run(begin func(*app.App)) error {
	sound.Connect()
	if line, monitor := tv.Answer(); line != nil {
		return players.Run(line, monitor)
	}
	return app.Run(func(a *app.App) {
		begin(a)
		if o.Players {
			a.Window.Chores.Post(a.TV.Open) // Only an open window knows which monitor it is on.
		}
	})
}
