package battle

import (
	"slices"

	"knockback/game"
	"knockback/render/internal/art/paint"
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
	"knockback/render/internal/screen/battle/extra"
	"knockback/render/internal/screen/battle/gm"
	"knockback/render/internal/screen/battle/keeper"
	"knockback/render/internal/shell"
	"knockback/render/internal/stage"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
)

// assemble joins the parts. Origin is nil except in a replay from a simulation.
func assemble(at seat, links Links, origin *rerun.Origin) *Screen {
	at.stage = stage.New()
	at.stage.FollowBodies(true)
	b := &Screen{seat: at, keeper: keeper.New(at.window, at.sitting)}
	b.gm = gm.New(at.window, at.sitting, gm.Links{
		Edit:      func() { links.Edit(b) },
		TableView: b.toggleTableView,
		Counter:   func(name string) paint.Counter { return b.follower.moment.Counters[name] },
	})
	b.extras = extra.New(&extra.Host{
		Window: at.window, Sitting: at.sitting, Stage: at.stage, Screen: b, Lesson: at.tutor != nil,
		Private: b.gm.Private, Dragging: b.mouse.pressing, Room: func() ui.Box { return b.layout[Map] },
	}, links.TV)
	b.follower = follower{seat: at, panels: &b.panels}
	b.mouse = mouse{sitting: at.sitting, stage: at.stage, gm: b.gm}
	b.pointer = pointer{at, &b.panels, &b.follower, &b.mouse}
	b.keyboard = keyboard{at, &b.panels, &b.follower, &b.pointer, &b.mouse, b.gm, b.keeper, b.extras}
	b.bots = bots{at, &b.panels, &b.follower, &b.mouse, b.gm, origin, func() { links.Simulate(b) }}
	b.menus = menus{at, &b.panels, &b.follower, &b.mouse, &b.bots, b.gm, b.keeper, b.extras, b.exits(links, origin)}
	b.makePanels()
	b.follower.catchUp()
	return b
}

func (b *Screen) exits(links Links, origin *rerun.Origin) exits {
	ways := exits{
		leave: links.Leave, takeLesson: links.TakeLesson, ordinary: b.tutor == nil && origin == nil,
		stepThrough: func(beats []game.Beat) { links.StepThrough(b, beats) },
	}
	if ways.ordinary && links.NextScene != nil {
		ways.nextScene = func() { links.NextScene(b) }
		ways.onward = &widget.Button{Label: "Next scene…", Click: ways.nextScene}
	}
	if origin != nil {
		ways.onward = new(origin.Button())
	}
	return ways
}

// A panelWindow is the window as a panel.Window.
type panelWindow struct{ *shell.Window }

func (w panelWindow) Say(remark string) { w.Remarks.Say(remark) }

// makePanels makes those that the screen itself has words with, and then the list.
func (b *Screen) makePanels() {
	s, w := b.sitting, panelWindow{b.window}
	b.title = title.New(b.menus.openBriefing)
	b.timeline = timeline.New(s, w, timeline.Links{Skip: b.stage.Skip, Jumped: b.Jumped})
	b.rerun = rerun.New(s, b.bots.origin, b.timeline.Replaying)
	b.advice = advice.New(s, w)
	b.console = console.New(s, b.window.Dialogs)
	b.log = log.New(s, w, log.Links{
		StepThrough: b.menus.stepThrough, Timeline: b.timeline, Trouble: b.keeper.Trouble, Explain: b.keeper.ExplainTrouble,
	})
	b.dice = dice.New(s)
	b.order = order.New(w, b.follower.choose)
	b.actions = actions.New(s, w)
	b.forecast = forecast.New(s, ground{b.stage})
	b.side = sideview.New(w, sideview.Links{Stage: b.stage, Plan: b.pointer.previewed, Storeys: s.Storeys})
	b.briefing = briefing.New(s)
	b.placed = slices.DeleteFunc(b.listPanels(), func(p placed) bool { return p.Panel == nil })
}

