// Package chart is the panel with the speed chart: a box for each slot of the turn, with those who act in it.
package chart

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/panel"
	"knockback/render/internal/ui"
	"knockback/rules/view"
)

// slotMargin is the width of a slot that its counters cannot use.
const slotMargin = 8

var slotLabel = ui.Heading.Sized(12.5)

// A Panel is the chart.
type Panel struct {
	moment *panel.Moment
	cache  ui.Cache[*panel.Moment]
}

// New makes the panel.
func New() *Panel { return &Panel{} }

func (p *Panel) Draw(c ui.Canvas, room *ui.Box, shown panel.Shown) {
	p.moment = shown.Moment
	p.cache.Draw(c, *room, p.moment, p.draw)
}

func (p *Panel) draw(c ui.Canvas, box ui.Box) {
	c.Ground(box, paint.Backdrop)
	row, slots := box.Inset(2, 7), p.moment.Table.Clock.Slots
	size := max(18, int(math.Ceil(16/c.Scale))) // any smaller, and a counter has no initials
	for i, width := range slotWidths(slots, size, row.W) {
		slot, box := slots[i], row.CutLeft(width).Inset(2, 0)
		ground, label := paint.Card, paint.Dim
		switch {
		case slot.Now:
			ground, label = paint.Accent, paint.Dark
		case slot.Past:
			ground, label = paint.Panel, paint.Faint
		}
		c.Fill(box, 6, ground)
		who := "Nobody acts."
		if len(slot.Who) > 0 {
			who = strings.Join(slot.Who, ", ")
		}
		c.Add(ui.Zone{Box: box, Tip: ui.Tip{Title: slot.Label, Text: who}})
		lower := box.Inset(2, 2)
		upper := lower.CutTop(lower.H / 2)
		upper.CutLeft(1)
		c.Run(slotLabel.In(label), slot.Label, &upper)
		places := placesIn(lower, size)
		if len(slot.Who) > len(places) {
			places = slices.Concat(placesIn(upper, size), places)
		}
		p.drawSlotCounters(c, slot, places, ui.Caption.Sized(10).In(label).Centred())
	}
}

// slotWidths shares the room evenly, except that busy slots take from quiet ones.
func slotWidths(slots []view.Slot, size, room int) []int {
	widths, spare := make([]int, len(slots)), room
	for i := range widths {
		widths[i] = min(size+slotMargin, room/len(slots))
		spare -= widths[i]
	}
	// A slot has two rows, and its label takes one place.
	for columns := 2; columns <= 4; columns++ {
		quiet := func(slot view.Slot) bool { return len(slot.Who) < 2*columns-2 }
		if busy := slices.DeleteFunc(slices.Clone(slots), quiet); len(busy)*size > spare {
			break
		}
		for i, slot := range slots {
			if !quiet(slot) {
				widths[i] += size
				spare -= size
			}
		}
	}
	for ; spare > 0 && len(widths) > 0; spare-- {
		widths[slices.Index(widths, slices.Min(widths))]++
	}
	return widths
}

func placesIn(row ui.Box, size int) (places []ui.Box) {
	for row.W >= size {
		places = append(places, row.CutLeft(size))
	}
	return places
}

// drawSlotCounters gives the last place to a count of those for whom there is none.
func (p *Panel) drawSlotCounters(c ui.Canvas, slot view.Slot, places []ui.Box, rest ui.Style) {
	for i, name := range slot.Who[:min(len(slot.Who), len(places))] {
		if left := len(slot.Who) - i; i == len(places)-1 && left > 1 {
			c.Text(rest, "+"+strconv.Itoa(left), places[i].Inset(-3, 0))
			return
		}
		counter := p.moment.Counters[name]
		if slot.Past {
			counter.Color = paint.Mix(counter.Color, paint.Panel, 0.6)
		}
		c.Counter(counter, places[i], float64(places[i].W-1)/2)
	}
}
