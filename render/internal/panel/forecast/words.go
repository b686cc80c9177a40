package forecast

import (
	"cmp"
	"fmt"
	"image/color"
	"strings"

	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/panel"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
	"knockback/render/internal/working"
	"knockback/rules/view"
)

var (
	rowLabel = ui.Label.Sized(11.5).In(paint.Ink)
	rowValue = ui.Figure.Sized(11.5).In(paint.Ink)
	lesser   = panel.CardLesser.Sized(10.5)
)

// words are what a card says.
type words struct {
	game.Plan
	// defender may abort, by defend.
	defender string
	defend   func()
}

func (w words) foreseen() bool { return w.Preview.Forecast != nil && w.Preview.Refusal == "" }

func (w words) inOneColumn(c ui.Canvas, column *ui.Box) {
	w.drawHead(c, column)
	if w.foreseen() {
		drawChance(c, w.Preview.Forecast, column)
		drawSpread(c, w.Preview.Forecast, column)
		drawFigures(c, w.Preview.Forecast, column)
	}
	w.drawNotes(c, column)
	w.drawAbort(c, column)
}

// inTwoColumns has the range of the damage in the place of its chart.
func (w words) inTwoColumns(c ui.Canvas, column *ui.Box) {
	const between = 16
	right, forecast := *column, w.Preview.Forecast
	left := right.CutLeft((column.W - between) / 2)
	right.CutLeft(between)
	w.drawHead(c, &left)
	drawChance(c, forecast, &left)
	w.drawAbort(c, &left)
	drawRange(c, forecast, &right)
	drawFigures(c, forecast, &right)
	w.drawNotes(c, &right)
	column.CutTop(max(left.Y, right.Y) - column.Y)
}

func (w words) drawHead(c ui.Canvas, column *ui.Box) {
	drawTitle(c, cmp.Or(w.Preview.Title, ui.Capital(w.Label)), column)
	c.Paragraph(ui.Strong.Sized(12).In(paint.DeepRed), w.Preview.Refusal, column)
}

func (w words) drawNotes(c ui.Canvas, column *ui.Box) {
	if route := w.Preview.Route; route != nil && w.Preview.Refusal == "" {
		c.Paragraph(lesser, route.Summary, column)
	}
	for _, note := range w.Preview.Notes {
		c.Paragraph(lesser, note, column)
	}
}

// drawTitle shouts the title's first part, and says the rest quietly.
func drawTitle(c ui.Canvas, title string, column *ui.Box) {
	head, rest, _ := strings.Cut(title, " · ")
	capitals := strings.ToUpper(head)
	if c.Width(c.Shrunk(panel.CardTitle, capitals, column.W), capitals) <= column.W {
		c.Shouted(panel.CardTitle, head, column.CutTop(18))
	} else {
		c.Paragraph(panel.CardTitle.Sized(12), head, column)
	}
	c.Paragraph(ui.Label.Sized(11).In(paint.Slate), rest, column)
	panel.Rule(c, column)
}

func (w words) drawAbort(c ui.Canvas, column *ui.Box) {
	if w.defender == "" || w.Preview.Refusal != "" {
		return
	}
	column.CutTop(5)
	row, label, ground := column.CutTop(24), w.defender+" aborts…", paint.Sand
	if c.Width(rowLabel, label) > row.W-40 {
		label = "The target aborts…"
	}
	if c.Hovered(row) {
		ground = paint.Accent
	}
	c.Fill(row, ui.ButtonRadius, ground)
	tip := ui.Tip{Text: w.defender + " may give up a phase to defend, before the dice are rolled."}
	c.Add(ui.Zone{Box: row, Click: w.defend, Tip: tip})
	row = row.Centred(widget.KeyCapWidth(c, "B")+6+c.Width(rowLabel, label), row.H)
	widget.KeyCap(c, "B", &row, ground)
	row.CutLeft(6)
	c.Text(rowLabel, label, row)
}

func drawChance(c ui.Canvas, forecast *view.Forecast, column *ui.Box) {
	terms := forecast.Terms.String()
	if forecast.Bar != nil && terms != "" {
		terms = "Column shifts: " + terms
	}
	if forecast.Needs != "" {
		row := column.CutTop(38)
		c.Run(ui.Display.Sized(33).In(paint.Ink), view.Percent(forecast.Hit), &row)
		row.CutLeft(11)
		c.Block(ui.Strong.Sized(12).In(paint.Ink), forecast.Needs, row)
	}
	c.Paragraph(lesser, terms, column)
	drawCaught(c, forecast.Caught, column)
	if forecast.Bar != nil {
		drawColumn(c, forecast, column)
	}
}

func drawRange(c ui.Canvas, forecast *view.Forecast, column *ui.Box) {
	if shares := forecast.Spread; len(shares) > 0 {
		whole := view.Share{From: shares[0].From, To: shares[len(shares)-1].To}
		drawFigure(c, view.Figure{Label: forecast.SpreadLabel, Value: span(whole)}, column)
	}
}

