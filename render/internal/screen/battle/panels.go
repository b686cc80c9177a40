package battle

import (
	"slices"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/keysheet"
	"knockback/render/internal/panel"
	"knockback/render/internal/panel/actions"
	"knockback/render/internal/panel/advice"
	"knockback/render/internal/panel/banner"
	"knockback/render/internal/panel/briefing"
	"knockback/render/internal/panel/console"
	"knockback/render/internal/panel/dice"
	"knockback/render/internal/panel/forecast"
	"knockback/render/internal/panel/goals"
	"knockback/render/internal/panel/hint"
	"knockback/render/internal/panel/legend"
	"knockback/render/internal/panel/log"
	"knockback/render/internal/panel/menubar"
	"knockback/render/internal/panel/options"
	"knockback/render/internal/panel/order"
	"knockback/render/internal/panel/refusal"
	"knockback/render/internal/panel/rerun"
	"knockback/render/internal/panel/roster"
	"knockback/render/internal/panel/sideview"
	"knockback/render/internal/panel/storeys"
	"knockback/render/internal/panel/timeline"
	"knockback/render/internal/panel/title"
	"knockback/render/internal/panel/tools"
	"knockback/render/internal/stage"
	"knockback/render/internal/ui"
)

// listPanels gives the screen's panels, in the order in which they take their room and are drawn.
func (b *Screen) listPanels() []placed {
	s, w := b.sitting, b.window
	showing := func() bool { return !b.hidden }
	ours := func() bool { return !b.hidden && !s.TableView() }
	theirs := func() bool { return !b.hidden && s.TableView() }
	acting := func() bool { return !b.hidden && !b.advising() }
	aiming := func() bool { return acting() && s.Throw() == nil }
	table := &tableView{b}
	return []placed{
		{whole, drawn(b.extras.draw)},
		{strip, when(showing, drawn(drawStrip))},
		{Title, when(showing, title.New(b.openBriefing))},
		{Menus, when(showing, menubar.New(s, menubar.Links{Main: b.openMainMenu, GM: b.gm.Open, Keys: b.openKeys}))},
		{Chart, when(ours, b.order)},
		{Chart, when(theirs, drawn(table.drawOrder))},
		{strip, when(func() bool { return b.hidden }, b.order.Alone(b.toggleHidden))},
		{reason, when(showing, b.rerun)},
		{reason, when(showing, b.advice)},
		{Bar, b.console},
		{Bar, when(aiming, b.actions)},
		{optionRows, when(aiming, options.New(s, w))},
		{Left, b.above(optionRows)},
		{Left, drawn(b.makeWayForDice)},
		{Left, when(showing, drawn(b.makeWayForSideView))},
		{Left, when(func() bool { return showing() && !b.underDice(Left) && !b.sideAtHome }, goals.New())},
		{Left, when(ours, roster.New(s, roster.Links{Click: b.clickCard, Menu: b.openCardMenu}))},
		{Left, when(theirs, drawn(table.drawBars))},
		{Right, when(func() bool { return (!b.hidden || b.log.Open()) && !b.underDice(Right) }, b.log)},
		{Right, keysOnly{b.timeline}},
		{Prompt, b.above(reason, optionRows)},
		{Prompt, when(aiming, hint.New(hinting{s, b.extras}, b.offer))},
		{Rail, b.above(Prompt)},
		{byRail, b.above(Prompt)},
		{Rail, when(showing, tools.New(s, b.toolLinks()))},
		{byRail, when(showing, storeys.New(s, b.stage.Storey, func() ui.Box { return b.taken[Rail] }))},
		{Prompt, refusal.New(s, func() { s.Cancel() })},
		{Prompt, when(theirs, drawn(table.drawCaption))},
		{Narration, b.tutor},
		{Bar, b.dice},
		{Map, when(func() bool { return showing() && b.sideAtHome }, drawn(b.side.Draw))},
		{Map, b.forecast},
		{Map, when(func() bool { return showing() && !b.sideAtHome }, b.side)},
		{Map, banner.New(s, w, b.bannerLinks())},
		{Map, when(showing, b.briefing)},
		{Map, when(showing, legend.New(b.describe))},
	}
}

