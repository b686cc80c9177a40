package hurl

import (
	"slices"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/table"
	"knockback/rules/view"
)

// Outcomes adds up where a hurled body may land and which walls it may hit, for a forecast.
type Outcomes struct {
	Line     []grid.Cell
	Landings []view.Landing
	Walls    []view.Risk
	// IntoWall, ThroughWall and IntoSomeone are the chances of each at least once.
	IntoWall, ThroughWall, IntoSomeone float64
}

// Add counts one trace, which has that chance.
func (o *Outcomes) Add(trace Trace, chance float64) {
	if len(trace.Cells) > len(o.Line) {
		o.Line = trace.Cells
	}
	i := slices.IndexFunc(o.Landings, func(l view.Landing) bool { return l.Cell == trace.End })
	if i < 0 {
		i, o.Landings = len(o.Landings), append(o.Landings, view.Landing{Cell: trace.End})
	}
	o.Landings[i].Chance += chance
	for n, impact := range trace.Impacts {
		switch {
		case impact.Other != nil:
			o.IntoSomeone += chance
		case n == 0:
			o.IntoWall += chance
		}
		for _, section := range impact.Obstacle.Sections {
			o.risk(section, chance, impact.Through)
		}
	}
	if trace.Breaks() {
		o.ThroughWall += chance
	}
}

// Breaks adds to the chance that an obstacle is broken, though nobody goes through it.
func (o *Outcomes) Breaks(obstacle board.Obstacle, chance float64) {
	for i, risk := range o.Walls {
		if slices.Contains(obstacle.Sections, risk.Section) {
			o.Walls[i].Broken += chance
		}
	}
}

func (o *Outcomes) risk(section int, chance float64, broken bool) {
	i := slices.IndexFunc(o.Walls, func(r view.Risk) bool { return r.Section == section })
	if i < 0 {
		i, o.Walls = len(o.Walls), append(o.Walls, view.Risk{Section: section})
	}
	o.Walls[i].Hit += chance
	if broken {
		o.Walls[i].Broken += chance
	}
}

// ShowOutcomes puts the outcomes on a forecast's map and among its figures.
func ShowOutcomes(t *table.Table, o *Outcomes, forecast *view.Forecast) {
	forecast.Line, forecast.Landings, forecast.Walls = o.Line, o.Landings, o.Walls
	if o.IntoWall > 0 {
		forecast.Figures = append(forecast.Figures,
			view.ChanceOf("…into "+t.WallName(o.Walls[0].Section), o.IntoWall),
			view.ChanceOf("…through it", o.ThroughWall))
	}
	if o.IntoSomeone > 0 {
		figure := view.ChanceOf("…into someone", o.IntoSomeone)
		forecast.Figures = append(forecast.Figures, figure)
	}
}

// Certain is the forecast of a hurl whose outcome is known.
func Certain(c *table.Counter, trace Trace) *view.Forecast {
	var o Outcomes
	o.Add(trace, 1)
	return &view.Forecast{
		From: c.At, To: c.At, Hit: 1, Needs: "no roll to hit", Line: o.Line, Landings: o.Landings, Walls: o.Walls,
	}
}

// Odds are the exact chances of one attack on one character. A miss counts in all of them.
type Odds struct {
	Hit, Stunned, KnockedOut, KnockedDown, KnockedBack float64
	// Means are the damage that gets through, to each gauge.
	Means         []Mean
	MeanKnockback float64
	// Target is where the character stays unless they are hurled.
	Target grid.Cell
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
	shown.Landing[o.Target] = 1 - o.KnockedBack
	for _, landing := range o.Landings {
		shown.Landing[landing.Cell] += landing.Chance
	}
}
