package battle

import (
	"slices"

	"knockback/render/internal/keysheet"
	"knockback/render/internal/panel"
	"knockback/render/internal/panel/actions"
	"knockback/render/internal/panel/advice"
	"knockback/render/internal/panel/banner"
	"knockback/render/internal/panel/briefing"
	"knockback/render/internal/panel/chart"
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
	"knockback/render/internal/panel/timeline"
	"knockback/render/internal/panel/title"
	"knockback/render/internal/panel/tools"
	"knockback/render/internal/stage"
)

// A placed panel is one with its region of the screen.
type placed struct {
	region Region
	panel.Panel
}

// listPanels gives the screen's panels, in the order in which they take their room and are drawn.
func (b *Screen) listPanels() []placed {
	s, w := b.sitting, b.window
	return []placed{
		{Rail, tools.New(s, b.toolLinks())},
		{Title, title.New(b.openBriefing)},
		{Chart, chart.New()},
		{Menus, menubar.New(s, menubar.Links{Main: b.openMainMenu, GM: b.gm.Open, Keys: b.openKeys})},
		{Order, order.New(b.choose)},
		{Left, goals.New()},
		{Left, roster.New(s, roster.Links{Click: b.clickCard, Menu: b.openCardMenu})},
		{Foot, b.timeline},
		{Bar, b.rerun},
		{Bar, b.advice},
		{Bar, hint.New(s, b.offer)},
		{Bar, options.New(s, w)},
		{Bar, actions.New(s, w)},
		{Right, b.console},
		{Right, forecast.New(s)},
		{Right, briefing.New(s)},
		{Right, refusal.New(s)},
		{Right, b.log},
		{overRight, legend.New(b.describe)},
		{Narration, b.tutor},
		{Map, banner.New(s, w, banner.Links{Restart: b.timeline.Restart, Leave: b.links.Leave, Animate: b.animate})},
		{whole, b.dice},
	}
}

// makePanels makes those that the screen itself has words with, and then the list.
func (b *Screen) makePanels() {
	s, w := b.sitting, b.window
	b.timeline = timeline.New(s, w, timeline.Links{
		Skip: b.stage.Skip, Jumped: b.Jumped, Trouble: b.keeper.Trouble, Explain: b.keeper.ExplainTrouble,
	})
	b.rerun = rerun.New(s, b.origin, b.timeline.Replaying)
	b.advice = advice.New(s, w)
	b.console = console.New(s, w)
	b.log = log.New(s, w, b.stepThrough)
	b.dice = dice.New(s)
	b.panels = slices.DeleteFunc(append(b.listPanels(), b.extras.panels()...), func(p placed) bool { return p.Panel == nil })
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
		Extras:    b.extras.rail,
	}
}

func (b *Screen) openKeys()     { keysheet.Open(b.window) }
func (b *Screen) animate() bool { return b.window.Settings.Animate }
