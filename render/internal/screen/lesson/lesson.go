// Package lesson is the screen of a lesson: a battle screen, led step by step
// by a tutor whose words run along its foot.
package lesson

import (
	"fmt"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
	"knockback/maps"
	"knockback/render/internal/panel"
	"knockback/render/internal/panel/narrator"
	"knockback/render/internal/screen/battle"
	"knockback/render/internal/shelf"
	"knockback/render/internal/shell"
	"knockback/render/internal/shell/dialog"
	"knockback/render/internal/stage"
	"knockback/render/internal/ui"
	"knockback/rules/grid"
)

// A tutor is the battle.Tutor of a lesson.
type tutor struct {
	window   *shell.Window
	lesson   *game.Lesson
	screen   *battle.Screen
	narrator *narrator.Panel
	leave    func()
	take     func(maps.BuiltIn)
	// following is the built-in lesson that comes next, if there is one.
	following maps.BuiltIn
	// rested is how long the map has been still.
	rested time.Duration
	ringed []grid.Cell
}

// New makes a lesson's screen, which calls leave when the learner has had enough.
func New(w *shell.Window, lesson *game.Lesson, links battle.Links, leave func()) *battle.Screen {
	t := &tutor{window: w, lesson: lesson, leave: leave, take: links.TakeLesson}
	buttons := narrator.Links{Back: t.back, Next: t.next, Leave: leave, Edition: lesson.Sitting().Table().Rules}
	if len(lesson.Editions()) > 1 {
		buttons.Editions = t.openEditions
	}
	t.narrator = narrator.New(lesson, buttons)
	t.screen = battle.NewLesson(w, lesson.Sitting(), links, t)
	t.screen.Stage().SetStyle(stage.Style{Far: true})
	t.screen.Stage().AddLayer(t.drawRings)
	all := maps.Lessons()
	for i, builtIn := range all[1:] {
		if all[i].Title == t.title() {
			t.following = builtIn
		}
	}
	if t.title() == all[0].Title {
		w.Settings.SettleTour()
	}
	return t.screen
}

func (t *tutor) title() string { return t.lesson.Sitting().Table().Name }

func (t *tutor) Items() []ui.Item {
	return []ui.Item{
		{Label: "THIS LESSON"},
		{Label: "Begin again", Take: t.restart},
		{Label: "Leave", Take: t.leave},
		{Label: "Open…", Detail: "Ctrl-O", Take: t.window.Opener.PickAndOpen},
	}
}

// openEditions offers to begin again in another edition, which later lessons then follow.
func (t *tutor) openEditions(beside ui.Box) {
	var items []ui.Item
	for _, ruleSet := range t.lesson.Editions() {
		own := ruleSet == t.lesson.Sitting().Game().Battle().RuleSet()
		items = append(items, ui.Item{Label: shelf.Title(ruleSet), Ticked: own, Take: func() {
			shelf.Prefer(t.window, ruleSet)
			t.take(maps.BuiltIn{Name: t.lesson.Name()})
		}})
	}
	t.window.OpenMenu(ui.Menu{Beside: beside, Items: items})
}

// Lead plays the step's commands, with a pause before each.
func (t *tutor) Lead(elapsed time.Duration, shown panel.Shown) {
	const pause = 700 * time.Millisecond
	if shown.Covered {
		return
	}
	t.lesson.Tend()
	if t.lesson.Progress() != game.Playing || t.screen.Acting() {
		t.rested = 0
		return
	}
	t.window.StayAwake()
	t.rested += elapsed
	if t.rested >= pause {
		t.rested = 0
		t.lesson.Play()
	}
}

// learnersTurn reports whether the lesson is waiting for something to be done.
func (t *tutor) learnersTurn() bool {
	return t.lesson.Progress() == game.Waiting || t.lesson.Progress() == game.Strayed
}

// TakeKeys leaves the map cursor and waypoints their keys.
func (t *tutor) TakeKeys(in *ui.Input) bool {
	s := t.lesson.Sitting()
	_, cursor := s.Pointer()
	switch {
	case in.Pressed(ebiten.KeySpace) && (!cursor || !t.learnersTurn()):
		t.next()
	case in.Pressed(ebiten.KeyBackspace) && len(s.Waypoints()) == 0 && s.Tool() != game.Steering:
		t.back()
	case in.Shortcut("s"):
		t.window.Remarks.Say("A lesson is not saved. You can begin it again whenever you like.")
	default:
		return false
	}
	return true
}

func (t *tutor) restart() {
	t.lesson.Turn(0)
	t.turned()
}

func (t *tutor) back() {
	t.lesson.Back()
	t.turned()
}

func (t *tutor) next() {
	more := t.lesson.Next()
	t.turned()
	switch {
	case more:
	case t.following.Name == "":
		t.leave()
	default:
		t.offerFollowing()
	}
}

// turned follows a jump in the lesson, and brings what it points at into view.
func (t *tutor) turned() {
	t.screen.Jumped()
	t.lesson.Tend()
	t.rested = 0
	t.narrator.Rewind()
	t.screen.Stage().Home()
	for _, cell := range t.lesson.Cells() {
		t.screen.Stage().KeepInView(cell)
	}
}

func (t *tutor) offerFollowing() {
	text := fmt.Sprintf("Next comes “%s”. %s", t.following.Title, t.following.Summary)
	offer := t.window.Dialogs.Message("Finished: "+t.title(), text)
	offer.Choices = []dialog.Choice{
		{Label: "Stay here"},
		{Label: "Leave", Take: t.leave},
		{Label: "Next lesson", Take: func() { t.take(t.following) }},
	}
	t.window.Dialogs.Open(ending{offer, t.window})
}

// An ending lets Space go on to the next lesson.
type ending struct {
	*dialog.Dialog
	window *shell.Window
}

func (e ending) Update(in *ui.Input, overZone bool) {
	switch {
	case in.Pressed(ebiten.KeySpace):
		e.Accept()
	case in.Pressed(ebiten.KeyBackspace):
		e.window.Dialogs.Close()
	default:
		e.Dialog.Update(in, overZone)
	}
}
