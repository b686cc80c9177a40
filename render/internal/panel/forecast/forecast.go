// Package forecast is the card that gives the chances of whatever is being aimed.
package forecast

import (
	"fmt"

	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/panel"
	"knockback/render/internal/ui"
	"knockback/render/internal/working"
	"knockback/rules/view"
)

// A Sitting is what the panel needs of one.
type Sitting interface {
	Forecast() (game.Plan, bool)
	Throw() *game.Throw
	Defender() string
	Defend()
	Refused() *game.Refused
}

// A Panel takes what it needs off the top of its room.
type Panel struct {
	sitting Sitting
	card    panel.Card[subject]
}

type subject struct {
	table   *view.Table
	command string
	// throw is there because a bot's abort against it changes the chances.
	throw    *game.Throw
	defender string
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
	plan, aimed := s.Forecast()
	if !aimed {
		return subject{}, nil
	}
	about := subject{table, plan.Command, s.Throw(), s.Defender()}
	return about, p.flow(plan, about.defender)
}

func (p *Panel) flow(plan game.Plan, defender string) ui.Flow {
	preview := plan.Preview
	if preview.Title == "" {
		preview.Title = ui.Capital(plan.Label)
	}
	return func(c ui.Canvas, column *ui.Box) {
		c.Paragraph(ui.Heading, preview.Title, column)
		c.Paragraph(ui.Body.In(paint.Red), preview.Refusal, column)
		if preview.Route != nil && preview.Refusal == "" {
			c.Paragraph(ui.Small, preview.Route.Summary, column)
		}
		for _, note := range preview.Notes {
			c.Paragraph(ui.Small, note, column)
		}
		if preview.Forecast != nil && preview.Refusal == "" {
			drawForecast(c, preview.Forecast, column)
		}
		if defender != "" && preview.Refusal == "" {
			column.CutTop(6)
			label := defender + " aborts…  (B)"
			if c.Width(ui.Label, label) > column.W {
				label = "The target aborts…  (B)"
			}
			c.Button(column.CutTop(28), ui.Button{
				Label: label, Look: ui.Chosen, Click: p.sitting.Defend,
				Tip: ui.Tip{Text: defender + " may give up a phase to defend, before the dice are rolled."},
			})
			column.CutTop(2)
		}
	}
}

func drawForecast(c ui.Canvas, forecast *view.Forecast, column *ui.Box) {
	if forecast.Needs != "" {
		row := column.CutTop(42)
		c.Run(ui.Display.In(paint.Accent), view.Percent(forecast.Hit), &row)
		row.CutLeft(10)
		needs := row.Centred(row.W, len(c.Lines(ui.Body, forecast.Needs, row.W))*ui.Body.Height())
		c.Paragraph(ui.Body, forecast.Needs, &needs)
	}
	terms := forecast.Terms.String()
	if forecast.Bar != nil && terms != "" {
		terms = "Column shifts: " + terms
	}
	c.Paragraph(ui.Small, terms, column)
	if forecast.Bar != nil {
		working.Bar(c, forecast.Bar, column)
	}
	if len(forecast.Spread) == 1 {
		column.CutTop(3)
		c.Row(ui.Body, forecast.SpreadLabel, ui.Heading.Sized(13), span(forecast.Spread[0]), column)
	} else if len(forecast.Spread) > 1 {
		drawSpread(c, forecast, column)
	}
	for _, figure := range forecast.Figures {
		column.CutTop(3)
		c.Row(ui.Body, figure.Label, ui.Heading.Sized(13), figure.Value, column)
	}
	if forecast.Omits != "" {
		column.CutTop(4)
		c.Paragraph(ui.Small, forecast.Omits, column)
	}
}

// drawSpread draws the chance of each amount of damage. Grave amounts are red and marked with a dot.
func drawSpread(c ui.Canvas, forecast *view.Forecast, column *ui.Box) {
	shares, likeliest := forecast.Spread, 1e-9
	for _, share := range shares {
		likeliest = max(likeliest, share.Chance)
	}
	column.CutTop(6)
	chart := column.CutTop(46)
	gap := min(chart.W/len(shares)/6, 2)
	for i, share := range shares {
		slot := chart.CutLeft(chart.W / (len(shares) - i))
		tip := ui.Tip{Title: span(share) + " " + forecast.SpreadLabel, Text: view.Percent(share.Chance) + " of hits"}
		colour := paint.Blue
		height := max(int(float64(slot.H-6)*share.Chance/likeliest), 2)
		bar := ui.Box{X: slot.X, Y: slot.Bottom() - height, W: slot.W, H: height}.Inset(gap, 0)
		if share.Grave {
			colour, tip.Warning = paint.Red, "Enough to stun or knock out"
			c.Fill(ui.Box{X: bar.Middle().X - 2, Y: bar.Y - 6, W: 4, H: 4}, 2, colour)
		}
		c.Fill(bar, min(2, float64(height)/2), colour)
		c.Add(ui.Zone{Box: slot, Tip: tip})
	}
	axis := column.CutTop(18)
	c.Text(ui.Small, ui.Signed(shares[0].From), axis.CutLeft(26))
	c.Text(ui.Small.Right(), ui.Signed(shares[len(shares)-1].To), axis.CutRight(26))
	c.Text(ui.Small.Centred(), forecast.SpreadLabel, axis)
}

func span(share view.Share) string {
	if share.From == share.To {
		return ui.Signed(share.From)
	}
	return fmt.Sprintf("%d–%d", share.From, share.To)
}
