package render

import (
	"strings"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
	"knockback/rules/view"
)

type topState struct {
	table      *view.Table
	undo, redo bool
}

func (b *battle) drawTopBar(c ui.Canvas, box ui.Box) {
	g := b.sitting.Game()
	b.panels.top.Draw(c, box, topState{b.shown, g.CanUndo(), g.CanRedo()}, func(c ui.Canvas, box ui.Box) {
		c.Fill(box, 0, paint.Backdrop)
		c.Add(ui.Zone{Box: box})
		title := box.CutLeft(b.layout.roster.W).Inset(14, 9)
		c.Add(ui.Zone{Box: title, Click: b.showBriefing, Tip: ui.Tip{Title: b.shown.Name, Text: "Click for the briefing."}})
		c.Text(c.Shrunk(ui.Title, b.shown.Name, title.W), b.shown.Name, title.CutTop(24))
		c.Text(ui.Small.Sized(12.5), b.shown.Rules+" · "+b.shown.Clock.Title, title)
		b.drawHistoryButtons(c, box.CutRight(b.layout.side.W).Inset(8, 14))
		b.drawChart(c, box.Inset(2, 7))
	})
}

func (b *battle) drawHistoryButtons(c ui.Canvas, row ui.Box) {
	g, width := b.sitting.Game(), (row.W-4*6)*2/9
	history := func(label, keys string, possible bool) {
		button := ui.Button{Label: label, Tip: ui.Tip{Title: label + " one command", Text: keys}}
		button.Click = func() { b.sitting.Do(strings.ToLower(label)) }
		if !possible {
			button.Look, button.Tip.Warning = ui.Greyed, "There is nothing to "+strings.ToLower(label)+"."
		}
		c.Button(row.CutLeft(width), button)
		row.CutLeft(6)
	}
	history("Undo", "Ctrl-Z", g.CanUndo())
	history("Redo", "Ctrl-Y", g.CanRedo())
	b.layout.menuButton = row.CutRight(width)
	c.Button(b.layout.menuButton, ui.Button{Label: "Menu", Click: b.openMainMenu})
	row.CutRight(6)
	b.layout.gmButton = row.CutLeft(width)
	c.Button(b.layout.gmButton, ui.Button{Label: "GM", Tip: ui.Tip{Title: "The GM’s hand · G", Text: "Change anything, and choose real dice."}, Click: b.openGMMenu})
	row.CutLeft(6)
	c.Button(row, ui.Button{Label: "?", Tip: ui.Tip{Title: "Mouse and keys"}, Click: b.window.showKeys})
}

func (b *battle) openMainMenu() {
	w := b.window
	items := []item{
		{label: "Briefing and goals", take: b.showBriefing},
		{label: "Mouse and keys", detail: "?", take: w.showKeys},
		b.lessonItem(),
		b.editItem(),
		{label: "Bots and simulation  ›", take: func() { b.openBotMenu(b.layout.menuButton) }},
	}
	w.openMenu(b.layout.menuButton, append(items, b.fileItems()...)).light(-1)
}
