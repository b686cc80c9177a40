package render

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
	"knockback/rules/view"
)

// slotMargin is the width of a slot that its counters cannot use.
const slotMargin = 8

var slotLabel = ui.Heading.Sized(12.5)

// drawChart draws the order of play: a box for each slot, with those who act in it.
func (b *battle) drawChart(c ui.Canvas, row ui.Box) {
	slots := b.shown.Clock.Slots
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
		b.drawSlotCounters(c, slot, places, ui.Caption.Sized(10).In(label).Centred())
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
		busy := slices.DeleteFunc(slices.Clone(slots), func(slot view.Slot) bool { return len(slot.Who) < 2*columns-2 })
		if len(busy)*size > spare {
			break
		}
		for i, slot := range slots {
			if len(slot.Who) >= 2*columns-2 {
				widths[i], spare = widths[i]+size, spare-size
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
func (b *battle) drawSlotCounters(c ui.Canvas, slot view.Slot, places []ui.Box, rest ui.Style) {
	for i, name := range slot.Who[:min(len(slot.Who), len(places))] {
		if left := len(slot.Who) - i; i == len(places)-1 && left > 1 {
			c.Text(rest, "+"+strconv.Itoa(left), places[i].Inset(-3, 0))
			return
		}
		counter := b.counters[name]
		if slot.Past {
			counter.Color = paint.Mix(counter.Color, paint.Panel, 0.6)
		}
		c.Counter(counter, places[i], float64(places[i].W-1)/2)
	}
}
