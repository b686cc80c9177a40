package sideview

import (
	"slices"
	"strings"

	"knockback/game"
	"knockback/rules/command"
	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// A story is what the picture tells: of a preview, or of a command that is acted out.
type story struct {
	// along completes the title.
	along string
	cut   cut
	// shot is the line of attack, way is where a body is hurled, and route is a move.
	shot, way, route []grid.Place
	forecast         view.Forecast
	// cast are those who take part, and are drawn even if the cut passes them by.
	cast   []string
	pieces []piece
	// top is the highest altitude in the picture.
	top   int
	notes []note
}

func placesOf(cells []grid.Cell, altitudes []int) []grid.Place {
	places := make([]grid.Place, len(cells))
	for i, cell := range cells {
		if places[i].Cell = cell; i < len(altitudes) {
			places[i].Altitude = altitudes[i]
		}
	}
	return places
}

func level(places []grid.Place) bool {
	return !slices.ContainsFunc(places, func(p grid.Place) bool { return p.Altitude != places[0].Altitude })
}

// foresee tells a preview, or gives nil if its heights do not differ.
func foresee(table *view.Table, plan game.Plan) *story {
	preview := plan.Preview
	s := &story{cast: []string{preview.Who, plan.Target.Who}}
	switch {
	case preview.Forecast != nil:
		s.attack(*preview.Forecast)
		floor := func(risk view.Risk) bool { return table.Map.Sections[risk.Section].Floor }
		if level(slices.Concat(s.shot, s.way)) && len(s.forecast.Falls) == 0 && !slices.ContainsFunc(s.forecast.Walls, floor) {
			return nil
		}
		if strings.HasPrefix(plan.Command, string(command.Throw)) {
			s.along = "along the throw"
		}
		s.notes = notesOn(table, &s.forecast)
	case preview.Route != nil && preview.Refusal == "" && len(table.Map.Storeys) > 0:
		mover, _ := table.Character(preview.Who)
		s.along, s.route = "along the move", routeOf(preview.Route, mover.Altitude)
		if level(s.route) {
			return nil
		}
	default:
		return nil
	}
	return s.cutThrough(table.Map)
}

func (s *story) attack(forecast view.Forecast) {
	from := grid.Place{Cell: forecast.From, Altitude: forecast.FromAltitude}
	to := grid.Place{Cell: forecast.To, Altitude: forecast.ToAltitude}
	s.along, s.forecast, s.shot = "along the attack", forecast, []grid.Place{from, to}
	if s.way = placesOf(forecast.Line, forecast.LineAltitudes); len(s.way) > 1 || len(forecast.Falls) > 0 {
		s.along = "along the knockback"
	}
}

// routeOf adds the climb before a route's cells and the dive after them.
func routeOf(route *view.Route, from int) []grid.Place {
	way := placesOf(route.Cells, route.Altitudes)
	if len(way) == 0 {
		return nil
	}
	first, last := way[0].Cell, way[len(way)-1].Cell
	if route.Direct {
		peak := max(route.Peak, from, route.Altitude)
		way = []grid.Place{{Cell: first, Altitude: peak}, {Cell: last, Altitude: peak}}
	}
	return slices.Concat([]grid.Place{{Cell: first, Altitude: from}}, way, []grid.Place{{Cell: last, Altitude: route.Altitude}})
}

// recount tells the first knockback or fall of some cues that changes height, or gives nil.
func recount(table *view.Table, cues []event.Cue) *story {
	var attack event.Cue
	for i, cue := range cues {
		switch cue.Motion {
		case event.Strike, event.Shoot:
			attack = cue
		case event.Tumble, event.Fall:
			s := &story{along: "as it happened", cast: []string{attack.Who, cue.Who}, way: wayOf(cue.Who, cues[i:])}
			if shot := placesOf(attack.Path, attack.Altitudes); len(shot) > 0 && len(s.way) > 0 {
				s.shot = []grid.Place{shot[0], s.way[0]}
			}
			if !level(s.way) {
				return s.cutThrough(table.Map)
			}
		}
	}
	return nil
}

func wayOf(who string, cues []event.Cue) (way []grid.Place) {
	for _, cue := range cues {
		if cue.Who == who && (cue.Motion == event.Tumble || cue.Motion == event.Fall) {
			way = append(way, placesOf(cue.Path, cue.Altitudes)...)
		}
	}
	return slices.Compact(way)
}

func (s *story) places() []grid.Place { return slices.Concat(s.shot, s.way, s.route) }

func (s *story) cutThrough(m *view.Map) *story {
	s.cut = cut{grid: m.Grid}
	for _, p := range s.places() {
		s.cut.reach(p.Cell)
	}
	s.cut.widen()
	s.pieces = s.cut.pieces(m, s.forecast.Walls)
	s.top = s.summit(m)
	return s
}

// summit takes in the highest place, and the floor over it.
func (s *story) summit(m *view.Map) int {
	highest := s.forecast.AreaAltitude
	for _, p := range s.places() {
		highest = max(highest, p.Altitude)
	}
	top := max(highest+1, 3)
	for _, p := range s.pieces {
		if section := p.in(m); section.Floor && section.Base <= highest+3 {
			top = max(top, section.Base)
		}
	}
	return top
}
