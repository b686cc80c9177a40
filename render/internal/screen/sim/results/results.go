// Package results is the simulation's column of plots: who wins, how long it takes, and what each character does.
package results

import (
	"fmt"
	"image/color"
	"maps"
	"slices"
	"strconv"

	"knockback/game/sim"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/panel"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
	"knockback/rules/view"
)

// Plots are of the results so far, one for each variant.
type Plots struct {
	Results []sim.Result
	// Variant is the one whose figures are shown. Pick is told of a click on another.
	Variant  int
	Pick     func(variant int)
	Counters map[string]paint.Counter
}

// Flow draws the plots down a column.
func (p Plots) Flow(c ui.Canvas, column *ui.Box) {
	r := &p.Results[p.Variant]
	if !slices.ContainsFunc(p.Results, func(r sim.Result) bool { return r.Battles > 0 }) {
		column.CutTop(6)
		c.Paragraph(ui.Heading, "Who wins, and why?", column)
		column.CutTop(6)
		c.Paragraph(ui.Body, panel.SimulateHelp+
			" Everyone starts fresh, from where they stand on this map. Your own battle is left as it is.\n\n"+
			"To see what a change would do, choose a figure to vary. Then click Run.\n\n"+
			"Or choose one under Make it even, to be told what it should be.", column)
		return
	}
	c.Text(ui.Caption, "WINS, WITH 95% INTERVALS", column.CutTop(22))
	for i := range p.Results {
		p.drawWins(c, i, column)
	}
	if r.Battles == 0 {
		return
	}
	of := ""
	if r.Variant != "" {
		of = " · " + r.Variant
	}
	widget.Section(c, fmt.Sprintf("LENGTH · median %s %d%s", r.Turn(), r.Median, of), column)
	drawLengths(c, r, column)
	widget.Section(c, "EACH BATTLE, ON AVERAGE"+of, column)
	p.drawFigures(c, r, column)
	for _, line := range r.Withdrawals() {
		column.CutTop(4)
		c.Paragraph(ui.Body, line, column)
	}
}

// drawWins draws a variant's card, which picks it.
func (p Plots) drawWins(c ui.Canvas, variant int, column *ui.Box) {
	r := &p.Results[variant]
	flow := func(c ui.Canvas, column *ui.Box) {
		if r.Variant != "" {
			title := *column
			if slices.ContainsFunc(p.Results, func(other sim.Result) bool { return other.Battles != r.Battles }) {
				c.Text(ui.Small.Right(), fmt.Sprint(r.Battles, " played"), new(title.CutRight(76)).CutTop(18))
			}
			c.Paragraph(ui.Label, r.Variant, &title)
			column.CutTop(title.Y - column.Y)
		}
		for _, side := range r.Sides {
			colour := paint.Side(r.Opening.Sides, side).Color
			drawShare(c, column, ui.Capital(side), r.Share(r.Wins[side]), r.Intervals[side], colour)
		}
		if r.Draws > 0 {
			drawShare(c, column, "Draws", r.Share(r.Draws), [2]float64{}, paint.Faint)
		}
	}
	card := widget.CardBox(c, column, flow)
	widget.Card(c, card, paint.Card, flow)
	column.CutTop(widget.CardGap)
	if len(p.Results) > 1 {
		tip := ui.Tip{Text: "Click, or press Tab, for its map, figures and replays."}
		c.Add(ui.Zone{Box: card, Click: func() { p.Pick(variant) }, Tip: tip})
		if variant == p.Variant {
			c.Outline(card, 8, 2, paint.Accent)
		}
	}
}

func drawShare(c ui.Canvas, column *ui.Box, label string, share float64, interval [2]float64, colour color.NRGBA) {
	const labelWidth = 70
	if c.Width(c.Shrunk(ui.Body, label, labelWidth), label) > labelWidth {
		c.Paragraph(ui.Body, label, column)
		label = ""
	}
	row := column.CutTop(20)
	c.Fitted(ui.Body, label, row.CutLeft(labelWidth))
	ends := row.CutRight(56)
	c.Text(ui.Label.Right(), view.Percent(share), row.CutRight(44))
	track := row.Centred(row.W, 12)
	x := func(share float64) int { return track.X + int(share*float64(track.W)+0.5) }
	c.Fill(track, 0, paint.Backdrop)
	c.Fill(ui.Box{X: track.X, Y: track.Y, W: x(share) - track.X, H: track.H}, 0, colour)
	if low, high := x(interval[0]), x(interval[1]); interval[1] > 0 {
		c.Text(ui.Small.Right(), fmt.Sprintf("%.0f–%.0f", 100*interval[0], 100*interval[1]), ends)
		c.Fill(ui.Box{X: low, Y: track.Y + 5, W: high - low, H: 2}, 0, paint.White)
		c.Fill(ui.Box{X: low, Y: track.Y + 2, W: 1, H: 8}, 0, paint.White)
		c.Fill(ui.Box{X: high - 1, Y: track.Y + 2, W: 1, H: 8}, 0, paint.White)
	}
}

