// Package app joins the screens into one program: which leads to which, which
// battle is in play, and what opening a file does. No screen knows of it.
package app

import (
	"knockback/game"
	"knockback/maps"
	"knockback/render/internal/panel/rerun"
	"knockback/render/internal/screen/battle"
	"knockback/render/internal/screen/editor"
	"knockback/render/internal/screen/impacts"
	"knockback/render/internal/screen/lesson"
	"knockback/render/internal/screen/sim"
	"knockback/render/internal/screen/start"
	"knockback/render/internal/shell"
	"knockback/render/internal/tv"
	"knockback/rules"
	"knockback/rules/view"
)

// An App is the program in its window.
type App struct {
	Window *shell.Window
	// TV is the players' screen, which stays on from scene to scene.
	TV *tv.Set
	// inPlay is the battle that is autosaved, and waits on the start screen.
	// A lesson or a simulation's replay leaves it alone.
	inPlay *battle.Screen
	// lesson is the latest one, and afterLesson where leaving it leads.
	lesson      *battle.Screen
	afterLesson func()
	// drawn is how the battle in play stood at the last tick.
	drawn moment
}

// A moment has all that would have the map painted afresh.
type moment struct {
	battle *rules.Battle
	shown  *view.Map
	storey int
}

// vastMap is the number of sections at which taking up a change may hold up a frame.
const vastMap = 5000

// New makes the program, with no screen on show yet.
func New() *App {
	a := &App{}
	a.Window = shell.New(a)
	a.TV = tv.New(a.Window)
	return a
}

// Run opens the window on whatever begin shows, and returns when it is closed.
func Run(begin func(*App)) error {
	if err := shell.NeedDisplay(); err != nil {
		return err
	}
	a := New()
	defer a.Close()
	begin(a)
	a.Window.Arrive()
	minder := shell.Mind(a.Window)
	defer minder.Wait()
	return shell.Run(minder)
}

// Close returns when all files have been written.
func (a *App) Close() {
	a.TV.Close()
	a.putAway()
	a.Window.Chores.Wait()
}

func (a *App) putAway() {
	if a.inPlay != nil {
		a.inPlay.Keeper().End()
		a.inPlay = nil
	}
}

// Start shows the start screen.
func (a *App) Start() {
	var left *start.InPlay
	if b := a.inPlay; b != nil {
		left = &start.InPlay{Table: b.Sitting().Table(), Album: b.Stage().Album(), Show: b.Show}
		if b.Sitting().Game().Editing() {
			left.Editing, left.Show = true, func() { a.uncover(func() { a.edit(b) }) }
		}
	}
	start.New(a.Window, left, start.Links{
		OpenScene:  a.openBuiltIn,
		OpenFile:   a.openFile,
		TakeLesson: a.takeLesson,
		NewMap:     a.newMap,
		Begin:      a.begin,
	}).Show()
}

// Play makes a game the battle in play. The table view stays on from one to the next.
func (a *App) Play(g *game.Game) *battle.Screen {
	s := game.NewSitting(g)
	s.ThinkAside()
	s.SetGMSides(a.Window.Settings.GMSides)
	s.SetTableView(a.Window.Settings.TableView)
	s.SearchAside()
	b := battle.New(a.Window, s, a.links())
	a.putAway()
	a.inPlay = b
	b.Keeper().Begin()
	b.Show()
	return b
}

// Continue plays a game, or enters the editor if it was left there, before any bot can move.
func (a *App) Continue(g *game.Game) { a.begin(g, g.Editing()) }

// MentionTour tells of the tour, once, to someone who has not come by way of the start screen.
func (a *App) MentionTour() {
	if w := a.Window; !w.Settings.TourOffered && w.Remarks.Saying() == "" {
		w.Remarks.Say("New here? There is a one-minute tour under Menu › Lessons.")
		w.Settings.SettleTour()
	}
}

// links are the ways out of one battle's screen. Its simulation keeps its results from visit to visit.
func (a *App) links() battle.Links {
	var simulation *sim.Screen
	return battle.Links{
		TV:         a.TV,
		Leave:      a.Start,
		TakeLesson: a.takeLesson,
		NextScene:  a.nextScene,
		Edit:       func(b *battle.Screen) { a.edit(b) },
		StepThrough: func(b *battle.Screen, beats []game.Beat) {
			impacts.New(a.Window, beats, b.Sitting().Storeys(), b.Stage().Album(), b.Show).Show(b.Sitting().Table().Name)
		},
		Simulate: func(b *battle.Screen) {
			if simulation == nil {
				simulation = sim.New(a.Window, b.Sitting(), b.Stage(), sim.Links{Back: b.Show, Watch: a.watch})
			}
			simulation.Enter()
		},
	}
}

func (a *App) newMap() { editor.AskNewMap(a.Window, a.build) }

func (a *App) build(g *game.Game) *editor.Screen { return a.edit(a.Play(g)) }

func (a *App) edit(b *battle.Screen) *editor.Screen {
	links := editor.Links{Play: b.Resume, Saved: b.Keeper().Watch, NewMap: a.newMap, Leave: a.Start}
	screen := editor.New(a.Window, b.Sitting().Game(), b.Stage(), links)
	screen.Show()
	return screen
}

// watch replays one of a simulation's battles.
func (a *App) watch(g *game.Game, caption string, back func()) {
	battle.NewRerun(a.Window, game.NewSitting(g), a.links(), &rerun.Origin{Caption: caption, Back: back}).Replay()
}

// Teach shows a lesson. Leaving it goes back to the battle that it was chosen from, if there was one.
func (a *App) Teach(l *game.Lesson) {
	switch from, playing := a.Window.Screen().(*battle.Screen); {
	case !playing:
		a.afterLesson = a.Start
	case from != a.lesson:
		a.afterLesson = from.Show
	}
	a.lesson = lesson.New(a.Window, l, a.links(), a.afterLesson)
	a.lesson.Show()
}

func (a *App) takeLesson(builtIn maps.BuiltIn) { a.openLesson(builtIn.Name, builtIn.Title) }

// Tend keeps the battle in play and its files together.
func (a *App) Tend() {
	b := a.inPlay
	if b == nil {
		return
	}
	g, onShow := b.Sitting().Game(), a.Window.Screen() == b
	screen, editing := a.Window.Screen().(*editor.Screen)
	if onShow || editing && screen.Game() == g {
		g.SetEditing(editing)
	}
	b.Keeper().Tend(onShow)
	if now := (moment{g.Battle(), b.Sitting().Table().Map, b.Stage().Storey()}); now != a.drawn {
		a.drawn = now
		if len(now.shown.Sections) > vastMap {
			a.Window.DrawAhead()
		}
	}
}

// WhereKept says where the battle in play is safe.
func (a *App) WhereKept() string {
	if a.inPlay == nil {
		return ""
	}
	return a.inPlay.Keeper().WhereKept()
}
