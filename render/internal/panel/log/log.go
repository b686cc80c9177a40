// Package log is the panel that tells what has happened: three lines, which open into a drawer
// with every entry, the latest first, and the timeline. Each entry opens into its arithmetic.
package log

import (
	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/panel"
	"knockback/render/internal/panel/timeline"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
	"knockback/render/internal/working"
	"knockback/rules"
	"knockback/rules/event"
)

// A Sitting is what the panel needs of one.
type Sitting interface {
	Game() *game.Game
	Entries() int
	Entry(index int) game.Entry
	ToggleEntry(index int)
	LatestRolls() []rules.Rolled
	ChangeRoll(index int)
}

// A Timeline lies at the foot of the drawer.
type Timeline interface {
	panel.Panel
	// Shortcut is a link to show while the drawer is shut.
	Shortcut() (link widget.Button, offered bool)
}

// Links are what the log needs of its screen.
type Links struct {
	// StepThrough replays an entry's knockback.
	StepThrough func(entry int)
	Timeline    Timeline
	// Trouble is why the autosave is behind, if it is, and Explain says more of that.
	Trouble func() string
	Explain func()
}

// A Panel remembers how tall the entries are, so that a long log costs no more to draw than a short one.
type Panel struct {
	sitting Sitting
	window  panel.Window
	links   Links
	moment  *panel.Moment

	open   bool
	box    ui.Box
	latest latest
	// rolls are the latest entry's.
	rolls   []rules.Rolled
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
	trouble, shortcut        string
}

// New makes the log, with its drawer shut.
func New(s Sitting, w panel.Window, links Links) *Panel {
	return &Panel{sitting: s, window: w, links: links}
}

// Open reports whether the drawer is open.
func (p *Panel) Open() bool { return p.open }

// Shut shuts the drawer, and reports whether it was open.
func (p *Panel) Shut() (wasOpen bool) {
	wasOpen, p.open = p.open, false
	return wasOpen
}

// openAt opens the drawer, and an entry in it.
func (p *Panel) openAt(index int) {
	p.open, p.scroll = true, ui.Scroll{}
	if !p.sitting.Entry(index).Open {
		p.toggleEntry(index)
	}
}

// toggleLatest opens the latest entry into its arithmetic, or puts it and the drawer away.
func (p *Panel) toggleLatest() {
	last := p.sitting.Entries() - 1
	if !p.open || !p.sitting.Entry(last).Open {
		p.openAt(last)
		return
	}
	p.toggleEntry(last)
	p.open = false
}

// Rewind forgets the entries from that one on, which may now read differently, and goes back to the top.
func (p *Panel) Rewind(entry int) {
	p.heights = p.heights[:min(len(p.heights), entry)]
	p.scroll = ui.Scroll{}
}

func (p *Panel) Keys(in *ui.Input) {
	switch {
	case in.Typed("l"):
		p.toggleLatest()
	case in.Typed("i"):
		p.stepThroughLatest()
	case in.Typed("j"):
		p.openRolls()
	case in.Ctrl && p.open:
		const line = 40
		p.scroll.By(line * in.Axis(ebiten.KeyArrowUp, ebiten.KeyArrowDown))
	}
}

func (p *Panel) toggleEntry(index int) {
	if index < p.sitting.Entries() {
		p.sitting.ToggleEntry(index)
		p.toggles++
	}
	if index < len(p.heights) {
		p.heights[index] = 0
	}
}

func (p *Panel) stepThroughLatest() {
	for i := p.sitting.Entries() - 1; i > 0; i-- {
		if p.sitting.Entry(i).Hurled {
			p.links.StepThrough(i)
			return
		}
	}
	p.window.Say("Nobody has been knocked back yet.")
}

// Draw takes the foot of its room, or with the drawer open all of it.
func (p *Panel) Draw(c ui.Canvas, room *ui.Box, shown panel.Shown) {
	p.moment = shown.Moment
	if !shown.Acting {
		p.rolls = p.sitting.LatestRolls()
	}
	count := min(shown.Entries, p.sitting.Entries())
	now := state{moment: p.moment, entries: count, toggles: p.toggles, trouble: p.links.Trouble()}
	if !p.open {
		p.box = p.drawShut(c, room, now)
		shown.Floor.Take(p.box)
		return
	}
	now.offset = p.scroll.Offset
	drawer := room.CutTop(room.H)
	shown.Floor.Take(drawer)
	p.cache.Float(c, drawer, now, func(c ui.Canvas, box ui.Box) {
		c.Float(box, paint.Panel)
		p.drawHeading(c, box.CutTop(headingHeight), "Close", "down")
		box.CutBottom(timeline.Height + 6)
		rolls, height := p.layRolls(c, p.rolls, rollsWidth(box.W), box.H/2/(rollHeight+rollGap))
		drawRolls(c, rolls, box.CutTop(height))
		p.drawEntries(c, box.Inset(1, 0), count)
	})
	p.links.Timeline.Draw(c, new(drawer.Inset(4, 4)), shown)
}