func (p Plots) drawFigures(c ui.Canvas, r *sim.Result, column *ui.Box) {
	const width = 50
	damage, phases := 1.0, 1.0
	for _, who := range r.Characters {
		damage, phases = max(damage, who.Dealt, who.Taken), max(phases, who.PhasesLost)
	}
	head := column.CutTop(28)
	titles := [][2]string{{"Damage", "taken"}, {"Damage", "dealt"}, {"Phases", "lost"}, {"Knocked", "out"}}
	for _, title := range titles {
		cell := head.CutRight(width + 2)
		c.Text(ui.Small.Sized(10.5).Centred(), title[0], cell.CutTop(13))
		c.Text(ui.Small.Sized(10.5).Centred(), title[1], cell.CutTop(13))
	}
	for _, who := range r.Characters {
		name, nameWidth := ui.Label, column.W-len(titles)*(width+2)-26
		if c.Width(name, who.Name) > nameWidth {
			name = name.Sized(10.5)
		}
		row := column.CutTop(max(26, len(c.Lines(name, who.Name, nameWidth))*name.Height()+4))
		figure := func(text string, share float64, colour color.NRGBA) {
			cell := row.CutRight(width+2).Centred(width-2, 20)
			c.Fill(cell, 0, paint.Card)
			bar := ui.Box{X: cell.X, Y: cell.Y, W: int(share * float64(cell.W)), H: cell.H}
			c.Fill(bar, 0, paint.Mix(colour, paint.Card, 0.58))
			c.Text(ui.Label.Centred(), text, cell)
		}
		figure(fmt.Sprintf("%.0f", who.Taken), who.Taken/damage, paint.Blue)
		figure(fmt.Sprintf("%.0f", who.Dealt), who.Dealt/damage, paint.Green)
		figure(fmt.Sprintf("%.1f", who.PhasesLost), who.PhasesLost/phases, paint.Accent)
		figure(view.Percent(who.KnockedOut), who.KnockedOut, paint.Red)
		counter, known := p.Counters[who.Name]
		if !known {
			counter = paint.Side(r.Opening.Sides, who.Side)
		}
		widget.Counter(c, counter, row.CutLeft(20), 9)
		c.Block(name, who.Name, row.Inset(3, 0))
	}
}

// drawLengths is a histogram. In a long one each bar stands for several turns.
func drawLengths(c ui.Canvas, r *sim.Result, column *ui.Box) {
	const mostBars, leastBars = 30, 8
	turns := slices.Sorted(maps.Keys(r.Lengths))
	first := min(turns[0], 1)
	span := (turns[len(turns)-1]-first)/mostBars + 1
	bars := make([]int, max((turns[len(turns)-1]-first)/span+1, leastBars))
	for turn, battles := range r.Lengths {
		bars[(turn-first)/span] += battles
	}
	plot, tallest, every := column.CutTop(84), slices.Max(bars), (len(bars)+9)/10
	for i, battles := range bars {
		slot, from, colour := plot.CutLeft(plot.W/(len(bars)-i)), first+i*span, paint.Blue
		title := ui.Capital(r.Turn()) + " " + strconv.Itoa(from)
		if span > 1 {
			title += " to " + strconv.Itoa(from+span-1)
		}
		tip := ui.Tip{Title: title, Text: view.Percent(r.Share(battles)) + " of the battles end here."}
		c.Add(ui.Zone{Box: slot, Tip: tip})
		if axis := slot.CutBottom(16); i%every == 0 {
			c.Text(ui.Small.Sized(10.5).Centred(), strconv.Itoa(from), axis.Inset(-10, 0))
		}
		if (r.Median-first)/span == i {
			colour = paint.Accent
		}
		c.Fill(slot.CutBottom(1), 0, paint.Border)
		c.Fill(slot.CutBottom((slot.H*battles+tallest-1)/tallest).Inset(1, 0), 0, colour)
	}
}
