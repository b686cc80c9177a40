// Package briefing is the card that tells the scene's story until someone acts,
// and that of whoever is being looked at. It gives way to the forecast.
package briefing

import (
	"slices"

	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/panel"
	"knockback/render/internal/ui"
	"knockback/rules"
	"knockback/rules/view"
)

// A Sitting is what the panel needs of one.
type Sitting interface {
	Game() *game.Game
	Actor() string
	Selected() string
	Forecast() (game.Plan, bool)
	Refused() *game.Refused
}

// A Panel takes what it needs off the top of its room.
type Panel struct {
	sitting Sitting
	card    panel.Card[subject]
}

type subject struct {
	table *view.Table
	who   string
	scene bool
}

// New makes the panel.
func New(s Sitting) *Panel { return &Panel{sitting: s} }

func (p *Panel) Draw(c ui.Canvas, room *ui.Box, shown panel.Shown) {
	if !shown.Acting {
		about, flow := p.pick(shown.Table)
		p.card.Set(c, *room, about, flow)
	}
	p.card.Draw(c, room, p.sitting.Refused())
}

func (p *Panel) pick(table *view.Table) (subject, ui.Flow) {
	s := p.sitting
	if _, aimed := s.Forecast(); aimed {
		return subject{}, nil
	}
	if who, known := table.Character(s.Selected()); known && who.Name != s.Actor() {
		return subject{table: table, who: who.Name}, characterFlow(who)
	}
	if anyoneHasActed(s.Game()) || s.Refused() != nil || table.Briefing == "" {
		return subject{}, nil
	}
	return subject{table: table, scene: true}, func(c ui.Canvas, column *ui.Box) {
		c.Text(ui.Caption, "BRIEFING", column.CutTop(20))
		c.Paragraph(ui.Body, table.Briefing, column)
	}
}

func anyoneHasActed(g *game.Game) bool {
	return slices.ContainsFunc(g.Steps()[g.Opening():], func(step rules.Step) bool { return step.Who != "" })
}

func characterFlow(who view.Character) ui.Flow {
	return func(c ui.Canvas, column *ui.Box) {
		c.Paragraph(ui.Heading, who.Name, column)
		about := ui.Capital(who.Side)
		if !who.Secret { // The summary of a secret sheet is only its side.
			about += " · " + who.Summary
		}
		c.Paragraph(ui.Small, about, column)
		column.CutTop(4)
		for _, detail := range who.Details {
			column.CutTop(3)
			c.Paragraph(ui.Body.Sized(12.5), detail, column)
		}
		for _, condition := range who.Conditions {
			column.CutTop(5)
			c.Paragraph(ui.Small.In(paint.Accent), ui.Capital(condition.Name)+": "+condition.Help, column)
		}
	}
}
