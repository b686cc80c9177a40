package mode

import (
	"slices"
	"strings"

	"knockback/game/internal/bar"
	"knockback/game/internal/sight"
	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// A stop is a waypoint, or the end of a move.
type stop struct {
	grid.Place
	// placed says that it is written with its altitude.
	placed bool
}

func (s stop) value() command.Value {
	if s.placed {
		return command.Place(s.Place)
	}
	return command.Cells(s.Cell)
}

func along(stops []stop) (aim bar.Aim) {
	for _, s := range stops {
		aim.At = append(aim.At, s.value())
	}
	return aim
}

func listed(stops []stop) command.Value {
	names := make([]string, len(stops))
	for i, s := range stops {
		names[i] = s.value().Text()
	}
	return command.Word(strings.Join(names, ","))
}

// Waypoints are the cells that the next move will go through, or where a line begins.
func (m *Aiming) Waypoints() (cells []grid.Cell) {
	for _, s := range m.waypoints {
		cells = append(cells, s.Cell)
	}
	return cells
}

// setOut is where the rest of the move begins.
func (m *Aiming) setOut() grid.Place {
	if len(m.waypoints) > 0 {
		return m.waypoints[len(m.waypoints)-1].Place
	}
	return sight.PlaceOf(m.seat.Character(m.seat.Selected()))
}

// placeFor is where a click on a cell would end a move: at the altitude that is set, or on the surface that shows.
func (m *Aiming) placeFor(move view.Action, cell grid.Cell) grid.Place {
	p := m.seat.Surface(cell)
	if altitude, set := m.bar.Altitude(move); set {
		p.Altitude = altitude
	}
	return p
}

func (m *Aiming) stopAt(move view.Action, p grid.Place) stop {
	_, set := m.bar.Altitude(move)
	onFoot := !bar.Flies(move)
	if !m.seat.Building.Storeyed() {
		// Only someone who clings has a way down a wall to be found.
		return stop{p, onFoot && bar.HasAltitude(move) && (set || p.Altitude != m.setOut().Altitude)}
	}
	return stop{p, !onFoot || p.Altitude != m.setOut().Altitude}
}

// movePlan is the move of a click on a cell. On stairs it takes them, if that can be done.
func (m *Aiming) movePlan(move view.Action, cell grid.Cell) Plan {
	to := m.placeFor(move, cell)
	for _, end := range m.flightsFrom(move, to) {
		if plan := m.stairsPlan(move, to, end); plan.Preview.Refusal == "" || to == m.setOut() {
			return plan
		}
	}
	return m.moveTo(move, to)
}

// flightsFrom lists the far ends of the stairs at a place, for a mover who walks to it on their own storey.
// An end that shows through the stairwell is left out, as it can be clicked itself.
func (m *Aiming) flightsFrom(move view.Action, p grid.Place) []grid.Place {
	me := m.seat.Character(m.seat.Selected())
	if _, set := m.bar.Altitude(move); set || !bar.Walks(move) || p.Altitude != m.setOut().Altitude ||
		len(me.Cells) > 1 || me.Aboard != "" {
		return nil
	}
	return slices.DeleteFunc(m.seat.Building.Flights(p), func(end grid.Place) bool { return m.seat.Surface(end.Cell) == end })
}

func (m *Aiming) stairsPlan(move view.Action, from, to grid.Place) Plan {
	plan, way := m.moveTo(move, to), "up"
	if to.Altitude < from.Altitude {
		way = "down"
	}
	plan.Label = "take " + m.seat.Selected() + " " + way + " the stairs to " + m.seat.Where(to)
	return plan
}

func (m *Aiming) moveTo(move view.Action, to grid.Place) Plan {
	me, end := m.seat.Character(m.seat.Selected()), m.stopAt(move, to)
	label := "move " + me.Name + " to "
	if me.Aboard != "" {
		label = "drive " + me.Aboard + " to "
	}
	if end.placed && to.Altitude != me.Altitude {
		label += m.seat.Where(to)
	} else {
		label += to.Cell.String()
	}
	order, spot := m.bar.Order(move, along(m.through(end))), sight.Spot{OnMap: true, Cell: to.Cell}
	plan := Trying(m.seat.Sight, label, order, spot)
	if plan.Preview.Refusal != "" && m.mayDetour(move) {
		plan = Trying(m.seat.Sight, label, detouring(order), spot)
	}
	return plan.by(move)
}

// mayDetour reports whether a move is one that may need a way through a hole, or past the edge of a floor.
func (m *Aiming) mayDetour(move view.Action) bool {
	own := m.seat.Character(m.seat.Selected()).Altitude
	altitude, set := m.bar.Altitude(move)
	changes := set && altitude != own || slices.ContainsFunc(m.waypoints, func(s stop) bool { return s.Altitude != own })
	return changes && bar.Flies(move) && len(m.seat.Building.Storeys()) > 0
}

func detouring(move command.Command) command.Command { return move.With("detour", command.Word("yes")) }

// goThrough adds a waypoint, or says why the move cannot go there.
func (m *Aiming) goThrough(move view.Action, cell grid.Cell) (refusal string) {
	to := m.placeFor(move, cell)
	refusal = m.moveTo(move, to).Preview.Refusal
	if refusal == "" {
		m.waypoints = m.through(m.stopAt(move, to))
	}
	return refusal
}

// through is the waypoints and then a stop, unless that is the last of them.
func (m *Aiming) through(end stop) []stop {
	return slices.CompactFunc(append(slices.Clone(m.waypoints), end), func(a, b stop) bool {
		return a.Cell == b.Cell && (a.Altitude == b.Altitude || !a.placed && !b.placed)
	})
}

// A shownReach is a reach as it was last cut down to the storey in view.
type shownReach struct {
	whole, shown *view.Reach
	storey       int
}

// reach has, for each cell, the cost of the move that a click on it would make.
func (m *Aiming) reach() *view.Reach {
	move, mobile := m.bar.Mover()
	if !mobile || move.Refusal != "" || m.declared != nil || len(m.Picked()) > 0 || m.aimsAtParts() {
		return nil
	}
	way := m.waypoints
	altitude, set := m.bar.Altitude(move)
	if last := m.setOut(); set && len(way) > 0 && way[len(way)-1].placed && last.Altitude != altitude {
		way = append(slices.Clip(way), stop{Place: last}) // Only a bare cell takes the altitude that is set.
	}
	order := m.bar.Order(move, along(way))
	if m.mayDetour(move) {
		order = detouring(order)
	}
	whole := m.seat.Reach(order)
	if whole == nil || whole.Places == nil || set {
		return whole
	}
	if m.shown.whole != whole || m.shown.storey != m.seat.Storey() {
		m.shown = shownReach{whole, m.cutDown(*whole), m.seat.Storey()}
	}
	return m.shown.shown
}

func (m *Aiming) cutDown(reach view.Reach) *view.Reach {
	reach.Cells = map[grid.Cell]int{}
	for p, cost := range reach.Places {
		if m.seat.Surface(p.Cell) == p {
			reach.Cells[p.Cell] = cost
		}
	}
	return &reach
}
