// Package battle is the screen on which a game is played. It floats the panels
// over the map, keeps them in step with the sitting, and works the map with
// the mouse and the keys. Its panels are listed in panels.go.
package battle

import (
	"image"
	"time"

	"knockback/game"
	"knockback/maps"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/panel"
	"knockback/render/internal/panel/actions"
	"knockback/render/internal/panel/advice"
	"knockback/render/internal/panel/briefing"
	"knockback/render/internal/panel/console"
	"knockback/render/internal/panel/dice"
	"knockback/render/internal/panel/forecast"
	"knockback/render/internal/panel/log"
	"knockback/render/internal/panel/order"
	"knockback/render/internal/panel/rerun"
	"knockback/render/internal/panel/sideview"
	"knockback/render/internal/panel/timeline"
	"knockback/render/internal/screen/battle/gm"
	"knockback/render/internal/screen/battle/keeper"
	"knockback/render/internal/shell"
	"knockback/render/internal/stage"
	"knockback/render/internal/tv"
	"knockback/render/internal/ui"
	"knockback/rules/command"
)

// Links are the ways to other screens.
type Links struct {
	Leave          func()
	TakeLesson     func(maps.BuiltIn)
	Edit, Simulate func(*Screen)
	StepThrough    func(*Screen, []game.Beat)
	// NextScene takes a side on to another map. It may be nil.
	NextScene func(*Screen)
	// TV is the players' screen. It may be nil.
	TV *tv.Set
}

// A Tutor makes a battle into a lesson. It is drawn as the panel of the Narration.
type Tutor interface {
	panel.Panel
	// Height is what the Narration needs on that screen.
	Height(c ui.Canvas) int
	// Lead passes time, and gives the lesson's own commands.
	Lead(elapsed time.Duration, shown panel.Shown)
	// TakeKeys comes before all other keys, and reports whether it has used this tick's.
	TakeKeys(in *ui.Input) bool
	// PointOut changes what is drawn over the map.
	PointOut(*stage.Overlay)
	// Items stand in the menu for those that save a battle.
	Items() []ui.Item
}

// A Screen is a battle in the window.
type Screen struct {
	window  *shell.Window
	sitting *game.Sitting
	links   Links
	// tutor is nil except in a lesson, and origin except in a replay from a simulation.
	tutor  Tutor
	origin *rerun.Origin

	stage  *stage.View
	mouse  mouse
	gm     *gm.Menus
	keeper *keeper.Keeper
	extras extras
	following

	desk
	timeline *timeline.Panel
	rerun    *rerun.Panel
	advice   *advice.Panel
	console  *console.Panel
	log      *log.Panel
	dice     *dice.Panel
	order    *order.Panel
	actions  *actions.Panel
	forecast *forecast.Panel
	side     *sideview.Panel
	briefing *briefing.Panel
	// sideAtHome says that the side view has the foot of the Left in this frame.
	sideAtHome bool
}

// New makes the screen of an ordinary battle.
func New(w *shell.Window, s *game.Sitting, links Links) *Screen {
	return furnish(&Screen{window: w, sitting: s, links: links})
}

// NewLesson makes the screen of a lesson, in which bots do not play and nothing is saved.
func NewLesson(w *shell.Window, s *game.Sitting, links Links, tutor Tutor) *Screen {
	return furnish(&Screen{window: w, sitting: s, links: links, tutor: tutor})
}

// NewRerun makes the screen of one of a simulation's battles.
func NewRerun(w *shell.Window, s *game.Sitting, links Links, origin *rerun.Origin) *Screen {
	return furnish(&Screen{window: w, sitting: s, links: links, origin: origin})
}

func furnish(b *Screen) *Screen {
	b.stage = stage.New()
	b.stage.FollowBodies(true)
	b.keeper = keeper.New(b.window, b.sitting)
	b.gm = gm.New(b.window, b.sitting, gm.Links{
		Edit:      func() { b.links.Edit(b) },
		TableView: b.toggleTableView,
		Counter:   func(name string) paint.Counter { return b.moment.Counters[name] },
	})
	b.mouse = mouse{sitting: b.sitting, stage: b.stage, gm: b.gm}
	b.extras = extras{newMarking(b), newBroadcast(b)}
	b.makePanels()
	b.catchUp()
	return b
}

// Sitting is the game, with what the players have selected.
func (b *Screen) Sitting() *game.Sitting { return b.sitting }

// Stage is the battle's view of the map, which the editor and the simulation borrow.
func (b *Screen) Stage() *stage.View { return b.stage }

