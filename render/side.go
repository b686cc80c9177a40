package render

import (
	"slices"

	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
	"knockback/rules"
	"knockback/rules/view"
)

// A subject is what the card over the log is about.
type subject struct {
	table    *view.Table
	forecast string // a command
	// throw is there because a bot's abort against it changes the chances.
	throw    *game.Throw
	defender string
	sheet    string // a character
	briefing bool
	// width and scale are those that the card was measured at.
	width int
	scale float64
}

type cardState struct {
	subject
	offset int
}

// leastLog is the room that a card must leave the log, which a refusal shares.
func (b *battle) leastLog() int {
	if b.sitting.Refused() != nil {
		return 130
	}
	return 88
}

// drawSide draws the right-hand column: a card, the log and the console.
func (b *battle) drawSide(c ui.Canvas, box ui.Box) {
	c.Add(ui.Zone{Box: box})
	foot := box.CutBottom(46)
	c.Fill(foot, 0, paint.Panel)
	b.layout.console = foot.Inset(8, 7)
	if !b.acting() || b.card.table == nil {
		b.pickCard(c, box)
	}
	if b.cardFlow != nil {
		card := box.CutTop(min(b.cardHeight+8, box.H-b.leastLog()))
		b.panels.card.Draw(c, card, cardState{b.card, b.cardScroll.Offset}, func(c ui.Canvas, card ui.Box) {
			c.Fill(card, 0, paint.Panel)
			card.CutTop(8)
			b.cardScroll.Draw(c, card, b.cardHeight, func(c ui.Canvas, column *ui.Box) { c.Card(*column, paint.Card, b.cardFlow) })
		})
	}
	b.drawRefused(c, &box)
	b.drawLog(c, box)
	b.drawConsolePrompt(c, b.layout.console)
}

func anyoneHasActed(g *game.Game) bool {
	return slices.ContainsFunc(g.Steps()[g.Opening():], func(step rules.Step) bool { return step.Who != "" })
}

// pickCard shows the attack being weighed, or else whoever is being looked at, or
// the briefing until someone acts.
func (b *battle) pickCard(c ui.Canvas, box ui.Box) {
	s, about := b.sitting, subject{table: b.shown, width: box.W, scale: c.Scale}
	var flow ui.Flow
	if plan, aimed := s.Forecast(); aimed {
		about.forecast, about.throw, about.defender = plan.Command, s.Throw(), s.Defender()
		flow = b.forecastFlow(plan, about.defender)
	} else if who, ok := b.shown.Character(s.Selected()); ok && who.Name != s.Actor() {
		about.sheet, flow = who.Name, sheetFlow(who)
	} else if !anyoneHasActed(s.Game()) && s.Refused() == nil && b.shown.Briefing != "" {
		about.briefing, flow = true, func(c ui.Canvas, column *ui.Box) {
			c.Text(ui.Caption, "BRIEFING", column.CutTop(20))
			c.Paragraph(ui.Body, b.shown.Briefing, column)
		}
	}
	if about == b.card {
		return
	}
	b.card, b.cardFlow, b.cardScroll = about, flow, ui.Scroll{}
	if flow != nil {
		b.cardHeight = c.CardBox(&ui.Box{W: ui.Inside(box)}, flow).H
	}
}

func sheetFlow(who view.Character) ui.Flow {
	return func(c ui.Canvas, column *ui.Box) {
		c.Paragraph(ui.Heading, who.Name, column)
		c.Paragraph(ui.Small, capital(who.Side)+" · "+who.Summary, column)
		column.CutTop(4)
		for _, detail := range who.Details {
			column.CutTop(3)
			c.Paragraph(ui.Body.Sized(12.5), detail, column)
		}
		for _, condition := range who.Conditions {
			column.CutTop(5)
			c.Paragraph(ui.Small.In(paint.Accent), capital(condition.Name)+": "+condition.Help, column)
		}
	}
}

func (b *battle) showBriefing() {
	b.window.open(newDialog(b.window, b.shown.Name, 540, func(c ui.Canvas, column *ui.Box) {
		c.Paragraph(ui.Small.Sized(13), b.shown.Rules, column)
		column.CutTop(8)
		c.Paragraph(ui.Body.Sized(14.5), b.shown.Briefing, column)
		column.CutTop(8)
		b.goalsFlow(c, column)
	}))
}
