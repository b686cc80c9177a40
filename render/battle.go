package render

import (
	"time"

	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/stage"
	"knockback/render/internal/ui"
	"knockback/rules/event"
	"knockback/rules/view"
)

// A battle is the screen on which a game is played.
type battle struct {
	window  *window
	sitting *game.Sitting
	mat     *stage.View
	layout  layout
	panels  panels
	gesture gesture
	// clicked is the last click on the map, to tell a double one by.
	clicked click
	// lesson is nil except in one.
	lesson *lessonView
	// measuring is a ruler that goes when its key is let go.
	measuring bool
	bots      botView
	// simulation is this battle's, once there is one. rerun is the one that this battle is a replay from.
	simulation, rerun *simulation

	// The panels show these. They lag behind the sitting while the map acts a command out.
	shown        *view.Table
	shownActor   string
	shownEntries int
	pictures     pictures
	counters     map[string]paint.Counter
	revision     int

	banner                                bannerView
	log                                   logView
	rosterScroll, goalsScroll, cardScroll ui.Scroll
	refusedScroll                         ui.Scroll
	scrolledTo                            string
	card                                  subject
	cardFlow                              ui.Flow
	cardHeight                            int
	more                                  []game.Button
	// unsent is a line that the console was closed on.
	unsent string
}

type panels struct {
	top     ui.Cache[topState]
	order   ui.Cache[orderState]
	roster  ui.Cache[rosterState]
	card    ui.Cache[cardState]
	log     ui.Cache[logState]
	hint    ui.Cache[hintState]
	actions ui.Cache[int]
	tools   ui.Cache[toolsState]
	history ui.Cache[timelineState]
}

// A layout is where things were last drawn.
type layout struct {
	top, order, roster, side, bar, tools, mat ui.Box

	menuButton, moreButton, endButton, gmButton, steppers, keypad, console, allowButton ui.Box
}

func (l *layout) arrange(screen ui.Box) {
	spare := min(max(screen.W-leastWidth, 0), 512)
	l.top = screen.CutTop(60)
	l.side = screen.CutRight(264 + spare/8)
	l.bar = screen.CutBottom(barHeight + timelineHeight)
	l.roster = screen.CutLeft(200 + spare/16)
	l.order = screen.CutTop(30)
	l.tools = screen.CutRight(toolSize + 2*toolGap)
	l.mat = screen
}

func newBattle(w *window, g *game.Game) *battle {
	b := &battle{window: w, sitting: game.NewSitting(g), mat: stage.New()}
	b.catchUp()
	return b
}

// newScene is a battle for the table to play. The table view stays on from one to the next.
func newScene(w *window, g *game.Game) *battle {
	b := newBattle(w, g)
	b.sitting.SetGMSides(w.settings.GMSides)
	b.sitting.SetTableView(w.settings.TableView)
	b.catchUp()
	return b
}

func (b *battle) show() { b.window.show(b, b.shown.Name) }

func (b *battle) leave() {
	b.rerun.giveDeskBack()
	b.window.show(newStart(b.window, b.window.desk.battle), "")
}

func (b *battle) restart() { b.seek(b.sitting.Game().Opening()) }

// acting reports whether the map is still acting out the last command.
func (b *battle) acting() bool { return b.shown != b.sitting.Table() }

// choose selects a character and brings them into view.
func (b *battle) choose(name string) {
	b.sitting.Select(name)
	b.lookAt(name)
}

func (b *battle) lookAt(name string) {
	if who, ok := b.shown.Character(name); ok && b.layout.mat.W > 0 {
		b.mat.KeepInView(who.At)
	}
}

func (b *battle) tick(elapsed time.Duration, in *ui.Input) (swallowed bool) {
	if b.layout.mat.W == 0 {
		return true
	}
	b.follow()
	if swallowed = b.passBots(elapsed, in); !swallowed && b.acting() && in.Acted() {
		b.mat.Skip()
		// What was meant for one player's phase must not land in the next one's.
		handedOver := b.shownActor != b.sitting.Actor() || b.shown.Clock.Phase != b.sitting.Table().Clock.Phase
		swallowed = handedOver && b.window.top() == b && meantForActor(in, b.layout)
	}
	b.mat.Update(elapsed)
	b.passLesson(elapsed)
	b.follow()
	if !b.acting() {
		b.passBanner(elapsed)
	}
	if b.mat.NeedsDraw() {
		b.window.redraw()
	}
	return swallowed
}

func meantForActor(in *ui.Input, l layout) bool {
	if in.Left.Pressed || in.Right.Pressed {
		return !l.top.Has(in.Mouse)
	}
	return !in.Ctrl && !in.Typed("/?")
}

// follow sets the map acting out a new command, and lets the panels catch up once it has.
func (b *battle) follow() {
	s := b.sitting
	s.SetRealDice(b.window.settings.RealDice)
	s.SetGMSides(b.window.settings.GMSides)
	b.showPictures()
	if s.Revision() != b.revision {
		b.revision = s.Revision()
		b.window.redraw()
	}
	b.mat.Show(ui.Canvas{Scale: b.window.scale}.Pixels(b.layout.mat), b.window.scale, s.Table())
	if step, played := s.Played(); played {
		b.mat.Skip()
		b.log.rewind(s.Entries() - 1)
		if b.window.settings.Animate {
			b.mat.Play(b.shown, cuesOf(step.Events))
		}
	} else if s.Entries() < b.shownEntries {
		b.mat.Skip()
	}
	if b.acting() && !b.mat.Busy() {
		b.catchUp()
	}
	if !b.acting() {
		b.shownActor = s.Actor() // it changes without a command when a holder cuts in
	}
}

func (b *battle) catchUp() {
	s, before := b.sitting, b.shownActor
	b.shown, b.shownActor, b.shownEntries = s.Table(), s.Actor(), s.Entries()
	b.counters = b.album().Counters(b.shown)
	b.log.rewind(b.shownEntries - 1) // The latest entry grows when play goes on after a win.
	if s.TableView() || b.log.veiled {
		b.log.rewind(0) // entries read differently under the veil
	}
	b.log.veiled = s.TableView()
	if before != b.shownActor {
		b.lookAt(b.shownActor)
	}
	b.window.redraw()
}

func cuesOf(events []event.Event) []event.Cue {
	var cues []event.Cue
	for _, e := range events {
		cues = append(cues, e.Cues...)
	}
	return cues
}

func (b *battle) update(in *ui.Input, overZone bool) {
	if b.sitting.Throw() != nil {
		b.gesture = gesture{}
		b.diceKeys(in)
		return
	}
	b.mouse(in, overZone)
	b.keys(in)
}

func (b *battle) draw(c ui.Canvas) {
	l := &b.layout
	b.arrange(c)
	b.follow()
	b.drawMap(c)
	b.panels.tools.Draw(c, l.tools, toolsState{b.shown, b.sitting.HandRevision()}, b.drawTools)
	b.drawTopBar(c, l.top)
	b.drawOrder(c, l.order)
	b.drawRoster(c, l.roster)
	b.drawActionBar(c, l.bar)
	b.drawSide(c, l.side)
	b.drawLegend(c, l.side)
	b.drawLesson(c)
	b.drawBanner(c, l.mat)
	if throw := b.sitting.Throw(); throw != nil {
		b.drawThrow(c, throw)
	}
}
