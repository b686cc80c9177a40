package bot

import (
	"slices"

	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/path"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/play"
)

// closeIn heads for the nearest enemy.
func (b *turn) closeIn() (command.Command, bool) {
	enemy := b.Nearest(b.c)
	if enemy == nil || b.Touching(b.c, enemy) {
		return command.Command{}, false
	}
	reason := "closes in on " + enemy.Name
	return b.headFor(errand{cells: []grid.Cell{enemy.At}, altitude: enemy.Altitude, reason: reason})
}

// An errand is somewhere to get to.
type errand struct {
	cells    []grid.Cell
	altitude int
	hurry    bool
	reason   string
}

// detour is how much longer than the straight way a route must be before a wall is worth breaking.
const detour = 10

// headFor gives the next step of an errand: a move, opening a door, or breaking a wall.
func (b *turn) headFor(e errand) (command.Command, bool) {
	goal := slices.MinFunc(e.cells, func(x, y grid.Cell) int {
		return b.Board.Grid.Distance(b.c.At, x) - b.Board.Grid.Distance(b.c.At, y)
	})
	straight := b.Board.Grid.Distance(b.c.At, goal)
	doors := func(section int) bool { return b.Board.Section(section).Kind == board.Door }
	breakable := func(section int) bool {
		_, likely := b.tactics.Breach(b.c, section)
		return likely || doors(section)
	}
	gaits := b.tactics.Gaits(b.c, e.hurry)
	slices.SortStableFunc(gaits, func(x, y table.BotGait) int { return y.Allowed - x.Allowed })
	for _, amphibious := range []bool{false, true} {
		for i := range gaits {
			gait := &gaits[i]
			route := b.route(gait, goal, doors, amphibious)
			if !e.hurry && len(route) > straight+detour || route == nil {
				short := b.route(gait, goal, breakable, amphibious)
				if short != nil && (route == nil || len(short)+detour < len(route)) {
					route = short
				}
			}
			if advice, laid := b.bridge(gait, route); laid {
				return advice, true
			}
			if advice, found := b.follow(gait, route, e); found {
				return advice, true
			}
		}
	}
	return command.Command{}, false
}

// route finds the cells from the counter to a goal, turning freely, ignoring everyone, and going through some walls.
// An amphibious route ignores terrain too, for someone who must change between running and swimming on the way.
func (b *turn) route(gait *table.BotGait, goal grid.Cell, through func(section int) bool, amphibious bool) []grid.Cell {
	mover := path.Mover{Board: b.Board, From: b.c.At, Altitude: b.c.Altitude, Footing: gait.Footing, Through: through}
	if amphibious {
		mover.Footing = path.Airborne
	}
	field := mover.Search(nil, 0, goal)
	defer field.Release()
	steps, found := field.Steps(goal)
	if !found {
		return nil
	}
	cells := []grid.Cell{b.c.At}
	for _, h := range steps {
		cells = append(cells, b.Board.Grid.Step(cells[len(cells)-1], h))
	}
	return cells
}

// bridge lays one over the first drop on a walker's route, once it is near.
func (b *turn) bridge(gait *table.BotGait, route []grid.Cell) (command.Command, bool) {
	keys, has := b.tactics.Bridge(b.c)
	overPit := func(c grid.Cell) bool { return b.Board.Terrain(board.Place{Cell: c})&board.Pit != 0 }
	first := slices.IndexFunc(route, overPit)
	if !has || gait.Footing != path.OnFoot || first < 1 || first > gait.Rate {
		return command.Command{}, false
	}
	last := first
	for last+1 < len(route) && overPit(route[last+1]) {
		last++
	}
	lay := b.c.Does(command.Attack, command.OnlyCell(route[first])).
		With("to", command.Cells(route[last])).WithKeys(keys...)
	return table.Advice(lay, "bridges the drop"), play.Allows(b.Table, lay) == nil
}

// follow goes as far along a route as is legal, or deals with the wall that is the next thing on it.
func (b *turn) follow(gait *table.BotGait, route []grid.Cell, e errand) (command.Command, bool) {
	for i := 1; i < min(len(route), gait.Allowed+2); i++ {
		if obstacle, met := b.Board.Obstacle(route[i-1], route[i], b.c.Altitude); met && i == 1 {
			return b.breach(obstacle, route[0].String()+"/"+route[1].String())
		} else if met {
			route = route[:i]
		}
	}
	if b.c.Path.Cost > 0 {
		return command.Command{}, false
	}
	altitude := b.c.Altitude
	if gait.Climbs && len(route) <= gait.Allowed {
		altitude += max(-2, min(e.altitude-altitude, 2))
	}
	if len(route) > 0 && altitude != b.c.Altitude {
		route = append(route[:1:1], route...)
	}
	// The route ignores turning and people, so try a few of its cells, from the furthest back.
	for i, tries := min(len(route)-1, gait.Allowed), 0; i > 0 && tries < 6; i-- {
		to := board.Place{Cell: route[i], Altitude: altitude}
		if !b.Free(to, b.c) || b.unsafe(to) && !b.unsafe(b.c.Place()) && i > 1 {
			continue
		}
		if move, cost := b.moveTo(gait, to); cost > 0 {
			return table.Advice(move, e.reason), true
		}
		tries, i = tries+1, i-tries*i/6
	}
	return command.Command{}, false
}

