package bot

import (
	"slices"
	"strconv"

	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
)

// remedy bridges a drop or puts out a fire that is near on a route.
func (b *turn) remedy(route []board.Place, near int) (command.Command, bool) {
	for _, terrain := range [...]board.Kind{board.Pit, board.Fire, board.Smoke} {
		if !b.Board.Has(terrain) || terrain == board.Pit && !b.pathfinder.bridges || terrain == board.Pit && b.pathfinder.floats {
			continue
		}
		within := func(p board.Place) bool { return b.Board.Terrain(p)&terrain != 0 }
		keys, has := b.tactics.Remedy(b.c, terrain)
		first := 1 + slices.IndexFunc(route[1:], within)
		if !has || first < 1 || first > near {
			continue
		}
		cure, reason := b.c.Does(command.Attack, command.OnlyPlace(grid.Place(route[first]))).WithKeys(keys...), "clears the way"
		if terrain == board.Pit {
			last := first
			for last+1 < len(route) && within(route[last+1]) {
				last++
			}
			cure, reason = cure.With("to", command.Cells(route[last].Cell)), "bridges the drop"
		}
		if advice, legal := b.ifLegal(cure, reason); legal {
			return advice, true
		}
	}
	return command.Command{}, false
}

// breach opens or breaks what stops a step.
func (b *turn) breach(from, to board.Place) (command.Command, bool) {
	obstacle, met := b.obstacle(from, to)
	if !met || b.Board.Joined(from, to) && from.Altitude != to.Altitude {
		return command.Command{}, false
	}
	section, name := b.Board.Section(obstacle.Toughest), b.WallName(obstacle.Toughest)
	if section.Floor {
		return b.smash(obstacle.Toughest, command.Floor(grid.Place{Cell: section.Cell, Altitude: section.Base}))
	}
	// A large body may be stopped at any of its cells.
	for cell := range b.Board.Cells(board.Footprint{Place: from, Shape: b.body.Shape.Head()}) {
		beyond := b.Board.Grid.Step(cell, b.headingOf(from, to))
		if !slices.Contains(b.Board.Along(b.body.Footprint(), cell, beyond), obstacle.Toughest) {
			continue
		}
		step := cell.String() + "/" + beyond.String()
		if altitude := max(from.Altitude, section.Base); altitude > 0 && b.Board.Storeyed() {
			step += "@" + strconv.Itoa(altitude)
		}
		if section.Kind == board.Door {
			if advice, legal := b.ifLegal(b.c.Does(command.Open, command.Word(step)), "opens "+name); legal {
				return advice, true
			}
		}
		return b.smash(obstacle.Toughest, command.Wall(step))
	}
	return command.Command{}, false
}

func (b *turn) smash(section int, target command.Value) (command.Command, bool) {
	keys, likely := b.tactics.Breach(b.c, section)
	if !likely {
		return command.Command{}, false
	}
	return b.ifLegal(b.c.Does(command.Attack, target).WithKeys(keys...), "breaks through "+b.WallName(section)+", which is the short way")
}
