package working

import (
	"testing"

	"knockback/render/internal/ui"
	"knockback/render/internal/ui/uitest"
	"knockback/rules/event"
)

func TestASumIsSetOutTermByTermWithItsTotal(t *testing.T) {
	e := event.Event{Text: "Post is hit.", Rule: "Defences come off.", Sums: []event.Sum{{
		Label: "STUN",
		Terms: event.Terms{{Label: "rolled", Value: 30}, {Label: "charge", Value: 4}, {Label: "armour", Value: -12}},
	}}}
	u := uitest.Before(t, func(c ui.Canvas) { Event(c, e, &ui.Box{W: 300, H: 400}) })
	u.Sees("Post is hit. Rolled 30 Charge +4 Armour −12 STUN 22 Defences come off.")
}

func TestARollIsMarkedInItsBand(t *testing.T) {
	bar := &event.Bar{Rolled: 80, Bands: []event.Band{{From: 1, Result: "miss"}, {From: 61, Result: "hit"}}}
	u := uitest.Before(t, func(c ui.Canvas) { Bar(c, bar, &ui.Box{W: 300, H: 400}) })
	if band, mark := u.Find("hit"), u.Find("80").Middle(); band.X != 180 || mark.X < band.X {
		t.Errorf("the band is %v, and the mark at %v", band, mark)
	}
}
