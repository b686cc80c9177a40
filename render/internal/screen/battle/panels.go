package battle

import (
	"slices"
	"time"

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

// A placed panel is one with its region of the screen.
type placed struct {
	region Region
	panel.Panel
}

// listPanels gives the screen's panels, in the order in which they take their room and are drawn.
func (b *Screen) listPanels() []placed {
	s, w := b.sitting, b.window
	showing := func() bool { return !b.hidden }
	ours := func() bool { return !b.hidden && !b.standsIn() }
	theirs := func() bool { return !b.hidden && b.standsIn() }
	acting := func() bool { return !b.hidden && !b.advising() }
	aiming := func() bool { return acting() && s.Throw() == nil }
	list := []placed{
		{strip, when(showing, drawn(drawStrip))},
		{Title, when(showing, title.New(b.openBriefing))},
		{Menus, when(showing, menubar.New(s, menubar.Links{Main: b.openMainMenu, GM: b.gm.Open, Keys: b.openKeys}))},
		{Chart, when(ours, b.order)},
		{strip, when(func() bool { return b.hidden }, b.order.Alone(b.toggleHidden))},
		{Left, when(func() bool { return showing() && !b.underDice(Left) }, goals.New())},
		{Left, when(ours, roster.New(s, roster.Links{Click: b.clickCard, Menu: b.openCardMenu}))},
		{Right, when(func() bool { return (!b.hidden || b.log.Open()) && !b.underDice(Right) }, b.log)},
		{Right, keysOnly{b.timeline}},
		{Rail, when(showing, tools.New(s, b.toolLinks()))},
		{byRail, when(showing, storeys.New(s, b.stage.Storey, func() ui.Box { return b.taken[Rail] }))},
		{reason, when(showing, b.rerun)},
		{reason, when(showing, b.advice)},
		{Bar, b.console},
		{Bar, when(aiming, b.actions)},
		{Prompt, drawn(b.makeWayForAdvice)},
		{Prompt, when(aiming, options.New(s, w))},
		{Prompt, when(aiming, hint.New(hinting{s, b.extras}, b.offer))},
		{Prompt, refusal.New(s, func() { s.Cancel() })},
	}
	for _, p := range b.extras.tablePanels() {
		list = append(list, placed{p.region, when(theirs, p.Panel)})
	}
	return append(list, []placed{
		{Narration, b.tutor},
		{Map, b.forecast},
		{Map, when(showing, b.side)},
		{Map, banner.New(s, w, b.bannerLinks())},
		{Map, when(showing, b.briefing)},
		{Map, when(showing, legend.New(b.describe))},
		{Bar, b.dice},
	}...)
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
	b.side = sideview.New(w, sideview.Links{Stage: b.stage, Plan: b.previewed, Storeys: s.Storeys})
	b.briefing = briefing.New(s)
	all := append(b.listPanels(), b.extras.panels()...)
	b.panels = slices.DeleteFunc(all, func(p placed) bool { return p.Panel == nil })
}

// drawPanels notes the room that each region's panels take.
func (b *Screen) drawPanels(c ui.Canvas) {
	rooms, shown := b.layout, b.shown()
	b.floor = panel.Floor{Counters: ground{b.stage}.counters(c, b.moment.Table)}
	b.floor.Take(b.layout[Narration])
	b.taken, shown.Floor = layout{}, &b.floor
	for _, p := range b.panels {
		before := len(b.floor.Panels)
		if room := &rooms[p.region]; !room.Empty() {
			p.Draw(c, room, shown)
		}
		for _, box := range b.floor.Panels[before:] {
			b.taken[p.region] = b.taken[p.region].Around(box)
		}
	}
}

// PlaceFor makes the screen a shell.Crowded.
func (b *Screen) PlaceFor(usual ui.Box) ui.Box {
	room := b.layout[Map]
	top := usual.Moved(0, room.Y-usual.Y)
	places := append([]ui.Box{usual, top, room.Centred(usual.W, usual.H)}, panel.Corners(room, usual.W, usual.H)...)
	return b.floor.Quietest(places...)
}

func drawStrip(c ui.Canvas, room *ui.Box, shown panel.Shown) {
	c.Float(*room, paint.Panel)
	shown.Floor.Take(*room)
}

// underDice reports whether a call for dice is in the way of a region's foot, as it is on a narrow screen.
func (b *Screen) underDice(r Region) bool {
	return b.sitting.Throw() != nil && b.layout[r].Meets(b.layout[Bar])
}

// advising reports whether a bot's reasons have the place of the actions.
func (b *Screen) advising() bool { return b.advice.Showing() || b.rerun.Showing() }

func (b *Screen) makeWayForAdvice(_ ui.Canvas, room *ui.Box, _ panel.Shown) {
	if b.advising() {
		room.CutBottom(promptRows)
	}
}

// standsIn reports whether the table view's own panels have the place of the order and the roster.
func (b *Screen) standsIn() bool { return b.sitting.TableView() && len(b.extras.tablePanels()) > 0 }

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

// A drawn panel is only a function.
type drawn func(c ui.Canvas, room *ui.Box, shown panel.Shown)

func (draw drawn) Draw(c ui.Canvas, room *ui.Box, shown panel.Shown) { draw(c, room, shown) }

// A keysOnly panel is drawn by another.
type keysOnly struct{ panel.Keyed }

func (keysOnly) Draw(ui.Canvas, *ui.Box, panel.Shown) {}

// A sometime panel is drawn only while it is wanted, but always hears its keys and the time.
type sometime struct {
	panel.Panel
	wanted func() bool
}

func when(wanted func() bool, p panel.Panel) panel.Panel { return sometime{p, wanted} }

func (p sometime) Draw(c ui.Canvas, room *ui.Box, shown panel.Shown) {
	if p.wanted() {
		p.Panel.Draw(c, room, shown)
	}
}

func (p sometime) Keys(in *ui.Input) {
	if keyed, is := p.Panel.(panel.Keyed); is {
		keyed.Keys(in)
	}
}

func (p sometime) Tick(elapsed time.Duration) {
	if timed, is := p.Panel.(panel.Timed); is {
		timed.Tick(elapsed)
	}
}
