// Package order is the strip with the order of play: the speed chart, with the
// present slot opened out into who acts now and next, and who is holding.
package order

import (
	"slices"

	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/panel"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
	"knockback/rules/view"
)

// A Panel takes all its room, inside the top strip.
type Panel struct {
	window panel.Window
	choose func(name string)
	moment *panel.Moment
	// clock reads as it does while the actor has the seat.
	clock   view.Clock
	present ui.Box
	cache   ui.Cache[*panel.Moment]
}

// New makes a panel that calls choose with a name that is clicked.
func New(w panel.Window, choose func(name string)) *Panel { return &Panel{window: w, choose: choose} }

// Present is where who acts now and next were last drawn.
func (p *Panel) Present() ui.Box { return p.present }

const gap = 3

func (p *Panel) Draw(c ui.Canvas, room *ui.Box, shown panel.Shown) {
	p.follow(shown.Moment)
	p.cache.Float(c, room.CutTop(room.H), p.moment, p.draw)
}

func (p *Panel) follow(moment *panel.Moment) {
	if moment != p.moment {
		p.moment, p.clock = moment, game.OrderOfPlay(moment.Table.Clock, moment.Actor)
	}
}

func (p *Panel) draw(c ui.Canvas, box ui.Box) {
	row := box.Centred(box.W, 30)
	if len(p.clock.Holding) > 0 {
		p.drawHolding(c, row.CutRight(p.holdingWidth(c, row.W/5)))
		row.CutRight(2 * gap)
	}
	slots := p.clock.Slots
	before, after := slots, []view.Slot(nil)
	var open view.Slot
	if i := slices.IndexFunc(slots, func(slot view.Slot) bool { return slot.Now }); i >= 0 {
		before, open, after = slots[:i], slots[i], slots[i+1:]
	}
	present := p.presentOf(c, open, row.W-gap)
	chart := planChart(c, before, after, row.W-present.width()-gap)
	present.spend(&chart.spare)
	chart.fill()
	chart.strike(p.owing(open))

	for _, slot := range chart.before {
		p.drawSlot(c, slot, &row)
	}
	p.present = row.CutLeft(present.width()).Inset(0, -1)
	row.CutLeft(gap)
	for _, slot := range chart.after {
		p.drawSlot(c, slot, &row)
	}
	p.drawPresent(c, present, p.present)
}

// owes reports whether someone's next phase will go on an abort, or on shaking off a Stun.
func (p *Panel) owes(name string) bool {
	who, _ := p.moment.Table.Character(name)
	return name != p.moment.Actor && (who.Is("aborted") || who.Is("stunned"))
}

// owing are those whose lost phase comes after the present slot.
func (p *Panel) owing(open view.Slot) (names []string) {
	toCome := open.Who[slices.Index(open.Who, p.moment.Actor)+1:]
	for _, who := range p.moment.Table.Characters {
		if !slices.Contains(toCome, who.Name) && p.owes(who.Name) {
			names = append(names, who.Name)
		}
	}
	return names
}

// drawBadge draws someone's counter, to be clicked.
func (p *Panel) drawBadge(c ui.Canvas, name string, box ui.Box, radius float64) {
	widget.Counter(c, p.moment.Counters[name], box, radius)
	if p.owes(name) {
		drawLost(c, box)
	}
	p.answer(c, name, box)
}

func (p *Panel) answer(c ui.Canvas, name string, box ui.Box) {
	tip := ui.Tip{Title: name, Text: "Click to look at them."}
	if who, _ := p.moment.Table.Character(name); who.Ready {
		tip.Text = "Click to act as them."
	}
	c.Add(ui.Zone{Box: box, Tip: tip, Click: func() { p.choose(name) }})
}

// drawBadges draws as many as fit in a row. The last place goes to a count of the rest, which lists them.
func (p *Panel) drawBadges(c ui.Canvas, names []string, row ui.Box, count ui.Style) {
	for i, name := range names {
		if row.W < badgeWidth {
			return
		}
		place := row.CutLeft(badgeWidth)
		if rest := names[i:]; row.W < badgeWidth && len(rest) > 1 {
			drawCount(c, len(rest), place, count)
			c.Add(ui.Zone{Box: place, Click: func() { p.list(rest, place) }, Tip: ui.Tip{Text: "Click for the rest."}})
			return
		}
		p.drawBadge(c, name, place, badgeWidth/2-1)
	}
}

func (p *Panel) list(names []string, beside ui.Box) {
	var items []ui.Item
	for _, name := range names {
		items = append(items, ui.Item{Label: name, Take: func() { p.choose(name) }})
	}
	p.window.OpenMenu(ui.Menu{Beside: beside, Items: items})
}

const badgeWidth = 22

var holdingCaption = caption.In(paint.Green)

// namesHolder reports whether there is but one, whose name is not very long.
func (p *Panel) namesHolder(c ui.Canvas) bool {
	_, width := spelt(c, "HOLDING", p.clock.Holding[0])
	return len(p.clock.Holding) == 1 && width == 0
}

// holdingWidth has room for the name of a lone holder, and for the counters of several.
func (p *Panel) holdingWidth(c ui.Canvas, most int) int {
	names := p.clock.Holding
	if p.namesHolder(c) {
		return labelledWidth(c, "HOLDING", names[0]) + 8
	}
	heading := c.Width(holdingCaption, "HOLDING") + 14
	return heading + badgeWidth*min(len(names), max((most-heading)/badgeWidth, 2))
}

func (p *Panel) drawHolding(c ui.Canvas, box ui.Box) {
	c.Fill(box, ui.ButtonRadius, paint.Card)
	c.Outline(box, ui.ButtonRadius, 1.5, paint.Green)
	names, row := p.clock.Holding, box.Inset(4, 0)
	if p.namesHolder(c) {
		p.drawLabelled(c, holdingCaption, "HOLDING", nameStyle, names[0], row)
		return
	}
	row.CutLeft(3)
	c.Run(holdingCaption, "HOLDING", &row)
	row.CutLeft(3)
	p.drawBadges(c, names, row, caption.In(paint.Text))
}
