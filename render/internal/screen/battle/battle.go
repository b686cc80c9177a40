// Package battle is the screen on which a game is played. It floats the panels over the map, keeps them in step with
// the sitting, and works the map with the mouse and the keys. Its parts and panels are joined in assemble.go.
package battle

import (
	"image"
	"time"

	"knockback/game"
	"knockback/maps"
	"knockback/render/internal/panel"
	"knockback/render/internal/panel/rerun"
	"knockback/render/internal/screen/battle/extra"
	"knockback/render/internal/screen/battle/gm"
	"knockback/render/internal/screen/battle/keeper"
	"knockback/render/internal/shell"
	"knockback/render/internal/shell/dialog"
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

// A seat is what every part of the screen works with.
type seat struct {
	window  *shell.Window
	sitting *game.Sitting
	stage   *stage.View
	// tutor is nil except in a lesson.
	tutor Tutor
}

func (s *seat) toggleTableView() {
	s.stage.Skip()
	s.sitting.SetTableView(!s.sitting.TableView())
	if s.tutor == nil { // Trying it in a lesson must not give the next scene away.
		s.window.Settings.TableView = s.sitting.TableView()
		s.window.Settings.Keep()
	}
}

// A Screen is a battle in the window. It joins the parts, and gives each its turn in a tick and in a frame.
type Screen struct {
	seat
	panels
	keeper   *keeper.Keeper
	gm       *gm.Menus
	extras   extra.All
	follower follower
	mouse    mouse
	pointer  pointer
	keyboard keyboard
	menus    menus
	bots     bots
}

// New makes the screen of an ordinary battle.
func New(w *shell.Window, s *game.Sitting, links Links) *Screen {
	return assemble(seat{window: w, sitting: s}, links, nil)
}

// NewLesson makes the screen of a lesson, in which bots do not play and nothing is saved.
func NewLesson(w *shell.Window, s *game.Sitting, links Links, tutor Tutor) *Screen {
	return assemble(seat{window: w, sitting: s, tutor: tutor}, links, nil)
}

// NewRerun makes the screen of one of a simulation's battles.
func NewRerun(w *shell.Window, s *game.Sitting, links Links, origin *rerun.Origin) *Screen {
	links.TV = nil // They are the GM's own.
	return assemble(seat{window: w, sitting: s}, links, origin)
}

// Sitting is the game, with what the players have selected.
func (b *Screen) Sitting() *game.Sitting { return b.sitting }

// Stage is the battle's view of the map, which the editor and the simulation borrow.
func (b *Screen) Stage() *stage.View { return b.stage }

// Keeper looks after the battle's files.
func (b *Screen) Keeper() *keeper.Keeper { return b.keeper }

// Show puts the battle in the window.
func (b *Screen) Show() {
	b.timeline.Stop()
	b.window.Show(b, b.follower.moment.Table.Name)
}

// Resume is Show, after the game has been edited.
func (b *Screen) Resume() {
	b.sitting.Refresh()
	b.follower.catchUp()
	b.Show()
}

// Replay is Show, with the battle playing itself out from the start.
func (b *Screen) Replay() {
	b.Show()
	b.timeline.Replay()
}

// Acting reports whether the map is still acting out the last command.
func (b *Screen) Acting() bool { return b.follower.acting() }

// Jumped catches up with a jump to another line of play, whose log has nothing to do with the last.
func (b *Screen) Jumped() {
	b.stage.Skip()
	b.sitting.Refresh()
	b.log.Rewind(0)
	b.mouse.forget()
	b.follower.catchUp()
}

// Receive brings an imported character into the battle.
func (b *Screen) Receive(imported maps.Imported) { b.gm.Receive(imported) }

// Privately does something that shows the GM's secrets, unless the table view is on.
func (b *Screen) Privately(act func()) { b.gm.Private(act)() }

// Survive makes the screen a shell.Survivor.
func (b *Screen) Survive() []dialog.Choice {
	b.sitting.Point(offMap)
	return []dialog.Choice{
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
	stopped := b.timeline.PassReplay(elapsed, in, b.follower.shown())
	if b.sitting.Searching() {
		b.window.StayAwake()
	}
	b.follower.follow()
	swallowed = b.bots.pass(elapsed, in) || b.skip(in)
	b.stage.Update(elapsed)
	if b.tutor != nil {
		b.tutor.Lead(elapsed, b.follower.shown())
	}
	b.follower.follow()
	if !b.Acting() {
		b.tickPanels(elapsed)
	}
	b.extras.Tick()
	b.stage.Suit(&b.window.Settings.Settings)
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
	handedOver := b.follower.moment.Actor != s.Actor() || b.follower.moment.Table.Clock.Phase != s.Table().Clock.Phase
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
	if !b.extras.Mouse(in, overMap) {
		b.mouse.update(in, overMap, b.Acting(), b.window.Scale())
	}
	if !b.window.Covered() {
		b.keyboard.update(in)
	}
}

func (b *Screen) Draw(c ui.Canvas) {
	need := needs{strip: stripHeight, title: b.title.Width(c, b.follower.moment.Table.Name), drawer: b.log.Open(), hidden: b.hidden}
	if b.tutor != nil {
		need.narration = b.tutor.Height(c)
	}
	if b.sitting.TableView() && !b.hidden {
		need.strip = tableRow(c.Box)
	}
	b.layout = arrange(c.Box, need)
	b.stage.KeepClear(c.Pixels(b.layout[Map]))
	b.stage.LieUnder(c.Solid())
	b.follower.follow()
	if b.hidden {
		b.actions.Unseen(new(b.layout[Bar]).CutBottom(1))
	}
	b.stage.DrawUnder(c.Image, b.extras.Overlay(b.pointer.overlay()), func() []image.Rectangle {
		return b.drawPanels(c, b.follower.shown(), ground{b.stage}.floor(c, b.follower.moment.Table))
	})
	b.floor.Signs = ground{b.stage}.signs(c) // They have moved round the panels, and a remark is yet to be placed.
}
