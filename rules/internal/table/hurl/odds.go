package hurl

import (
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/view"
)

// Odds are the exact chances of one attack on one character. A miss counts in all of them.
type Odds struct {
	Hit, Stunned, KnockedOut, KnockedDown, KnockedBack float64
	// Means are the damage that gets through, to each gauge.
	Means         []Mean
	MeanKnockback float64
	// Target is where the character stays unless they are hurled.
	Target board.Place
	// InAll counts impacts and falls too, if they could be worked out.
	InAll *view.Toll
	Outcomes
}

// A Mean is the average loss to one gauge.
type Mean struct {
	Of     string
	Amount float64
}

// Hurled counts one way of being knocked back, which is that many cells before any wall.
func (o *Odds) Hurled(trace Trace, cells int, chance float64) {
	o.KnockedBack += chance
	o.MeanKnockback += chance * float64(cells)
	o.Add(trace, chance)
}

// Show writes the odds as the command line gives them.
func (o *Odds) Show(shown *view.Odds) {
	shown.Stunned, shown.KnockedOut, shown.InAll = o.Stunned, o.KnockedOut, o.InAll
	shown.KnockedDown, shown.KnockedBack = o.KnockedDown, o.KnockedBack
	shown.ThroughWall, shown.MeanKnockback = o.ThroughWall, o.MeanKnockback
	gauges := map[string]**float64{"stun": &shown.MeanStun, "body": &shown.MeanBody, "health": &shown.MeanHealth}
	for _, mean := range o.Means {
		*gauges[mean.Of] = &mean.Amount
	}
	shown.Landing[o.Target.Cell], shown.Places[grid.Place(o.Target)] = 1-o.KnockedBack, 1-o.KnockedBack
	for _, landing := range o.Landings {
		shown.Landing[landing.Cell] += landing.Chance
		shown.Places[grid.Place{Cell: landing.Cell, Altitude: landing.Altitude}] += landing.Chance
	}
}