const headingHeight = 26

var headingLink = ui.Label.Sized(10.5).In(paint.Dim)

// drawHeading draws the row that opens and shuts the drawer, and gives what is left of it.
func (p *Panel) drawHeading(c ui.Canvas, box ui.Box, label, icon string) (row ui.Box) {
	toggle := func() { p.open = !p.open }
	c.Add(ui.Zone{Box: box, Click: toggle})
	row = box.Inset(11, 3).Moved(0, 1)
	c.Icon(icon, row.CutRight(10), 11, paint.Dim)
	widget.Link(c, headingLink, label, &row, ui.Tip{Text: "The whole log, with its dice and sums, and the timeline."}, toggle)
	if trouble := p.links.Trouble(); trouble != "" {
		const warning = "Not autosaved"
		place := row.CutLeft(c.Width(headingLink, warning) + 6)
		widget.Link(c, headingLink.In(paint.Red), warning, &place, ui.Tip{Warning: trouble}, p.links.Explain)
	} else {
		c.Run(ui.Caption.Sized(10), "LOG", &row)
	}
	return row
}

func (p *Panel) drawEntries(c ui.Canvas, box ui.Box, count int) {
	first := p.sitting.Game().Opening()
	p.scroll.Draw(c, box, p.measure(c, box, first, count), func(c ui.Canvas, column *ui.Box) {
		for i := count - 1; i >= first && column.Y < box.Bottom(); i-- {
			card := column.CutTop(p.heights[i])
			card.H -= widget.CardGap
			if c.Shows(card) {
				p.drawEntry(c, i, card)
			}
		}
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
			p.heights[i] = widget.CardBox(c, &ui.Box{W: width}, p.entryFlow(p.sitting.Entry(i))).H + widget.CardGap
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
	widget.Card(c, card, ground, p.entryFlow(p.sitting.Entry(index)))
}

// foldedRolls is how many rolls show before an entry is opened: as a rule, to hit and damage.
const foldedRolls = 2

func (p *Panel) entryFlow(entry game.Entry) ui.Flow {
	return func(c ui.Canvas, column *ui.Box) {
		const linkWidth = 36
		link := "Why?"
		if entry.Open {
			link = "Less"
		}
		c.Text(ui.Small.In(paint.Blue).Right(), link, new(new(*column).CutTop(18)).CutRight(linkWidth))
		p.drawEntryHead(c, entry, linkWidth, column)
		if entry.Open {
			c.Paragraph(ui.Code, entry.Command, column)
		}
		c.Paragraph(ui.Small.In(paint.Blue), entry.Reason, column)
		drawEvents(c, entry.Events, entry.Open, column)
		for _, part := range entry.Then {
			c.Fill(column.CutTop(11).Inset(0, 5), 0, paint.Border)
			p.drawEntryHead(c, part, 0, column)
			drawEvents(c, part.Events, entry.Open, column)
		}
		if entry.Hurled {
			column.CutTop(5)
			widget.Button{
				Label: stepByStep, Look: widget.Chosen, Click: func() { p.links.StepThrough(entry.Index) },
				Tip: stepTip,
			}.Draw(c, column.CutTop(24))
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

// drawEntryHead leaves so much room at its right.
func (p *Panel) drawEntryHead(c ui.Canvas, entry game.Entry, spare int, column *ui.Box) {
	title, row := entry.When, column.CutTop(18)
	row.CutRight(spare)
	if counter, ok := p.moment.Counters[entry.Who]; ok {
		widget.Counter(c, counter, row.CutLeft(16), 7.5)
		row.CutLeft(4)
	}
	if entry.Who != "" {
		title = entry.Who + " · " + title
	}
	if c.Width(c.Shrunk(ui.Caption, title, row.W), title) <= row.W {
		c.Fitted(ui.Caption, title, row)
		return
	}
	row.CutTop(2)
	c.Paragraph(ui.Caption.Sized(10), title, &row)
	column.CutTop(max(row.Y-column.Y, 0))
}