func drawFigures(c ui.Canvas, forecast *view.Forecast, column *ui.Box) {
	for _, figure := range forecast.Figures {
		drawFigure(c, figure, column)
	}
	if forecast.Omits != "" {
		column.CutTop(3)
		c.Paragraph(lesser, forecast.Omits, column)
	}
	column.CutTop(3)
}

// drawCaught lists the first few of those who may be hit. The map marks them all.
func drawCaught(c ui.Canvas, caught []view.Catch, column *ui.Box) {
	const most = 5
	for i, catch := range caught {
		switch {
		case i == most-1 && len(caught) > most:
			c.Paragraph(lesser, fmt.Sprintf("and %d more", len(caught)-i), column)
			return
		case catch.Chance > 0:
			drawFigure(c, view.ChanceOf("Hits "+catch.Name, catch.Chance), column)
		default:
			c.Paragraph(rowLabel, "May hit "+catch.Name, column)
		}
	}
}

// drawColumn gives the Universal Table's column a dark ground, on which its white band shows.
func drawColumn(c ui.Canvas, forecast *view.Forecast, column *ui.Box) {
	flow := func(c ui.Canvas, column *ui.Box) { working.Bar(c, forecast.Bar, column) }
	column.CutTop(4)
	well := column.CutTop(c.Height(column.W-10, flow) + 5)
	c.Fill(well, ui.ButtonRadius, paint.Panel)
	flow(c, new(well.Inset(5, 0)))
	column.CutTop(2)
}

// drawFigure draws a row, with a bar between its label and its value if it is a chance and there is room.
func drawFigure(c ui.Canvas, figure view.Figure, column *ui.Box) {
	const barWidth, valueWidth = 58, 36
	column.CutTop(1)
	row, label := *column, rowLabel
	if room := row.W - valueWidth - barWidth - 2; figure.IsChance {
		// Smaller type is worth it if that leaves room for the bar.
		if shrunk := c.Shrunk(label, figure.Label, room); c.Width(shrunk, figure.Label) <= room {
			label = shrunk
		}
	}
	widget.Row(c, label, figure.Label, rowValue, figure.Value, column)
	row = row.CutTop(rowLabel.Height())
	row.CutRight(max(c.Width(rowValue, figure.Value)+4, valueWidth))
	bar := row.CutRight(barWidth).Centred(barWidth, 7)
	if !figure.IsChance || c.Width(label, figure.Label)+2 > row.W {
		return
	}
	c.Fill(bar, 4, paint.Sand)
	if figure.Chance > 0 {
		bar.W = max(int(min(figure.Chance, 1)*barWidth), bar.H)
		c.Fill(bar, 4, barColour(figure))
	}
}

// barColour tells a body's flight from its hurts, as the map does. The label says as much.
func barColour(figure view.Figure) color.NRGBA {
	for _, hurt := range []string{"Stun", "Knocked out", "Dying", "Kill", "Hits "} {
		if strings.HasPrefix(figure.Label, hurt) {
			return paint.Crimson
		}
	}
	return paint.Violet
}

// drawSpread draws the chance of each amount of damage. Grave amounts are red and marked with a dot.
func drawSpread(c ui.Canvas, forecast *view.Forecast, column *ui.Box) {
	shares, likeliest := forecast.Spread, 1e-9
	if len(shares) < 2 {
		drawRange(c, forecast, column)
		return
	}
	for _, share := range shares {
		likeliest = max(likeliest, share.Chance)
	}
	column.CutTop(3)
	chart := column.CutTop(28)
	gap := min(chart.W/len(shares)/6, 1)
	for i, share := range shares {
		slot := chart.CutLeft(chart.W / (len(shares) - i))
		tip := ui.Tip{Title: span(share) + " " + forecast.SpreadLabel, Text: view.Percent(share.Chance) + " of hits"}
		colour := paint.Cobalt
		height := max(int(float64(slot.H-5)*share.Chance/likeliest), 2)
		bar := ui.Box{X: slot.X, Y: slot.Bottom() - height, W: slot.W, H: height}.Inset(gap, 0)
		if share.Grave {
			colour, tip.Warning = paint.Crimson, "Enough to stun or knock out"
			c.Fill(ui.Box{X: bar.Middle().X - 1, Y: bar.Y - 5, W: 3, H: 3}, 2, colour)
		}
		c.Fill(bar, min(2, float64(height)/2), colour)
		c.Add(ui.Zone{Box: slot, Tip: tip})
	}
	axis := column.CutTop(17)
	c.Text(lesser, ui.Signed(shares[0].From), axis.CutLeft(26))
	c.Text(lesser.Right(), ui.Signed(shares[len(shares)-1].To), axis.CutRight(26))
	c.Fitted(lesser.Centred(), forecast.SpreadLabel, axis)
}

func span(share view.Share) string {
	if share.From == share.To {
		return ui.Signed(share.From)
	}
	return fmt.Sprintf("%d–%d", share.From, share.To)
}
