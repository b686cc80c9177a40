package narrator

import (
	"testing"

	"knockback/game"
	"knockback/render/internal/panel/paneltest"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/uitest"
)

type lesson struct{ progress game.Progress }

func (l *lesson) At() int                 { return 0 }
func (l *lesson) Progress() game.Progress { return l.progress }
func (l *lesson) Pages() []game.Page {
	return []game.Page{{Say: "Shoot him.", Hint: "Not the fence.", Then: "He flies."}, {}}
}

func TestTheWordsFollowTheLearnerButWaitForTheMap(t *testing.T) {
	l := &lesson{game.Waiting}
	p := New(l, Links{})
	height := 0
	uitest.Before(t, func(c ui.Canvas) { height = p.Height(c) })
	u := paneltest.Show(t, p, paneltest.Alley(t), uitest.Width, height)
	u.Sees("Step 1 of 2", "Show me", "YOUR TURN Shoot him.")
	l.progress = game.Strayed
	u.Sees("Try again", "NOT QUITE Not the fence.")
	l.progress, u.Acting = game.Done, true
	u.SeesNo("He flies.")
	u.Acting = false
	u.Sees("DONE He flies.")
}