// Keeper looks after the battle's files.
func (b *Screen) Keeper() *keeper.Keeper { return b.keeper }

// Region is where a part of the screen was last drawn.
func (b *Screen) Region(r Region) ui.Box {
	switch {
	case r == Order:
		return b.order.Present().Inset(0, -panel.Gap)
	case r == Map || b.taken[r].Empty():
		return b.layout[r]
	}
	return b.taken[r]
}

// Show puts the battle in the window.
func (b *Screen) Show() {
	b.timeline.Stop()
	b.window.Show(b, b.moment.Table.Name)
}

// Resume is Show, after the game has been edited.
func (b *Screen) Resume() {
	b.sitting.Refresh()
	b.catchUp()
	b.Show()
}

// Replay is Show, with the battle playing itself out from the start.
func (b *Screen) Replay() {
	b.Show()
	b.timeline.Replay()
}

// Receive brings an imported character into the battle.
func (b *Screen) Receive(imported maps.Imported) { b.gm.Receive(imported) }

// Survive makes the screen a shell.Survivor.
func (b *Screen) Survive() []shell.Choice {
	b.sitting.Point(offMap)
	return []shell.Choice{
		{Label: "Undo the last command", Take: func() { b.sitting.Do(string(command.Undo)) }},
		{Label: "Carry on", Take: b.sitting.Refresh},
	}
}

// Hear makes the screen a shell.Listener.
func (b *Screen) Hear(elapsed time.Duration, did game.Stir) (stray bool) {
	did.Animating = b.Acting()
	return b.sitting.Hear(elapsed, did)
}

func (b *Screen) Tick(elapsed time.Duration, in *ui.Input) (swallowed bool) {
	if b.layout[Map].Empty() {
		return true
	}
	stopped := b.timeline.PassReplay(elapsed, in, b.shown())
	if b.sitting.Searching() {
		b.window.StayAwake()
	}
	b.follow()
	swallowed = b.passBots(elapsed, in) || b.skip(in)
	b.stage.Update(elapsed)
	if b.tutor != nil {
		b.tutor.Lead(elapsed, b.shown())
	}
	b.follow()
	for _, p := range b.panels {
		if timed, is := p.Panel.(panel.Timed); is && !b.Acting() {
			timed.Tick(elapsed)
		}
	}
	b.extras.tick()
	b.stage.Suit(&b.window.Settings)
	b.stage.SetStyle(stage.Style{Far: b.sitting.TableView() || b.tutor != nil})
	if b.stage.NeedsDraw() {
		b.window.Redraw()
	}
	return swallowed || stopped
}

// skip ends an animation at any input, and reports whether that was meant for a phase
// which is now over, and so must not land in the next player's.
func (b *Screen) skip(in *ui.Input) (swallowed bool) {
	if !b.Acting() || !in.Acted() {
		return false
	}
	b.stage.Skip()
	s := b.sitting
	handedOver := b.moment.Actor != s.Actor() || b.moment.Table.Clock.Phase != s.Table().Clock.Phase
	switch {
	case !handedOver || b.window.Covered():
		return false
	case in.Left.Pressed || in.Right.Pressed:
		return in.Mouse.Y >= b.layout[Menus].Bottom()
	}
	return !in.Ctrl && !in.Typed("/?")
}

func (b *Screen) Update(in *ui.Input, overZone bool) {
	if b.sitting.Throw() != nil {
		b.mouse.forget()
		b.dice.Type(in)
		return
	}
	overMap := !overZone && b.layout[whole].Has(in.Mouse)
	if !b.extras.mouse(in, overMap) {
		b.mouse.update(in, overMap, b.Acting(), b.window.Scale())
	}
	if !b.window.Covered() {
		b.keys(in)
	}
}

func (b *Screen) Draw(c ui.Canvas) {
	need := needs{strip: stripHeight, drawer: b.log.Open(), hidden: b.hidden}
	if b.tutor != nil {
		need.narration = b.tutor.Height(c)
	}
	if b.sitting.TableView() && !b.hidden {
		need.strip = tableRow(c.Box)
	}
	b.layout = arrange(c.Box, need)
	b.stage.KeepClear(c.Pixels(b.layout[Map]))
	b.stage.LieUnder(c.Solid())
	b.follow()
	if b.hidden {
		b.actions.Unseen(new(b.layout[Bar]).CutBottom(1))
	}
	b.stage.DrawUnder(c.Image, b.extras.overlay(b.overlay()), func() []image.Rectangle {
		return b.drawPanels(c, b.shown(), ground{b.stage}.floor(c, b.moment.Table))
	})
}
