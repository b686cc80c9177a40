package log

import (
	"slices"
	"strings"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/panel"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
	"knockback/rules/event"
)

// Shortest is the height of the shut log when each of its sentences takes one line.
const Shortest = headingHeight + sentences*(lineHeight+sentenceGap) + foot

const (
	sentences                     = 3
	lineHeight, sentenceGap, foot = 15, 3, 5
	side, indent                  = 11, 20
	// mostLines are what the sentences may take between them. Earlier ones give way to the latest.
	mostLines = 7
)

var sentenceStyle = ui.Body.Sized(11.5)

// latest is what the shut log shows, kept for as long as it is true.
type latest struct {
	about     measured
	sentences []sentence
	hurled    bool
	height    int
}

type measured struct {
	moment         *panel.Moment
	entries, width int
	scale          float64
}

// A sentence is one event, broken into lines.
type sentence struct {
	entry int
	who   string
	lines []string
}

// telling are the events that best tell an entry which has too many. A Phase that is news is one that was lost.
var telling = []string{event.Attack, event.Phase, event.Damage, event.Knockback}

// fates are the conditions that matter more than any figure, the gravest first, as the map announces them.
var fates = []string{"Dead", "Dying", "Unconscious", "Stunned"}

// fateIn is the index of the event that tells of the gravest, or −1.
func fateIn(events []event.Event) int {
	for _, fate := range fates {
		announces := func(cue event.Cue) bool { return cue.Motion == event.Say && cue.Label == fate }
		if i := slices.IndexFunc(events, func(e event.Event) bool { return slices.ContainsFunc(e.Cues, announces) }); i >= 0 {
			return i
		}
	}
	return -1
}

// gist picks at most so many of an entry's events, and keeps their order.
func gist(events []event.Event, most int) []event.Event {
	picked := map[int]bool{}
	if i := fateIn(events); i >= 0 {
		picked[i] = true
	}
	for _, kind := range telling {
		i := slices.IndexFunc(events, func(e event.Event) bool { return e.Type == kind })
		if i >= 0 && len(picked) < most {
			picked[i] = true
		}
	}
	for i := len(events) - 1; i >= 0 && len(picked) < most; i-- {
		picked[i] = true
	}
	var some []event.Event
	for i, e := range events {
		if picked[i] {
			some = append(some, e)
		}
	}
	return some
}

func (p *Panel) readLatest(c ui.Canvas, about measured) latest {
	l, lines := latest{about: about}, 0
	for i := about.entries - 1; i >= p.sitting.Game().Opening() && len(l.sentences) < sentences; i-- {
		entry, newest := p.sitting.Entry(i), i == about.entries-1
		l.hurled = l.hurled || newest && entry.Hurled
		events := slices.Clone(entry.Events)
		for _, part := range entry.Then {
			events = append(events, part.Events...)
		}
		if news := slices.DeleteFunc(slices.Clone(events), func(e event.Event) bool { return e.Minor }); len(news) > 0 {
			events = news
		}
		for _, e := range slices.Backward(gist(events, sentences-len(l.sentences))) {
			told := sentence{i, e.Who, c.Lines(sentenceStyle, e.Text, about.width-2*side-indent)}
			if lines > 0 && lines+len(told.lines) > mostLines {
				return l
			}
			lines += len(told.lines)
			l.sentences = slices.Insert(l.sentences, 0, told)
			l.height += len(told.lines)*lineHeight + sentenceGap
		}
	}
	return l
}

func (p *Panel) drawShut(c ui.Canvas, room *ui.Box, now state) ui.Box {
	if about := (measured{p.moment, now.entries, room.W, c.Scale}); about != p.latest.about {
		p.latest = p.readLatest(c, about)
	}
	shortcut, offered := p.links.Timeline.Shortcut()
	if offered {
		now.shortcut = shortcut.Label
	}
	rolls, rollsHeight := p.layRolls(c, p.rolls, rollsWidth(room.W), 1)
	box := room.CutBottom(max(headingHeight+p.latest.height+rollsHeight+foot, Shortest))
	room.CutBottom(panel.Gap)
	p.cache.Float(c, box, now, func(c ui.Canvas, box ui.Box) {
		c.Float(box, paint.Panel)
		row, link := p.drawHeading(c, box.CutTop(headingHeight), "Open (L)", "up"), headingLink.In(paint.Blue)
		if offered {
			widget.Link(c, link, shortcut.Label, &row, shortcut.Tip, shortcut.Click)
		}
		if p.latest.hurled && c.Width(link, stepByStep)+12 <= row.W {
			widget.Link(c, link, stepByStep, &row, stepTip, func() { p.links.StepThrough(now.entries - 1) })
		}
		for _, told := range p.latest.sentences {
			p.drawSentence(c, told, told.entry == now.entries-1, box.CutTop(len(told.lines)*lineHeight+sentenceGap))
		}
		drawRolls(c, rolls, box)
	})
	return box
}

const stepByStep = "Step by step"

var stepTip = ui.Tip{Text: "Replay this one impact at a time. I replays the latest."}

// drawSentence puts in bold the name that a sentence begins with.
func (p *Panel) drawSentence(c ui.Canvas, told sentence, newest bool, box ui.Box) {
	if c.Hovered(box) {
		c.Fill(box.Inset(5, 0), ui.ButtonRadius, paint.Card)
	}
	c.Add(ui.Zone{Box: box, Click: func() { p.openAt(told.entry) }, Tip: ui.Tip{Text: "Click for the dice and sums."}})
	box = box.Inset(side, 1)
	badge := new(box.CutLeft(indent)).CutTop(lineHeight)
	if counter, seen := p.moment.Counters[told.who]; seen {
		widget.Counter(c, counter, badge.Moved(-3, 0), 7)
	}
	style := sentenceStyle
	if !newest {
		style = style.In(paint.Dim)
	}
	box.W += side - 3 // Bold is wider than the line was measured to be.
	for i, line := range told.lines {
		row := box.CutTop(lineHeight)
		rest, named := strings.CutPrefix(line, told.who+" ")
		name := ui.Strong.Sized(11.5)
		if named && i == 0 && c.Width(name, told.who)+2+c.Width(style, rest) <= row.W {
			c.Run(name, told.who, &row)
			row.CutLeft(2)
			line = rest
		}
		c.Text(style, line, row)
	}
}
