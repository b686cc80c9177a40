package battle

import (
	"slices"

	"knockback/game"
	"knockback/game/editor"
	"knockback/maps"
	"knockback/render/internal/panel/goals"
	"knockback/render/internal/shelf"
	"knockback/render/internal/ui"
	"knockback/rules/view"
)

func (b *Screen) openMainMenu(beside ui.Box) {
	items := []ui.Item{
		{Label: "Briefing and goals", Take: b.openBriefing},
		{Label: "Mouse and keys", Detail: "?", Take: b.openKeys},
		{Label: "Type a command", Detail: "/", Take: b.console.Open},
		{Label: "Hide the panels", Detail: "C", Ticked: b.hidden, Take: b.toggleHidden},
		{Label: "Lessons  ›", Help: "A battle in play waits for you.", Take: func() { b.openLessons(beside) }},
		b.gm.EditItem(),
		{Label: "Bots and simulation  ›", Take: func() { b.openBotMenu(beside) }},
	}
	if b.hasNextScene() {
		items = append(items, ui.Item{Label: "Next scene with these heroes…", Take: b.nextScene})
	}
	items = slices.Concat(items, b.shelfItems(beside), b.extras.items(beside))
	if b.tutor != nil {
		items = append(items, b.tutor.Items()...)
	} else {
		items = slices.Concat(items, b.fileItems(beside), b.timeline.Items(beside))
	}
	items = append(items, b.window.ViewItems(beside)...)
	b.window.OpenMenu(ui.Menu{Beside: beside, Items: items, Start: ui.AtNothing})
}

func (b *Screen) fileItems(beside ui.Box) []ui.Item {
	const (
		saveHelp   = "One file with the map, its pictures and the whole history. Every command is also autosaved."
		openHelp   = "A save, a scenario or a map opens. A character or a picture joins this battle."
		exportHelp = "The log as text, the map as a picture, or a screenshot."
	)
	return []ui.Item{
		{Label: "FILE"},
		{Label: "Save", Detail: "Ctrl-S", Help: saveHelp, Take: b.keeper.Save},
		{Label: "Save as…", Detail: "Ctrl-Shift-S", Take: b.keeper.SaveAs},
		{Label: "Open or import…", Detail: "Ctrl-O", Help: openHelp, Take: b.window.PickAndOpen},
		{Label: "Export…", Help: exportHelp, Take: func() { b.keeper.OpenExports(beside, b.stage.Album()) }},
		{Label: "Back to the start screen", Help: "The battle waits there.", Take: b.links.Leave},
	}
}

func (b *Screen) openLessons(beside ui.Box) {
	items := []ui.Item{{Label: "LESSONS"}}
	for _, lesson := range maps.Lessons() {
		take := func() { b.links.TakeLesson(lesson) }
		items = append(items, ui.Item{Label: lesson.Title, Help: lesson.Summary, Take: take})
	}
	b.window.OpenMenu(ui.Menu{Beside: beside, Items: items})
}

func (b *Screen) openBriefing() {
	table := b.moment.Table
	b.window.Open(b.window.Dialog(table.Name, 540, func(c ui.Canvas, column *ui.Box) {
		c.Paragraph(ui.Small.Sized(13), table.Rules, column)
		column.CutTop(8)
		c.Paragraph(ui.Body.Sized(14.5), table.Briefing, column)
		column.CutTop(8)
		goals.Flow(table)(c, column)
	}))
}

func (b *Screen) clickCard(name string) {
	if !b.mouse.twice(name) {
		b.choose(name)
	}
}

func (b *Screen) openCardMenu(who *view.Character) {
	b.sitting.Point(game.Spot{OnMap: true, Cell: who.At, Who: who.Name})
	at := b.window.Mouse()
	b.gm.OpenHere(ui.Box{X: at.X + 4, Y: at.Y})
}

func (b *Screen) stepThrough(entry int) {
	if beats := b.sitting.Beats(entry); len(beats) > 0 {
		b.stage.Skip()
		b.links.StepThrough(b, beats)
	}
}

func (b *Screen) toggleTableView() {
	b.stage.Skip()
	b.sitting.SetTableView(!b.sitting.TableView())
	if b.tutor == nil { // Trying it in a lesson must not give the next scene away.
		b.window.Settings.TableView = b.sitting.TableView()
		b.window.KeepSettings()
	}
}

// shelfItems lead to My characters and My scenes, except in a lesson or a replay.
func (b *Screen) shelfItems(beside ui.Box) []ui.Item {
	if b.tutor != nil || b.origin != nil {
		return nil
	}
	return []ui.Item{{Label: "Keep for next week  ›", Take: func() { b.openKeepMenu(beside) }}}
}

func (b *Screen) openKeepMenu(beside ui.Box) {
	g := b.sitting.Game()
	keepScene := func() { shelf.KeepScene(b.window, editor.New(g)) }
	items := []ui.Item{{Label: "MY SCENES"}, {Label: "Keep this scene", Take: keepScene}}
	items = append(items, shelf.KeepItems(b.window, g, b.sitting.Table(), b.sitting.Secret)...)
	b.window.OpenMenu(ui.Menu{Beside: beside, Items: items})
}
