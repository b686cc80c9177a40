// Package log is the panel that tells what has happened, the latest first. Each entry opens into its arithmetic.
package log

import (
	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/panel"
	"knockback/render/internal/ui"
	"knockback/render/internal/working"
	"knockback/rules/event"
)

// A Sitting is what the panel needs of one.
type Sitting interface {
	Game() *game.Game
	Entries() int
	Entry(index int) game.Entry
	ToggleEntry(index int)
}

// A Panel remembers how tall the entries are, so that a long log costs no more to draw than a short one.
type Panel struct {
	sitting     Sitting
	window      panel.Window
	stepThrough func(entry int)
	moment      *panel.Moment

	scroll  ui.Scroll
	heights []int // by entry; 0 where not yet measured
	width   int
	scale   float64
	toggles int
	cache   ui.Cache[state]
}

type state struct {
	moment                   *panel.Moment
	entries, toggles, offset int
}

// New makes a log that calls stepThrough to have an entry's knockback replayed.
func New(s Sitting, w panel.Window, stepThrough func(entry int)) *Panel {
	return &Panel{sitting: s, window: w, stepThrough: stepThrough}
}

// Rewind forgets the entries from that one on, which may now read differently, and goes back to the top.
func (p *Panel) Rewind(entry int) {
	p.heights = p.heights[:min(len(p.heights), entry)]
	p.scroll = ui.Scroll{}
}

func (p *Panel) Keys(in *ui.Input) {
	switch {
	case in.Typed("l"):
		p.toggleEntry(p.sitting.Entries() - 1)
	case in.Typed("i"):
		p.stepThroughLatest()
	}
}

func (p *Panel) toggleEntry(index int) {
	if index < min(len(p.heights), p.sitting.Entries()) {
		p.sitting.ToggleEntry(index)
		p.heights[index] = 0
		p.toggles++
	}
}

func (p *Panel) stepThroughLatest() {
	for i := p.sitting.Entries() - 1; i > 0; i-- {
		if p.sitting.Entry(i).Hurled {
			p.stepThrough(i)
			return
		}
	}
	p.window.Say("Nobody has been knocked back yet.")
}

func (p *Panel) Draw(c ui.Canvas, room *ui.Box, shown panel.Shown) {
	p.moment = shown.Moment
	count := min(shown.Entries, p.sitting.Entries())
	p.cache.Draw(c, *room, state{p.moment, count, p.toggles, p.scroll.Offset}, func(c ui.Canvas, box ui.Box) {
		c.Fill(box, 0, paint.Panel)
		c.Text(ui.Caption, "LOG", box.CutTop(30).Inset(14, 0))
		first := p.sitting.Game().Opening()
		p.scroll.Draw(c, box, p.measure(c, box, first, count), func(c ui.Canvas, column *ui.Box) {
			for i := count - 1; i >= first && column.Y < box.Bottom(); i-- {
				card := column.CutTop(p.heights[i])
				card.H -= ui.CardGap
				if c.Shows(card) {
					p.drawEntry(c, i, card)
				}
			}
		})
	})
}

// measure measures entries from the newest to the last in sight, and guesses at the rest.
func (p *Panel) measure(c ui.Canvas, box ui.Box, first, count int) (total int) {
	const guess = 70
	width := ui.Inside(box)
	if width != p.width || c.Scale != p.scale {
		p.heights, p.width, p.scale = nil, width, c.Scale
	}
	p.heights = append(p.heights, make([]int, max(count-len(p.heights), 0))...)
	for i := count - 1; i >= first; i-- {
		if total > p.scroll.Offset+2*box.H {
			return total + (i+1-first)*guess
		}
		if p.heights[i] == 0 {
			p.heights[i] = c.CardBox(&ui.Box{W: width}, p.entryFlow(p.sitting.Entry(i))).H + ui.CardGap
		}
		total += p.heights[i]
	}
	return total
}

func (p *Panel) drawEntry(c ui.Canvas, index int, card ui.Box) {
	ground := paint.Card
	if c.Hovered(card) {
		ground = paint.Mix(paint.Card, paint.Raised, 0.5)
	}
	c.Add(ui.Zone{Box: card, Click: func() { p.toggleEntry(index) }})
	c.Card(card, ground, p.entryFlow(p.sitting.Entry(index)))
}

// foldedRolls is how many rolls show before an entry is opened: as a rule, to hit and damage.
const foldedRolls = 2

func (p *Panel) entryFlow(entry game.Entry) ui.Flow {
	return func(c ui.Canvas, column *ui.Box) {
		head, link := column.CutTop(18), "Why?"
		if entry.Open {
			link = "Less"
		}
		c.Text(ui.Small.In(paint.Blue).Right(), link, head.CutRight(36))
		p.drawEntryHead(c, entry, head)
		if entry.Open {
			c.Paragraph(ui.Code, entry.Command, column)
		}
		c.Paragraph(ui.Small.In(paint.Blue), entry.Reason, column)
		drawEvents(c, entry.Events, entry.Open, column)
		for _, part := range entry.Then {
			c.Fill(column.CutTop(11).Inset(0, 5), 0, paint.Border)
			p.drawEntryHead(c, part, column.CutTop(16))
			drawEvents(c, part.Events, entry.Open, column)
		}
		if entry.Hurled {
			column.CutTop(5)
			c.Button(column.CutTop(24), ui.Button{
				Label: "Step by step", Look: ui.Chosen, Click: func() { p.stepThrough(entry.Index) },
				Tip: ui.Tip{Text: "Replay this one impact at a time. I replays the latest."},
			})
		}
		column.CutTop(1)
	}
}

func drawEvents(c ui.Canvas, events []event.Event, open bool, column *ui.Box) {
	rolls := 0
	for _, e := range events {
		if open {
			working.Event(c, e, column)
			continue
		}
		column.CutTop(2)
		c.Paragraph(ui.Body, e.Text, column)
		for _, roll := range e.Rolls {
			rolls++
			if rolls <= foldedRolls && len(roll.Faces)*working.DiePitch <= 2*column.W {
				working.Faces(c, roll, column)
			}
		}
	}
}

func (p *Panel) drawEntryHead(c ui.Canvas, entry game.Entry, row ui.Box) {
	title := entry.When
	if counter, ok := p.moment.Counters[entry.Who]; ok {
		c.Counter(counter, row.CutLeft(12), 5.5)
		row.CutLeft(4)
	}
	if entry.Who != "" {
		title = entry.Who + " · " + title
	}
	c.Fitted(ui.Caption, title, row)
}
