package bot

import (
	"slices"

	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/space"
)

// vehicleFor is one that a goal names, if it still runs; or nil.
func (b *turn) vehicleFor(goal table.Goal) *table.Counter {
	for _, name := range goal.Who {
		if c := b.Named(name); c != nil && c.Vehicle && !c.Is(table.Wrecked) && goal.Side == b.Who.Side {
			return c
		}
	}
	return nil
}

// getAway boards a goal's vehicle, and drives it off once all whom the goal names are aboard.
func (b *turn) getAway(goal table.Goal, vehicle *table.Counter) (command.Command, bool) {
	if b.Body != vehicle {
		if b.Touching(b.Who, vehicle) {
			return b.IfLegal(b.Who.Does("board", command.Name(vehicle.Name)), "gets into "+vehicle.Name)
		}
		e := b.ToGet(vehicle, "makes for ")
		e.Hurry = true
		return b.HeadFor(e)
	}
	awaited := slices.IndexFunc(goal.Who, func(name string) bool {
		c := b.Named(name)
		return c != nil && c != vehicle && b.VehicleOf(c) != vehicle
	})
	if awaited >= 0 && !b.Named(goal.Who[awaited]).InFight() {
		return command.Command{}, false
	}
	b.Stay()
	if awaited >= 0 {
		return command.Command{}, false
	}
	return b.dash(goal)
}

// getIn boards an empty vehicle that is at hand, if it would get a brawler to a distant enemy sooner or hit them harder.
func (b *turn) getIn(enemy *table.Counter, own table.Threat) (command.Command, bool) {
	const runUp = 6
	if own.Ranged || own.Flies || b.Body != b.Who || b.level == table.Easy || b.Who.Holds > 0 {
		return command.Command{}, false
	}
	for _, vehicle := range b.Counters {
		if !vehicle.Vehicle || vehicle.Is(table.Wrecked) || !b.Touching(b.Who, vehicle) || len(b.Passengers(vehicle)) > 0 {
			continue
		}
		far, lunge := b.Apart(vehicle, enemy), b.Tactics.Threat(vehicle).Lunge
		if far <= runUp || lunge == 0 || enemy.Altitude != vehicle.Altitude || b.Board.Walled(vehicle.Place(), enemy.Place()) {
			continue
		}
		sooner := lunge >= 2*own.Lunge && far > 6*own.Lunge
		if sooner || b.Tactics.Duel(vehicle, enemy).MeanStun > 2*b.Tactics.Duel(b.Who, enemy).MeanStun+2 {
			return b.IfLegal(b.Who.Does("board", command.Name(vehicle.Name)), "gets into "+vehicle.Name+", to go after "+enemy.Name)
		}
	}
	return command.Command{}, false
}

// getOut leaves a vehicle that is no use any more, or from which the character cannot fight an enemy who is near.
func (b *turn) getOut() (command.Command, bool) {
	const near = 3
	enemy := b.Nearest(b.Who)
	if b.Body == b.Who || enemy == nil || b.Who.Side == table.Bystanders {
		return command.Command{}, false
	}
	stranded := b.Body.Is(table.Wrecked) || b.Driver(b.Body) == b.Who && len(b.Gaits()) == 0 && b.Who.Path.Cost == 0
	idle := b.Driver(b.Body) != b.Who && !b.Tactics.Threat(b.Who).Ranged && b.Apart(b.Who, enemy) <= near
	if !stranded && (!idle || b.Post != nil) {
		return command.Command{}, false
	}
	return b.alight(enemy)
}

// abandon leaves a vehicle whose driver can neither drive at an enemy nor shoot.
func (b *turn) abandon() (command.Command, bool) {
	enemy := b.Nearest(b.Who)
	if enemy == nil || b.Driven(b.Who) == nil || b.Post != nil || b.Who.Path.Cost > 0 || b.Tactics.Threat(b.Who).Ranged {
		return command.Command{}, false
	}
	return b.alight(enemy)
}

// alight gets out on the side that is nearest to an enemy.
func (b *turn) alight(enemy *table.Counter) (command.Command, bool) {
	cells := b.Board.Grid.Within(b.Body.At, 1+b.Body.Shape.Extent())
	slices.SortStableFunc(cells, func(x, y grid.Cell) int {
		return b.Board.Grid.Distance(x, enemy.At) - b.Board.Grid.Distance(y, enemy.At)
	})
	for _, cell := range cells {
		if p := (board.Place{Cell: cell, Altitude: b.Who.Altitude}); b.Board.Touching(b.Body.Footprint(), p.Footprint()) &&
			space.Free(b.Table, p, b.Who) && b.Board.Supports(p.Footprint()) {
			if advice, legal := b.IfLegal(b.Who.Does("leave", command.OnlyCell(cell)), "gets out of "+b.Body.Name); legal {
				return advice, true
			}
		}
	}
	return command.Command{}, false
}
