package render

import (
	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
	"knockback/rules/event"
	"knockback/rules/view"
)

// A logView remembers how tall the entries are, so that a long log costs no
// more to draw than a short one.
type logView struct {
	scroll  ui.Scroll
	heights []int // by entry; 0 where not yet measured
	width   int
	scale   float64
	toggles int
	veiled  bool
}

type logState struct {
	table                    *view.Table
	entries, toggles, offset int
}

// rewind forgets the entries from that one on, and goes back to the top.
func (l *logView) rewind(entries int) {
	l.heights = l.heights[:min(len(l.heights), entries)]
	l.scroll = ui.Scroll{}
}

func (b *battle) toggleEntry(index int) {
	if index < min(len(b.log.heights), b.sitting.Entries()) {
		b.sitting.ToggleEntry(index)
		b.log.heights[index] = 0
		b.log.toggles++
	}
}

func (b *battle) drawLog(c ui.Canvas, box ui.Box) {
	l, count := &b.log, min(b.shownEntries, b.sitting.Entries())
	b.panels.log.Draw(c, box, logState{b.shown, count, l.toggles, l.scroll.Offset}, func(c ui.Canvas, box ui.Box) {
		c.Fill(box, 0, paint.Panel)
		c.Text(ui.Caption, "LOG", box.CutTop(30).Inset(14, 0))
		first := b.sitting.Game().Opening()
		l.scroll.Draw(c, box, b.measureLog(c, box, first, count), func(c ui.Canvas, column *ui.Box) {
			for i := count - 1; i >= first && column.Y < box.Bottom(); i-- {
				card := column.CutTop(l.heights[i])
				if card.H -= cardGap; c.Shows(card) {
					b.drawEntry(c, i, card)
				}
			}
		})
	})
}

// measureLog measures entries from the newest to the last in sight, and guesses at the rest.
func (b *battle) measureLog(c ui.Canvas, box ui.Box, first, count int) (total int) {
	const guess = 70
	l, width := &b.log, ui.Inside(box)
	if width != l.width || c.Scale != l.scale {
		l.heights, l.width, l.scale = nil, width, c.Scale
	}
	l.heights = append(l.heights, make([]int, max(count-len(l.heights), 0))...)
	for i := count - 1; i >= first; i-- {
		if total > l.scroll.Offset+2*box.H {
			return total + (i+1-first)*guess
		}
		if l.heights[i] == 0 {
			l.heights[i] = c.CardBox(&ui.Box{W: width}, b.entryFlow(b.sitting.Entry(i))).H + cardGap
		}
		total += l.heights[i]
	}
	return total
}

func (b *battle) drawEntry(c ui.Canvas, index int, card ui.Box) {
	ground := paint.Card
	if c.Hovered(card) {
		ground = paint.Mix(paint.Card, paint.Raised, 0.5)
	}
	c.Add(ui.Zone{Box: card, Click: func() { b.toggleEntry(index) }})
	c.Card(card, ground, b.entryFlow(b.sitting.Entry(index)))
}

// foldedRolls is how many rolls show before an entry is opened: as a rule, to hit and damage.
const foldedRolls = 2

func (b *battle) entryFlow(entry game.Entry) ui.Flow {
	return func(c ui.Canvas, column *ui.Box) {
		head, link := column.CutTop(18), "Why?"
		if entry.Open {
			link = "Less"
		}
		c.Text(ui.Small.In(paint.Blue).Right(), link, head.CutRight(36))
		b.drawEntryHead(c, entry, head)
		if entry.Open {
			c.Paragraph(ui.Code, entry.Command, column)
		}
		c.Paragraph(ui.Small.In(paint.Blue), entry.Reason, column)
		drawEvents(c, entry.Events, entry.Open, column)
		for _, part := range entry.Then {
			c.Fill(column.CutTop(11).Inset(0, 5), 0, paint.Border)
			b.drawEntryHead(c, part, column.CutTop(16))
			drawEvents(c, part.Events, entry.Open, column)
		}
		b.drawImpactsLink(c, entry, column)
		column.CutTop(1)
	}
}

func drawEvents(c ui.Canvas, events []event.Event, open bool, column *ui.Box) {
	rolls := 0
	for _, e := range events {
		if open {
			drawWorking(c, e, column)
			continue
		}
		column.CutTop(2)
		c.Paragraph(ui.Body, e.Text, column)
		for _, roll := range e.Rolls {
			if rolls++; rolls <= foldedRolls && len(roll.Faces)*(dieSize+dieGap) <= 2*column.W {
				drawFaces(c, roll, column)
			}
		}
	}
}

func (b *battle) drawEntryHead(c ui.Canvas, entry game.Entry, row ui.Box) {
	title := entry.When
	if counter, ok := b.counters[entry.Who]; ok {
		c.Counter(counter, row.CutLeft(12), 5.5)
		row.CutLeft(4)
	}
	if entry.Who != "" {
		title = entry.Who + " · " + title
	}
	c.Text(c.Shrunk(ui.Caption, title, row.W), title, row)
}

// drawWorking draws an event with its dice, its sums and its rule.
func drawWorking(c ui.Canvas, e event.Event, column *ui.Box) {
	column.CutTop(7)
	c.Paragraph(ui.Body, e.Text, column)
	margin := column.CutLeft(10)
	for _, roll := range e.Rolls {
		drawRoll(c, roll, column)
	}
	for _, sum := range e.Sums {
		drawSum(c, sum, column)
	}
	if e.Rule != "" {
		column.CutTop(4)
		c.Paragraph(ui.Small.In(paint.Mix(paint.Blue, paint.Dim, 0.45)), e.Rule, column)
	}
	c.Fill(ui.Box{X: margin.X, Y: margin.Y + 4, W: 2, H: column.Y - margin.Y - 4}, 0, paint.Border)
	column.CutLeft(-margin.W)
}
