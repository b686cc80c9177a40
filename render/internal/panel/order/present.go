package order

import (
	"slices"
	"strings"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/panel"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
	"knockback/rules/view"
)

var (
	caption   = ui.Figure.Sized(9.5)
	nameStyle = ui.Figure.Sized(12.5)
	nowStyle  = ui.Shout.Sized(16).In(paint.Ink)
	openLabel = ui.Shout.Sized(17).In(paint.Ink)
	idleStyle = ui.Label.Sized(12).In(paint.Ink)
)

// A name that two lines of longestName cannot hold has mostLines, as wide as they need be.
const longestName, mostLines = 150, 3

// spelt is a very long name with its heading, and the width that they need. Any other name has a width of 0.
func spelt(c ui.Canvas, heading, name string) (words string, width int) {
	words = ui.Capital(strings.ToLower(heading)) + ": " + name
	if len(c.Lines(panel.SmallName, words, longestName-10)) > 2 {
		width = panel.WidthFor(c, words, mostLines) + 2
	}
	return words, width
}

// The present is the cream block in the chart, with the yellow slab on it.
type present struct {
	label string
	// now is on the slab. With nobody there, idle says why.
	now, idle, next string
	// also may act in any order with now, and later come after next in this slot.
	also, later []string
	// The widths of its parts.
	labelWidth, nowWidth, alsoWidth, nextWidth, laterWidth int
}

func (b present) width() int {
	return b.labelWidth + b.nowWidth + b.alsoWidth + b.nextWidth + b.laterWidth + 6
}

func (p *Panel) presentOf(c ui.Canvas, open view.Slot, room int) *present {
	clock, b := p.clock, &present{label: open.Label, labelWidth: 6}
	if open.Label != "" {
		b.labelWidth = min(c.Width(openLabel, open.Label), longestName) + 14
	}
	b.now, b.idle = p.upNow()
	b.nowWidth = slabWidth(c, b.now, b.idle)
	b.also = slices.DeleteFunc(slices.Clone(clock.Now), func(name string) bool { return name == b.now })
	b.alsoWidth = badgeWidth * min(len(b.also), 3)
	if len(clock.Next) > 0 && !clock.FreePlay {
		b.next = clock.Next[0]
		b.nextWidth = labelledWidth(c, "NEXT", b.next) + 4
		if b.width() > room { // Their counter must do, and the roster has their name.
			b.nextWidth = labelledWidth(c, "NEXT", "") + 4
		}
		if i := slices.Index(open.Who, b.next); i >= 0 && i > slices.Index(open.Who, b.now) {
			b.later = open.Who[i+1:]
		}
	}
	return b
}

// upNow names who is up, or says why nobody is.
func (p *Panel) upNow() (now, idle string) {
	switch {
	case p.moment.Actor != "":
		return p.moment.Actor, ""
	case p.clock.FreePlay:
		return "", "Free play: click anyone to act as them."
	}
	return "", p.clock.Idle
}

// spend takes some of the chart's spare room for the counters of the present slot.
func (b *present) spend(spare *int) {
	const most = 8
	grow := func(width *int, count int) {
		more := max(min(badgeWidth*min(count, most)-*width, *spare*2/3/badgeWidth*badgeWidth), 0)
		*width += more
		*spare -= more
	}
	grow(&b.alsoWidth, len(b.also))
	grow(&b.laterWidth, len(b.later))
}

func (p *Panel) drawPresent(c ui.Canvas, b *present, box ui.Box) {
	cream := box
	if _, width := spelt(c, "NEXT", b.next); width > 0 {
		cream = box.Centred(box.W, mostLines*panel.SmallLine+2)
	}
	if b.label == "" { // Neither end may peep out from behind the slab with nothing on it.
		cream.CutLeft(b.labelWidth + b.nowWidth/2)
	}
	if b.alsoWidth+b.nextWidth+b.laterWidth == 0 {
		cream.W = box.X + b.labelWidth + b.nowWidth/2 - cream.X
	}
	c.Fill(cream, ui.ButtonRadius, paint.Cream)
	c.Add(ui.Zone{Box: box})
	c.Name(openLabel.Centred(), b.label, box.CutLeft(b.labelWidth).Inset(4, 0))
	p.drawSlab(c, b.now, b.idle, box.CutLeft(b.nowWidth).Inset(0, -7))
	count := caption.In(paint.Ink)
	p.drawBadges(c, b.also, box.CutLeft(b.alsoWidth), count)
	if b.next != "" {
		box.CutLeft(4)
		p.drawLabelled(c, caption.In(paint.Slate), "NEXT", nameStyle.In(paint.Ink), b.next, box.CutLeft(b.nextWidth-4))
	}
	p.drawBadges(c, b.later, box.CutLeft(b.laterWidth), count)
}