// listPanels gives the screen's panels, in the order in which they take their room and are drawn.
func (b *Screen) listPanels() []placed {
	s, w := b.sitting, panelWindow{b.window}
	showing := func() bool { return !b.hidden }
	ours := func() bool { return !b.hidden && !s.TableView() }
	theirs := func() bool { return !b.hidden && s.TableView() }
	acting := func() bool { return !b.hidden && !b.advising() }
	aiming := func() bool { return acting() && s.Throw() == nil }
	rolling := func() bool { return s.Throw() != nil }
	underDice := func(r Region) bool { return rolling() && b.meetsBar(r) }
	table := &tableView{s, b.menus.clickCard, b.menus.openCardMenu}
	return []placed{
		{whole, drawn(b.extras.Draw)},
		{strip, when(showing, drawn(drawStrip))},
		{Title, when(showing, b.title)},
		{Menus, when(showing, menubar.New(s, menubar.Links{Main: b.menus.openMainMenu, GM: b.gm.Open, Keys: b.menus.openKeys}))},
		{Chart, when(ours, b.order)},
		{Chart, when(theirs, drawn(table.drawOrder))},
		{strip, when(func() bool { return b.hidden }, b.order.Alone(b.toggleHidden))},
		{reason, when(showing, b.rerun)},
		{reason, when(showing, b.advice)},
		{Bar, b.console},
		{Bar, when(aiming, b.actions)},
		{optionRows, when(aiming, options.New(s, w))},
		{Right, when(func() bool { return (!b.hidden || b.log.Open()) && !underDice(Right) }, b.log)},
		{Right, keysOnly{b.timeline}},
		{Prompt, b.above(reason, optionRows)},
		{Prompt, when(aiming, hint.New(hinting{s, b.extras}, b.bots.offer))},
		{Rail, b.above(Prompt, Right)},
		{byRail, b.above(Prompt, Right)},
		{Rail, when(showing, tools.New(s, b.toolLinks()))},
		{byRail, when(showing, storeys.New(s, b.stage.Storey, func() ui.Box { return b.taken[Rail] }))},
		{Prompt, refusal.New(s, func() { s.Cancel() })},
		{Prompt, when(theirs, drawn(table.drawCaption))},
		{Left, b.above(optionRows)},
		{Left, when(rolling, drawn(b.makeWayForDice))},
		{Left, drawn(func(c ui.Canvas, room *ui.Box, shown panel.Shown) {
			b.sideAtHome = showing() && !rolling() && b.drawSideViewAtHome(c, room, shown)
		})},
		{Left, when(func() bool { return showing() && !underDice(Left) && !b.sideAtHome }, goals.New())},
		{Left, when(ours, roster.New(s, roster.Links{Click: b.menus.clickCard, Menu: b.menus.openCardMenu}))},
		{Left, when(theirs, drawn(table.drawBars))},
		{Narration, b.tutor},
		{Bar, b.dice},
		{Map, b.forecast},
		{Map, when(func() bool { return showing() && !b.sideAtHome }, b.side)},
		{Map, banner.New(s, w, b.bannerLinks())},
		{Map, when(showing, b.briefing)},
		{Map, when(showing, legend.New(b.pointer.describe))},
	}
}

func (b *Screen) toolLinks() tools.Links {
	return tools.Links{
		Dice:      b.gm.OpenDice,
		Bots:      b.bots.openMenu,
		TableView: b.toggleTableView,
		Simulate:  b.gm.Private(b.bots.simulate),
		ZoomIn:    func() { b.stage.Zoom(b.pointer.zoomPoint(), stage.Notch) },
		ZoomOut:   func() { b.stage.Zoom(b.pointer.zoomPoint(), 1/stage.Notch) },
		Fit:       b.stage.Fit,
		Hide:      b.toggleHidden,
		Extras:    b.extras.Rail,
	}
}

func (b *Screen) bannerLinks() banner.Links {
	return banner.Links{
		Restart: b.timeline.Restart, Leave: b.menus.exits.leave, Onward: b.menus.exits.onward,
		Animate: func() bool { return b.window.Settings.Animate },
	}
}
