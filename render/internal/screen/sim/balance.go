package sim

import (
	"fmt"

	"knockback/game/editor"
	"knockback/game/sim"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
	"knockback/rules/view"
)

// balanceFlow is the part of the plan that looks for a value.
func (s *Screen) balanceFlow(c ui.Canvas, column *ui.Box) {
	const help = "Find the value of one figure that gives a side the share of wins that you ask for."
	widget.Section(c, "MAKE IT EVEN", column)
	setting := settingsDown(c, column)
	if s.finding == nil {
		setting("Change", "nothing", help, s.askWhatBalances)
		return
	}
	setting("Change", s.finding.Words, help, s.askWhatBalances)
	setting("So that", s.finding.Side, "Whose share of the wins it is.", s.askSide)
	setting("Win", view.Percent(s.finding.Target), "A draw is no win.", s.askShare)
}

func (s *Screen) askWhatBalances(beside ui.Box) {
	none := ui.Item{Label: "Nothing", Ticked: s.finding == nil}
	none.Take = func() { s.change(func(p *sim.Plan) { p.Balance.Figure = "" }) }
	s.askForFigure(beside, []ui.Item{none}, func(lever sim.Lever) {
		s.change(func(p *sim.Plan) { p.Vary, p.Balance.Figure = "", lever.Who+"."+lever.Key })
	})
}

func (s *Screen) askSide(beside ui.Box) {
	var items []ui.Item
	for _, side := range s.sides() {
		take := func() { s.change(func(p *sim.Plan) { p.Balance.Side = side }) }
		items = append(items, ui.Item{Label: ui.Capital(side), Ticked: side == s.finding.Side, Take: take})
	}
	s.window.OpenMenu(ui.Menu{Beside: beside, Items: items})
}

func (s *Screen) askShare(beside ui.Box) {
	var items []ui.Item
	for percent := 95; percent > 0; percent -= 5 {
		share := float64(percent) / 100
		take := func() { s.change(func(p *sim.Plan) { p.Balance.Share = share }) }
		items = append(items, ui.Item{Label: view.Percent(share), Ticked: share == s.finding.Target, Take: take})
	}
	s.window.OpenMenu(ui.Menu{Beside: beside, Items: items})
}

// drawFinding heads the plots with the answer, and the button that applies it.
func (s *Screen) drawFinding(c ui.Canvas, column *ui.Box) {
	found := s.finding
	if found == nil || found.Played == 0 {
		return
	}
	says := found.Summary
	if s.trial.running {
		says = fmt.Sprintf("Trying %s at %s…", found.Words, found.Value)
	}
	flow := func(c ui.Canvas, column *ui.Box) {
		c.Paragraph(ui.Strong.In(paint.Ink), says, column)
		if found.Changes() && !s.trial.running {
			column.CutTop(6)
			s.applyButton().Draw(c, column.CutTop(34))
		}
	}
	widget.Card(c, widget.CardBox(c, column, flow), paint.Cream, flow)
	column.CutTop(widget.CardGap)
}

func (s *Screen) applyButton() widget.Button {
	if s.trial.applied {
		return widget.Button{Label: "It is on the sheet. Back to the battle", Click: s.back}
	}
	button := widget.Button{Label: "Make it " + s.finding.Value, Look: widget.Primary, Click: s.apply}
	if s.finding.Verdict == sim.OutOfRange {
		button.Label, button.Look = button.Label+" all the same", widget.Plain
	}
	button.Tip.Text = "Changes " + s.finding.Words + " in your battle. Save from the editor to keep it in the scenario."
	return button
}

func (s *Screen) apply() {
	g := s.sitting.Game()
	err := s.finding.Apply(g)
	if err == nil {
		s.trial.applied, s.fromOpening = true, false
		err = editor.New(g).Finish()
	}
	s.sitting.Refresh()
	s.window.Dialogs.Complain(err)
	s.revision++
}
