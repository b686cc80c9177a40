package order

import (
	"slices"
	"strconv"
	"strings"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
	"knockback/rules/view"
)

const (
	slotMargin = 6
	pipWidth   = 19 // a small counter's
)

var slotLabel = ui.Strong.Sized(11.5)

// A slot is one of the chart's that is not the present, with the room that it has been given.
type slot struct {
	view.Slot
	label, pips, padding int
	// lost are those of its Who that will not have their phase.
	lost []string
}

func (s *slot) width() int { return s.label + 2*slotMargin + s.pips*pipWidth + s.padding }

// A chart is the slots on either side of the present, and the room that they have yet to share.
type chart struct {
	before, after []*slot
	spare         int
}

// planChart gives each slot room for its label. If that is too much, the earliest go, and then the latest.
func planChart(c ui.Canvas, before, after []view.Slot, room int) *chart {
	plan := &chart{spare: room}
	add := func(to *[]*slot, slots []view.Slot) {
		for _, each := range slots {
			added := &slot{Slot: each, label: c.Width(slotLabel, each.Label)}
			*to = append(*to, added)
			plan.spare -= added.width() + gap
		}
	}
	add(&plan.before, before)
	add(&plan.after, after)
	for plan.spare < 0 && len(plan.before) > 0 {
		plan.spare += plan.before[0].width() + gap
		plan.before = plan.before[1:]
	}
	for last := len(plan.after) - 1; plan.spare < 0 && last >= 0; last-- {
		plan.spare += plan.after[last].width() + gap
		plan.after = plan.after[:last]
	}
	return plan
}

// strike marks the next phase of each who owes one.
func (plan *chart) strike(owing []string) {
	for _, name := range owing {
		if i := slices.IndexFunc(plan.after, func(s *slot) bool { return slices.Contains(s.Who, name) }); i >= 0 {
			plan.after[i].lost = append(plan.after[i].lost, name)
		}
	}
}

// fill shares the spare room: a counter each in turn, to the slots to come before those gone, and then as padding.
func (plan *chart) fill() {
	const most, mostPadding = 9, 40
	all := slices.Concat(plan.after, plan.before)
	for _, some := range [][]*slot{plan.after, plan.before} {
		for range most {
			for _, s := range some {
				if s.pips < len(s.Who) && plan.spare >= pipWidth {
					s.pips++
					plan.spare -= pipWidth
				}
			}
		}
	}
	for i, s := range all {
		s.padding = min(max(plan.spare, 0)/(len(all)-i), mostPadding)
		plan.spare -= s.padding
	}
}

// drawSlot takes a slot off the left of a row. Its last place goes to a count of those who have none.
func (p *Panel) drawSlot(c ui.Canvas, s *slot, row *ui.Box) {
	box := row.CutLeft(s.width())
	row.CutLeft(gap)
	ground, text := paint.Card, paint.Text
	if s.Past {
		ground, text = paint.Mix(paint.Card, paint.Panel, 0.6), paint.Faint
	}
	c.Fill(box, ui.ButtonRadius, ground)
	who := "Nobody acts."
	if len(s.Who) > 0 {
		who = strings.Join(s.Who, ", ")
	}
	tip := ui.Tip{Title: s.Label, Text: who}
	if len(s.lost) > 0 {
		tip.Warning = "This phase is lost to " + strings.Join(s.lost, ", ") + "."
	}
	c.Add(ui.Zone{Box: box, Tip: tip})
	box = box.Inset(slotMargin+s.padding/2, 0)
	c.Run(slotLabel.In(text), s.Label, &box)
	box.X += slotMargin / 2
	for i, name := range s.Who[:s.pips] {
		place := box.CutLeft(pipWidth)
		if left := len(s.Who) - i; i == s.pips-1 && left > 1 && i > 0 {
			drawCount(c, left, place, caption.In(text))
			return
		}
		widget.Counter(c, p.moment.Counters[name], place, pipWidth/2.0-1)
		if s.Past {
			c.Fill(place.Inset(0, 3), 0, paint.Fade(ground, 0.6))
		}
		if slices.Contains(s.lost, name) {
			drawLost(c, place)
		}
	}
}

// drawLost crosses a counter out.
func drawLost(c ui.Canvas, place ui.Box) {
	c.Fill(place.Centred(place.W-2, place.W-2), 4, paint.Fade(paint.Ink, 0.6))
	c.Icon("cross", place, 11, paint.Cream)
}

func drawCount(c ui.Canvas, count int, place ui.Box, style ui.Style) {
	c.Fitted(style.Centred(), "+"+strconv.Itoa(count), place)
}
