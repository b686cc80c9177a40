package battle

import (
	"slices"

	"knockback/game"
	"knockback/game/editor"
	"knockback/maps"
	"knockback/render/internal/keysheet"
	"knockback/render/internal/panel/goals"
	"knockback/render/internal/screen/battle/extra"
	"knockback/render/internal/screen/battle/gm"
	"knockback/render/internal/screen/battle/keeper"
	"knockback/render/internal/shelf"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
	"knockback/rules/view"
)

// menus are the main menu with those that it leads to, and the menus of the roster.
type menus struct {
	seat
	panels   *panels
	follower *follower
	mouse    *mouse
	bots     *bots
	gm       *gm.Menus
	keeper   *keeper.Keeper
	extras   extra.All
	exits    exits
}

// exits are the ways to other screens.
type exits struct {
	// nextScene may be nil.
	leave, nextScene func()
	takeLesson       func(maps.BuiltIn)
	stepThrough      func([]game.Beat)
	// onward is what a victory offers first, or nil.
	onward *widget.Button
	// ordinary is neither a lesson nor a replay, and so may be kept for next week.
	ordinary bool
}

func (m *menus) openMainMenu(beside ui.Box) {
	items := []ui.Item{
		{Label: "Briefing and goals", Take: m.openBriefing},
		{Label: "Mouse and keys", Detail: "?", Take: m.openKeys},
		{Label: "Type a command", Detail: "/", Take: m.panels.console.Open},
		{Label: "Hide the panels", Detail: "C", Switch: true, Ticked: m.panels.hidden, Take: m.panels.toggleHidden},
		{Label: "Lessons  ›", Help: "A battle in play waits for you.", Take: func() { m.openLessons(beside) }},
		m.gm.EditItem(),
		{Label: "Bots and simulation  ›", Take: func() { m.bots.openMenu(beside) }},
	}
	if m.exits.nextScene != nil {
		items = append(items, ui.Item{Label: "Next scene with these heroes…", Take: m.exits.nextScene})
	}
	if m.exits.ordinary {
		items = append(items, ui.Item{Label: "Keep for next week  ›", Take: func() { m.openKeepMenu(beside) }})
	}
	items = append(items, m.extras.Items(beside)...)
	if m.tutor != nil {
		items = append(items, m.tutor.Items()...)
	} else {
		items = slices.Concat(items, m.fileItems(beside), m.panels.timeline.Items(beside))
	}
	items = append(items, m.window.ViewMenu.Items(beside)...)
	m.window.OpenMenu(ui.Menu{Beside: beside, Items: items, Start: ui.AtNothing})
}

func (m *menus) fileItems(beside ui.Box) []ui.Item {
	const (
		saveHelp   = "One file with the map, its pictures and the whole history. Every command is also autosaved."
		openHelp   = "A save, a scenario or a map opens. A character or a picture joins this battle."
		exportHelp = "The log as text, the map as a picture, or a screenshot."
	)
	return []ui.Item{
		{Label: "FILE"},
		{Label: "Save", Detail: "Ctrl-S", Help: saveHelp, Take: m.keeper.Save},
		{Label: "Save as…", Detail: "Ctrl-Shift-S", Take: m.keeper.SaveAs},
		{Label: "Open or import…", Detail: "Ctrl-O", Help: openHelp, Take: m.window.Opener.PickAndOpen},
		{Label: "Export…", Help: exportHelp, Take: func() { m.keeper.OpenExports(beside, m.stage.Album()) }},
		{Label: "Back to the start screen", Help: "The battle waits there.", Take: m.exits.leave},
	}
}

func (m *menus) openLessons(beside ui.Box) {
	items := []ui.Item{{Label: "LESSONS"}}
	for _, lesson := range maps.Lessons() {
		take := func() { m.exits.takeLesson(lesson) }
		items = append(items, ui.Item{Label: lesson.Title, Help: lesson.Summary, Take: take})
	}
	m.window.OpenMenu(ui.Menu{Beside: beside, Items: items})
}

func (m *menus) openKeepMenu(beside ui.Box) {
	g := m.sitting.Game()
	keepScene := func() { shelf.KeepScene(m.window, editor.New(g)) }
	keepAs := func() { shelf.KeepSceneAs(m.window, editor.New(g)) }
	items := []ui.Item{
		{Label: "MY SCENES"},
		{Label: "Keep this scene", Take: keepScene},
		{Label: "Keep it under another name…", Take: keepAs},
	}
	items = append(items, shelf.KeepItems(m.window, g, m.sitting.Table(), m.sitting.Secret)...)
	m.window.OpenMenu(ui.Menu{Beside: beside, Items: items})
}

func (m *menus) openKeys() { keysheet.Open(m.window) }

func (m *menus) openBriefing() {
	table := m.follower.moment.Table
	m.window.Dialogs.Open(m.window.Dialogs.New(table.Name, 540, func(c ui.Canvas, column *ui.Box) {
		c.Paragraph(ui.Small.Sized(13), table.Rules, column)
		column.CutTop(8)
		c.Paragraph(ui.Body.Sized(14.5), table.Briefing, column)
		column.CutTop(8)
		goals.Flow(table)(c, column)
	}))
}

func (m *menus) clickCard(name string) {
	if !m.mouse.twice(name) {
		m.follower.choose(name)
	}
}

func (m *menus) openCardMenu(who *view.Character) {
	m.sitting.Point(game.Spot{OnMap: true, Cell: who.At, Who: who.Name})
	at := m.window.Mouse()
	m.gm.OpenHere(ui.Box{X: at.X + 4, Y: at.Y})
}

func (m *menus) stepThrough(entry int) {
	if beats := m.sitting.Beats(entry); len(beats) > 0 {
		m.stage.Skip()
		m.exits.stepThrough(beats)
	}
}