// breach opens or breaks what is in the way. It tries the command first, as it is rare enough to afford that.
func (b *turn) breach(obstacle board.Obstacle, step string) (command.Command, bool) {
	name := b.WallName(obstacle.Toughest)
	advice := table.Advice(b.c.Does(command.Open, command.Word(step)), "opens "+name)
	if b.Board.Section(obstacle.Toughest).Kind != board.Door {
		keys, _ := b.tactics.Breach(b.c, obstacle.Toughest)
		blow := b.c.Does(command.Attack, command.Wall(step)).WithKeys(keys...)
		advice = table.Advice(blow, "breaks through "+name+", which is the short way")
	}
	return advice, play.Allows(b.Table, advice) == nil
}

// wanted reports whether a goal turns on knocking someone out.
func (b *turn) wanted(target *table.Counter) bool {
	return slices.ContainsFunc(b.Goals, func(goal table.Goal) bool {
		return (goal.Side == b.c.Side) == (goal.Kind == table.Defeat) && slices.Contains(goal.Who, target.Name)
	})
}

// pursueGoal goes for the side's goals that are about getting somewhere.
func (b *turn) pursueGoal() (command.Command, bool) {
	for _, goal := range b.Goals {
		named := slices.Contains(goal.Who, b.c.Name)
		var advice command.Command
		var found bool
		switch {
		case goal.Kind != table.Reach && goal.Kind != table.Rescue || len(goal.Cells) == 0:
		case named || goal.Side == b.c.Side && len(goal.Who) == 0:
			if !b.Board.In(b.c.Footprint(), goal.Cells) {
				dash := errand{cells: b.freeIn(goal.Cells.Region()), hurry: true, reason: "makes for the goal"}
				advice, found = b.headFor(dash)
			}
		case goal.Side == b.c.Side && goal.Kind == table.Rescue:
			advice, found = b.rescue(goal)
		}
		if found {
			return advice, true
		}
	}
	return command.Command{}, false
}

// freeIn lists a region's free cells, or all of them if none is.
func (b *turn) freeIn(region board.Region) []grid.Cell {
	taken := func(c grid.Cell) bool { return !b.Free(board.Place{Cell: c}, b.c) }
	if free := slices.DeleteFunc(region.Cells(), taken); len(free) > 0 {
		return free
	}
	return region.Cells()
}

// rescue carries out whoever this character is the nearest to.
func (b *turn) rescue(goal table.Goal) (command.Command, bool) {
	if load := b.Load(b.c); load != nil && slices.Contains(goal.Who, load.Name) {
		for _, cell := range b.Board.Grid.Within(b.c.At, 1) {
			at := b.Board.Surface(board.Place{Cell: cell, Altitude: b.c.Altitude})
			withinReach := !b.Aloft(b.c) && b.Board.Touching(b.c.Footprint(), at.Footprint())
			if goal.Cells.Has(at) && withinReach && b.Free(at, nil) {
				return table.Advice(b.c.Does(command.Drop, command.Cells(cell)), "sets "+load.Name+" down safely"), true
			}
		}
		reason := "carries " + load.Name + " to safety"
		return b.headFor(errand{cells: b.freeIn(goal.Cells.Region()), hurry: true, reason: reason})
	}
	for _, name := range goal.Who {
		person := b.Named(name)
		if person == nil || person.Rides > 0 || person.Is(table.Dead) ||
			b.Board.In(person.Footprint(), goal.Cells) || !b.nearestFriendTo(person) {
			continue
		}
		if !b.Touching(b.c, person) {
			return b.headFor(errand{cells: []grid.Cell{person.At}, reason: "goes to rescue " + name})
		}
		if b.tactics.Lifts(b.c, person) {
			return table.Advice(b.c.Does(command.Carry, command.Name(name)), "picks "+name+" up"), true
		}
	}
	return command.Command{}, false
}

func (b *turn) nearestFriendTo(person *table.Counter) bool {
	mine := b.Apart(b.c, person)
	return !slices.ContainsFunc(b.Counters, func(c *table.Counter) bool {
		return c.Side == b.c.Side && c != person && !c.Is(table.Unconscious) && b.Load(c) == nil &&
			b.Apart(c, person) < mine
	})
}