const slabMargin, slabCounter = 13, 36

func slabWidth(c ui.Canvas, now, idle string) int {
	if now == "" {
		return min(c.Width(idleStyle, idle)+2, 230) + 2*slabMargin
	}
	if _, width := spelt(c, "FREE PLAY", now); width > 0 {
		return width + slabCounter + 2*slabMargin
	}
	return min(max(c.Width(nowStyle, strings.ToUpper(now)), 62), longestName) + slabCounter + 2*slabMargin
}

func (p *Panel) drawSlab(c ui.Canvas, now, idle string, box ui.Box) {
	c.Slab(box, paint.Accent)
	inside := box.Inset(slabMargin, 5)
	if now == "" {
		c.Block(idleStyle, idle, inside)
		return
	}
	p.answer(c, now, box)
	widget.Counter(c, p.moment.Counters[now], inside.CutLeft(slabCounter).Moved(-3, 0), 14)
	heading := "NOW"
	if p.clock.FreePlay {
		heading = "FREE PLAY"
	}
	if capitals := strings.ToUpper(now); c.Width(c.Shrunk(nowStyle, capitals, inside.W), capitals) > inside.W {
		words, _ := spelt(c, heading, now)
		c.Block(panel.SmallName.Sized(11).In(paint.Ink), words, inside)
		return
	}
	c.Text(caption.In(paint.Ink), heading, inside.CutTop(13))
	c.Shouted(nowStyle, now, inside)
}

// labelledWidth measures a counter with a heading and a name beside it.
func labelledWidth(c ui.Canvas, heading, name string) int {
	if _, width := spelt(c, heading, name); width > 0 {
		return width + 34
	}
	return min(max(c.Width(caption, heading), c.Width(nameStyle, name)), longestName) + 34
}

func (p *Panel) drawLabelled(c ui.Canvas, over ui.Style, heading string, style ui.Style, name string, box ui.Box) {
	p.answer(c, name, box)
	widget.Counter(c, p.moment.Counters[name], box.CutLeft(26), 11)
	box = box.Centred(box.W-8, 26)
	switch words, width := spelt(c, heading, name); {
	case labelledWidth(c, heading, name) > box.W+34:
		c.Text(over, heading, box)
	case width > 0:
		c.Block(style.Weight(paint.Bold).Sized(9), words, box.Centred(box.W, mostLines*panel.SmallLine))
	case c.Width(c.Shrunk(style, name, box.W), name) > box.W:
		c.Block(style.Weight(paint.Bold).Sized(10), words, box)
	default:
		c.Text(over, heading, box.CutTop(11))
		c.Fitted(style, name, box)
	}
}

// An Alone is all that is left of the panels while they are hidden: who is up, and the way back.
type Alone struct {
	order *Panel
	show  func()
}

// Alone makes that panel, which calls show to have the others back.
func (p *Panel) Alone(show func()) *Alone { return &Alone{p, show} }

func (a *Alone) Draw(c ui.Canvas, room *ui.Box, shown panel.Shown) {
	p := a.order
	p.follow(shown.Moment)
	now, idle := p.upNow()
	slab := room.Centred(slabWidth(c, now, idle), 46)
	c.Shape(paint.Shadow, slab.Moved(ui.ShadowDrop, ui.ShadowDrop).Leaning(slab.H/6)...)
	p.drawSlab(c, now, idle, slab)
	shown.Floor.Take(slab)
	place := func(pill widget.Pill, x func(width int) int) {
		box := room.Centred(pill.Width(c), widget.PillHeight)
		box.X = x(box.W)
		pill.Draw(c, box)
		shown.Floor.Take(box)
	}
	if who, _ := shown.Table.Character(now); who.Left != "" {
		place(widget.Pill{Value: who.Left}, func(int) int { return slab.Right() + panel.Gap })
	}
	place(widget.Pill{Label: "Panels", Value: "C", Click: a.show}, func(width int) int { return room.Right() - width })
}