// makePanels makes those that the screen itself has words with, and then the list.
func (b *Screen) makePanels() {
	s, w := b.sitting, b.window
	b.timeline = timeline.New(s, w, timeline.Links{Skip: b.stage.Skip, Jumped: b.Jumped})
	b.rerun = rerun.New(s, b.origin, b.timeline.Replaying)
	b.advice = advice.New(s, w)
	b.console = console.New(s, w)
	b.log = log.New(s, w, log.Links{
		StepThrough: b.stepThrough, Timeline: b.timeline, Trouble: b.keeper.Trouble, Explain: b.keeper.ExplainTrouble,
	})
	b.dice = dice.New(s)
	b.order = order.New(w, b.choose)
	b.actions = actions.New(s, w)
	b.forecast = forecast.New(s, ground{b.stage})
	b.side = sideview.New(w, sideview.Links{Stage: b.stage, Plan: b.previewed, Storeys: s.Storeys, Home: b.sideHome})
	b.briefing = briefing.New(s)
	b.panels = slices.DeleteFunc(b.listPanels(), func(p placed) bool { return p.Panel == nil })
}

func drawStrip(c ui.Canvas, room *ui.Box, shown panel.Shown) {
	c.Float(*room, paint.Panel)
	shown.Floor.Take(*room)
}

// underDice reports whether a call for dice is in the way of a region's foot, as it is on a narrow screen.
func (b *Screen) underDice(r Region) bool {
	return b.sitting.Throw() != nil && b.layout[r].Meets(b.layout[Bar])
}

func (b *Screen) makeWayForDice(_ ui.Canvas, room *ui.Box, _ panel.Shown) {
	if b.underDice(Left) {
		endAbove(room, new(b.layout[Bar]).CutBottom(dice.Tallest))
	}
}

// makeWayForSideView gives it the place of the goals and of the roster's foot, so that it takes little more of the
// map. They come back for the mouse.
func (b *Screen) makeWayForSideView(c ui.Canvas, room *ui.Box, shown panel.Shown) {
	const leastLeft, mostLeft = 225, 281 // the actor's card, with one line or three
	box := b.side.Wanted(shown)
	b.sideAtHome = box.Y-room.Y >= leastLeft && !c.Hovered(*room) && !b.log.Open() && !b.underDice(Left)
	if b.sideAtHome {
		endAbove(room, box)
		room.H = min(room.H, mostLeft)
	}
}

// advising reports whether a bot's reasons have the place of the actions.
func (b *Screen) advising() bool { return b.advice.Showing() || b.rerun.Showing() }

func (b *Screen) toggleHidden() {
	b.hidden = !b.hidden
	b.log.Shut()
}

func (b *Screen) toolLinks() tools.Links {
	return tools.Links{
		Dice:      b.gm.OpenDice,
		Bots:      b.openBotMenu,
		TableView: b.toggleTableView,
		Simulate:  b.gm.Private(b.simulate),
		ZoomIn:    func() { b.stage.Zoom(b.zoomPoint(), stage.Notch) },
		ZoomOut:   func() { b.stage.Zoom(b.zoomPoint(), 1/stage.Notch) },
		Fit:       b.stage.Fit,
		Hide:      b.toggleHidden,
		Extras:    b.extras.rail,
	}
}

func (b *Screen) bannerLinks() banner.Links {
	links := banner.Links{Restart: b.timeline.Restart, Leave: b.links.Leave, Animate: b.animate}
	if b.hasNextScene() {
		links.NextScene = b.nextScene
	}
	return links
}

func (b *Screen) hasNextScene() bool {
	return b.links.NextScene != nil && b.tutor == nil && b.origin == nil
}

func (b *Screen) nextScene()    { b.links.NextScene(b) }
func (b *Screen) openKeys()     { keysheet.Open(b.window) }
func (b *Screen) animate() bool { return b.window.Settings.Animate }

// hinting is the sitting, but for the hint of an extra that has the mouse.
type hinting struct {
	hint.Sitting
	extras extras
}

func (h hinting) Hint() (sentence string, refused bool) {
	if said := h.extras.hint(); said != "" {
		return said, false
	}
	return h.Sitting.Hint()
}
