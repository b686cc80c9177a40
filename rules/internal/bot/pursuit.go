package bot

import (
	"cmp"
	"math"
	"slices"

	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/table"
)

// closeIn heads for the quarry or the nearest enemy, or for something to throw at one who is out of reach.
func (b *turn) closeIn() (command.Command, bool) {
	enemy := cmp.Or(b.quarry(), b.runaway(), b.Nearest(b.c))
	if enemy == nil || b.post != nil {
		return command.Command{}, false
	}
	enemy = cmp.Or(b.VehicleOf(enemy), enemy)
	if b.Board.Touching(b.body.Footprint(), enemy.Footprint()) {
		return command.Command{}, false
	}
	threat := b.tactics.Threat(b.c)
	if advice, fetching := b.fetch(enemy, threat); fetching {
		return advice, true
	}
	e := b.beside(enemy.Footprint(), "closes in on "+enemy.Name)
	if threat.Ranged && b.c.Path.Cost == 0 && !b.Sees(b.c, table.AimOn(enemy)) {
		e.pause = func(p board.Place) bool { return b.Board.Sees(p, enemy.Place()) }
	}
	if !threat.Flies && b.Aloft(enemy) && !b.Board.Storeyed() {
		under := b.Board.Resting(enemy.Footprint())
		if b.Board.Grid.Distance(b.body.At, under.Cell) <= 1 {
			return command.Command{}, false
		}
		e = b.beside(enemy.FootprintAt(under), e.reason)
	}
	return b.headFor(e)
}

// canClose reports whether the character could close in now.
func (b *turn) canClose() bool {
	_, moving := b.closeIn()
	return moving
}

// fetch goes to an object that a brawler could throw at an enemy: one on the way, or any if the enemy is out of reach in the air.
func (b *turn) fetch(enemy *table.Counter, threat table.Threat) (command.Command, bool) {
	if threat.Ranged || len(b.Board.Objects()) == 0 || b.level == table.Easy || b.body != b.c {
		return command.Command{}, false
	}
	furthest := threat.Lunge + 1
	if b.Aloft(enemy) && !threat.Flies {
		furthest = board.Unlimited
	} else if b.Apart(b.c, enemy) <= 3*threat.Lunge+1 {
		return command.Command{}, false
	}
	nearest := -1
	for _, section := range b.Objects() {
		room := b.RoomOf(section)
		far := b.Board.Apart(b.c.Footprint(), room)
		if far <= furthest && b.Board.Apart(room, enemy.Footprint()) < b.tactics.Throws(b.c, section) {
			nearest, furthest = section, far-1
		}
	}
	if nearest < 0 {
		return command.Command{}, false
	}
	name, room := b.WallName(nearest), b.RoomOf(nearest)
	if b.ByObject(b.c, nearest) {
		if advice, legal := b.ifLegal(b.c.Does(command.Carry, command.Name(b.Board.Section(nearest).Name)), "picks up "+name+", to throw"); legal {
			return advice, true
		}
		return table.Advice(b.c.Does(command.End), "gets ready to lift "+name), b.c.Path.Cost > 0
	}
	if b.c.Path.Cost > 0 {
		return command.Command{}, false
	}
	return b.headFor(errand{aim: room.Place, reason: "goes for " + name + ", to throw", arrived: func(p board.Place) bool {
		flat, _ := b.Board.Gap(b.c.FootprintAt(p), room)
		return flat <= 1 && p.Altitude == room.Altitude && b.Free(p, b.c)
	}})
}

// search looks for enemies when none is to be seen and the fight is not over: half a move, and then a look round.
func (b *turn) search() (command.Command, bool) {
	if b.Winner != "" || b.FreePlay || b.Nearest(b.c) != nil || !b.hunts() {
		return command.Command{}, false
	}
	if b.c.Path.Cost == 0 && b.post == nil {
		spot := b.beat()
		e := errand{
			aim: spot, reason: "goes looking for the enemy",
			arrived: func(p board.Place) bool { return b.Board.Distance(p, spot) <= 1 },
			pause:   func(board.Place) bool { return true },
		}
		if advice, moving := b.headFor(e); moving {
			return advice, true
		}
	}
	return b.ifLegal(b.c.Does("search"), "looks round for the enemy")
}

// beat is where a searcher is heading. It changes when there has been time to get there, and in the end covers the map evenly.
func (b *turn) beat() board.Place {
	// The two steps of a sequence that fills a square without bunching, and the cells that a searcher covers in a turn.
	const across, down, pace = 0.7548776662, 0.5698402910, 12
	g := b.Board.Grid
	turn, _ := b.System.Now()
	turns := 1 + max(g.Columns, g.Rows)/(2*pace)
	if b.byRounds() {
		// A round has one action, where a turn has several phases.
		turns *= 3
	}
	n := turn/turns + 7*slices.Index(b.Counters, b.c)
	cell := grid.Cell{
		Column: int(math.Mod(0.5+across*float64(n), 1) * float64(g.Columns)),
		Row:    int(math.Mod(0.5+down*float64(n), 1) * float64(g.Rows)),
	}
	surfaces := b.Board.Surfaces(cell)
	if len(surfaces) == 0 {
		return board.Place{Cell: cell}
	}
	return board.Place{Cell: cell, Altitude: surfaces[n%len(surfaces)]}
}

// getOut leaves a vehicle that is no use any more, or from which the character cannot fight an enemy who is near.
func (b *turn) getOut() (command.Command, bool) {
	const near = 3
	enemy := b.Nearest(b.c)
	if b.body == b.c || enemy == nil || b.c.Side == table.Bystanders {
		return command.Command{}, false
	}
	stranded := b.body.Is(table.Wrecked) || b.Driver(b.body) == b.c && len(b.fightingGaits()) == 0 && b.c.Path.Cost == 0
	idle := b.Driver(b.body) != b.c && !b.tactics.Threat(b.c).Ranged && b.Apart(b.c, enemy) <= near
	if !stranded && (!idle || b.post != nil) {
		return command.Command{}, false
	}
	cells := b.Board.Grid.Within(b.body.At, 1+b.body.Shape.Head().Extent())
	slices.SortStableFunc(cells, func(x, y grid.Cell) int {
		return b.Board.Grid.Distance(x, enemy.At) - b.Board.Grid.Distance(y, enemy.At)
	})
	for _, cell := range cells {
		if p := (board.Place{Cell: cell, Altitude: b.c.Altitude}); b.Free(p, b.c) && b.Board.Supports(p.Footprint()) {
			if advice, legal := b.ifLegal(b.c.Does("leave", command.OnlyCell(cell)), "gets out of "+b.body.Name); legal {
				return advice, true
			}
		}
	}
	return command.Command{}, false
}
