package hurl

import (
	"slices"
	"strings"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/fall"
	"knockback/rules/view"
)

// Outcomes adds up where a hurled body may land and which walls it may hit, for a forecast.
type Outcomes struct {
	Line     []board.Place
	Landings []view.Landing
	Falls    []view.Fall
	Walls    []view.Risk
	// first names the first wall or floor in the way.
	first Impact
	// IntoWall, ThroughWall and IntoSomeone are the chances of each at least once.
	IntoWall, ThroughWall, IntoSomeone float64
}

// Add counts one trace, which has that chance.
func (o *Outcomes) Add(trace Trace, chance float64) {
	if len(trace.Way) > len(o.Line) {
		o.Line = trace.Way
	}
	o.landing(trace.End).Chance += chance
	for n, impact := range trace.Impacts {
		switch {
		case impact.Other != nil:
			o.IntoSomeone += chance
		case n == 0:
			o.IntoWall += chance
			if o.first.Into == "" {
				o.first = impact
			}
		}
		for _, section := range impact.Obstacle.Sections {
			o.risk(section, chance, impact.Through)
		}
	}
	if trace.Breaks() {
		o.ThroughWall += chance
	}
}

func (o *Outcomes) landing(p board.Place) *view.Landing {
	i := slices.IndexFunc(o.Landings, func(l view.Landing) bool { return l.Cell == p.Cell && l.Altitude == p.Altitude })
	if i < 0 {
		i, o.Landings = len(o.Landings), append(o.Landings, view.Landing{Cell: p.Cell, Altitude: p.Altitude})
	}
	return &o.Landings[i]
}

// Fell shows the fall that follows a trace.
func (o *Outcomes) Fell(trace *Trace, landings []fall.Landing, dice ...string) {
	fall := view.Fall{From: grid.Place(trace.End), Dice: strings.Join(dice, " + ")}
	for _, l := range landings {
		fall.Hits = append(fall.Hits, grid.Place(l.At))
		fall.Cells += l.Drop
	}
	if len(fall.Hits) > 0 &&
		!slices.ContainsFunc(o.Falls, func(known view.Fall) bool { return known.From == fall.From }) {
		o.Falls = append(o.Falls, fall)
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
	o.Draw(forecast)
	if o.IntoWall > 0 {
		forecast.Figures = append(forecast.Figures, view.ChanceOf("…into "+o.first.Name(t), o.IntoWall))
	}
	if o.IntoWall > 0 && !o.first.Bounds() {
		forecast.Figures = append(forecast.Figures, view.ChanceOf("…through it", o.ThroughWall))
	}
	if o.IntoSomeone > 0 {
		forecast.Figures = append(forecast.Figures, view.ChanceOf("…into someone", o.IntoSomeone))
	}
}

// Draw puts the outcomes on a forecast's map.
func (o *Outcomes) Draw(forecast *view.Forecast) {
	forecast.Landings, forecast.Falls, forecast.Walls = o.Landings, o.Falls, o.Walls
	if len(o.Line) > 0 {
		forecast.Line, forecast.LineAltitudes = table.Split(o.Line)
	}
}

// Between begins the forecast of something that goes from one place to another with no roll to hit.
func Between(from, to board.Place) *view.Forecast {
	return &view.Forecast{
		From: from.Cell, FromAltitude: from.Altitude, To: to.Cell, ToAltitude: to.Altitude,
		Hit: 1, Needs: "no roll to hit",
	}
}
