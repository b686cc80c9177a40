package render

import (
	"fmt"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
	"knockback/maps"
	"knockback/render/internal/ui"
)

// A lessonView makes a battle screen into a lesson. Such a battle is never autosaved, and leaves the one in play alone.
type lessonView struct {
	*game.Lesson
	pages []game.Page
	// following is the built-in lesson that comes next, if there is one.
	following maps.BuiltIn
	// fromBattle says that leaving goes back to the battle in play.
	fromBattle bool
	// rested is how long the map has been still.
	rested time.Duration

	box    ui.Box
	fit    lessonFit
	scroll ui.Scroll
	panel  ui.Cache[lessonState]
}

// lessonPause comes before each command that a lesson plays.
const lessonPause = 700 * time.Millisecond

func (w *window) openLesson(nameOrPath string) error {
	lesson, err := game.OpenLesson(nameOrPath)
	if err == nil {
		w.teach(lesson)
	}
	return err
}

func (w *window) takeLesson(builtIn maps.BuiltIn) { w.complain(w.openLesson(builtIn.Name)) }

func (w *window) teach(lesson *game.Lesson) {
	b := newBattle(w, lesson.Sitting().Game())
	b.sitting, b.lesson = lesson.Sitting(), &lessonView{Lesson: lesson, pages: lesson.Pages()}
	if from, playing := w.screen.(*battle); playing {
		b.lesson.fromBattle = from.lesson == nil || from.lesson.fromBattle
	}
	b.catchUp()
	all := maps.Lessons()
	for i, builtIn := range all[1:] {
		if all[i].Title == b.shown.Name {
			b.lesson.following = builtIn
		}
	}
	b.show()
	if b.shown.Name == all[0].Title {
		w.settleTour()
	}
}

// settleTour stops the start screen from offering the tour.
func (w *window) settleTour() {
	if !w.settings.TourOffered {
		w.settings.TourOffered = true
		w.keepSettings()
	}
}

func (b *battle) leaveLesson() {
	if inPlay := b.window.desk.battle; b.lesson.fromBattle && inPlay != nil {
		inPlay.show()
	} else {
		b.leave()
	}
}

func (b *battle) lessonItem() item {
	return item{label: "Lessons  ›", help: "A battle in play waits for you.", take: func() {
		items := []item{{label: "LESSONS"}}
		for _, builtIn := range maps.Lessons() {
			items = append(items, item{label: builtIn.Title, help: builtIn.Summary, take: func() { b.window.takeLesson(builtIn) }})
		}
		b.window.openMenu(b.layout.menuButton, items).light(-1)
	}}
}

// lessonFileItems stand in for the items that save a battle.
func (b *battle) lessonFileItems() []item {
	return append([]item{
		{label: "THIS LESSON"},
		{label: "Begin again", take: func() { b.turnLesson(func() { b.lesson.Turn(0) }) }},
		{label: "Leave", take: b.leaveLesson},
		{label: "Open…", detail: "Ctrl-O", take: b.window.pickAndOpen},
	}, b.settingsItems()...)
}

// passLesson plays the step's commands, with a pause before each.
func (b *battle) passLesson(elapsed time.Duration) {
	l := b.lesson
	if l == nil || b.window.top() != b {
		return
	}
	if l.Tend(); l.Progress() != game.Playing || b.acting() {
		l.rested = 0
		return
	}
	b.window.stayAwake()
	if l.rested += elapsed; l.rested >= lessonPause {
		l.rested = 0
		l.Play()
	}
}

// lessonKeys reports whether it has used this tick's keys. The map cursor and waypoints keep theirs.
func (b *battle) lessonKeys(in *ui.Input) bool {
	if b.lesson == nil {
		return false
	}
	s, progress := b.sitting, b.lesson.Progress()
	_, cursor := s.Pointer()
	switch {
	case in.Pressed(ebiten.KeySpace) && (!cursor || progress != game.Waiting && progress != game.Strayed):
		b.lessonNext()
	case in.Pressed(ebiten.KeyBackspace) && len(s.Waypoints()) == 0 && s.Tool() != game.Steering:
		b.lessonBack()
	case in.Shortcut("s"):
		b.window.say("A lesson is not saved. You can begin it again whenever you like.")
	default:
		return false
	}
	return true
}

func (b *battle) lessonBack() { b.turnLesson(b.lesson.Back) }

func (b *battle) lessonNext() {
	more := true
	switch b.turnLesson(func() { more = b.lesson.Next() }); {
	case more:
	case b.lesson.following.Name == "":
		b.leaveLesson()
	default:
		b.offerFollowing()
	}
}

func (b *battle) offerFollowing() {
	w, following := b.window, b.lesson.following
	offer := newMessage(w, "Finished: "+b.shown.Name, fmt.Sprintf("Next comes “%s”. %s", following.Title, following.Summary))
	offer.choices = []choice{{label: "Stay here"}, {"Leave", b.leaveLesson}, {"Next lesson", func() { w.takeLesson(following) }}}
	w.open(lessonEnd{offer})
}

// A lessonEnd lets Space go on to the next lesson.
type lessonEnd struct{ *dialog }

func (e lessonEnd) update(in *ui.Input, overZone bool) {
	switch {
	case in.Pressed(ebiten.KeySpace):
		e.take(e.choices[len(e.choices)-1])
	case in.Pressed(ebiten.KeyBackspace):
		e.window.close()
	default:
		e.dialog.update(in, overZone)
	}
}

// turnLesson makes a jump in the lesson, and brings what it points at into view.
func (b *battle) turnLesson(jump func()) {
	jump()
	b.showAfresh()
	b.lesson.Tend()
	b.lesson.rested, b.lesson.scroll, b.gesture = 0, ui.Scroll{}, gesture{}
	b.mat.Home()
	for _, cell := range b.lesson.Cells() {
		b.mat.KeepInView(cell)
	}
}
