package mode

import (
	"slices"
	"strings"

	"knockback/game/internal/bar"
	"knockback/game/internal/seat"
	"knockback/game/internal/sight"
	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// A route plans the selected character's move, through the waypoints that it has been given.
type route struct {
	seat      *seat.Seat
	bar       *bar.Bar
	waypoints []stop
	shown     shownReach
}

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

// cells are those of the waypoints.
func (r *route) cells() (cells []grid.Cell) {
	for _, s := range r.waypoints {
		cells = append(cells, s.Cell)
	}
	return cells
}

// setOut is where the rest of the move begins.
func (r *route) setOut() grid.Place {
	if len(r.waypoints) > 0 {
		return r.waypoints[len(r.waypoints)-1].Place
	}
	return sight.PlaceOf(r.seat.Character(r.seat.Selected()))
}

// placeFor is where a click on a cell would end a move: at the altitude that is set, or on the surface that shows.
func (r *route) placeFor(move view.Action, cell grid.Cell) grid.Place {
	p := r.seat.Surface(cell)
	if altitude, set := r.bar.Altitude(move); set {
		p.Altitude = altitude
	}
	return p
}

func (r *route) stopAt(move view.Action, p grid.Place) stop {
	_, set := r.bar.Altitude(move)
	onFoot := !bar.Flies(move)
	if !r.seat.Building.Storeyed() {
		// Only someone who clings has a way down a wall to be found.
		return stop{p, onFoot && bar.HasAltitude(move) && (set || p.Altitude != r.setOut().Altitude)}
	}
	return stop{p, !onFoot || p.Altitude != r.setOut().Altitude}
}

// movePlan is the move of a click on a cell. On stairs it takes them, if that can be done.
func (r *route) movePlan(move view.Action, cell grid.Cell) Plan {
	to := r.placeFor(move, cell)
	for _, end := range r.flightsFrom(move, to) {
		if plan := r.stairsPlan(move, to, end); plan.Preview.Refusal == "" || to == r.setOut() {
			return plan
		}
	}
	return r.moveTo(move, to)
}

// flightsFrom lists the far ends of the stairs at a place, for a mover who walks to it on their own storey.
// An end that shows through the stairwell is left out, as it can be clicked itself.
func (r *route) flightsFrom(move view.Action, p grid.Place) []grid.Place {
	me := r.seat.Character(r.seat.Selected())
	if _, set := r.bar.Altitude(move); set || !bar.Walks(move) || p.Altitude != r.setOut().Altitude ||
		len(me.Cells) > 1 || me.Aboard != "" {
		return nil
	}
	return slices.DeleteFunc(r.seat.Building.Flights(p), func(end grid.Place) bool { return r.seat.Surface(end.Cell) == end })
}

func (r *route) stairsPlan(move view.Action, from, to grid.Place) Plan {
	plan, way := r.moveTo(move, to), "up"
	if to.Altitude < from.Altitude {
		way = "down"
	}
	plan.Label = "take " + r.seat.Selected() + " " + way + " the stairs to " + r.seat.Where(to)
	return plan
}

func (r *route) moveTo(move view.Action, to grid.Place) Plan {
	me, end := r.seat.Character(r.seat.Selected()), r.stopAt(move, to)
	label := "move " + me.Name + " to "
	if me.Aboard != "" {
		label = "drive " + me.Aboard + " to "
	}
	if end.placed && to.Altitude != me.Altitude {
		label += r.seat.Where(to)
	} else {
		label += to.Cell.String()
	}
	order, spot := r.bar.Order(move, along(r.through(end))), sight.Spot{OnMap: true, Cell: to.Cell}
	plan := Trying(r.seat.Sight, label, order, spot)
	if plan.Preview.Refusal != "" && r.mayDetour(move) {
		plan = Trying(r.seat.Sight, label, detouring(order), spot)
	}
	return plan.by(move)
}

// mayDetour reports whether a move is one that may need a way through a hole, or past the edge of a floor.
func (r *route) mayDetour(move view.Action) bool {
	own := r.seat.Character(r.seat.Selected()).Altitude
	altitude, set := r.bar.Altitude(move)
	changes := set && altitude != own || slices.ContainsFunc(r.waypoints, func(s stop) bool { return s.Altitude != own })
	return changes && bar.Flies(move) && len(r.seat.Building.Storeys()) > 0
}

func detouring(move command.Command) command.Command { return move.With("detour", command.Word("yes")) }

// goThrough adds a waypoint, or says why the move cannot go there.
func (r *route) goThrough(move view.Action, cell grid.Cell) (refusal string) {
	to := r.placeFor(move, cell)
	refusal = r.moveTo(move, to).Preview.Refusal
	if refusal == "" {
		r.waypoints = r.through(r.stopAt(move, to))
	}
	return refusal
}

func (r *route) stepBack() { r.waypoints = r.waypoints[:max(len(r.waypoints)-1, 0)] }

// through is the waypoints and then a stop, unless that is the last of them.
func (r *route) through(end stop) []stop {
	return slices.CompactFunc(append(slices.Clone(r.waypoints), end), func(a, b stop) bool {
		return a.Cell == b.Cell && (a.Altitude == b.Altitude || !a.placed && !b.placed)
	})
}

// onStairs reports whether the mover stands at the end of some stairs, and is pointed at.
func (r *route) onStairs(move view.Action, at sight.Spot) bool {
	here := r.setOut()
	return r.seat.Surface(at.Cell) == here && len(r.flightsFrom(move, here)) > 0
}

// withRunUp lets an attack find its own way to the target, by the move that is ready.
func (r *route) withRunUp(attack command.Command) command.Command {
	move, mobile := r.bar.Move()
	if !mobile || move.Refusal != "" {
		return attack
	}
	attack = attack.With("runup", command.Word(command.Auto)).WithKeys(move.Order.Keys...)
	if len(r.waypoints) > 0 {
		attack = attack.With("via", listed(r.waypoints))
	}
	return attack
}

func (r *route) changesStorey(move view.Action) bool {
	altitude, _ := r.bar.Altitude(move)
	return r.seat.Building.StoreyOf(altitude) != r.seat.Building.StoreyOf(r.setOut().Altitude)
}
