package way

import (
	"slices"
	"strconv"

	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
)

// remedy bridges a drop or puts out a fire that is near on a route.
func (w *Walker) remedy(route []board.Place, near int) (command.Command, bool) {
	for _, terrain := range [...]board.Kind{board.Pit, board.Fire, board.Smoke} {
		if !w.Board.Has(terrain) || terrain == board.Pit && !w.pathfinder.bridges || terrain == board.Pit && w.pathfinder.floats {
			continue
		}
		within := func(p board.Place) bool { return w.Board.Terrain(p)&terrain != 0 }
		keys, has := w.Tactics.Remedy(w.Who, terrain)
		first := 1 + slices.IndexFunc(route[1:], within)
		if !has || first < 1 || first > near {
			continue
		}
		cure, reason := w.Who.Does(command.Attack, command.OnlyPlace(grid.Place(route[first]))).WithKeys(keys...), "clears the way"
		if terrain == board.Pit {
			last := first
			for last+1 < len(route) && within(route[last+1]) {
				last++
			}
			cure, reason = cure.With("to", command.Cells(route[last].Cell)), "bridges the drop"
		}
		if advice, legal := w.IfLegal(cure, reason); legal {
			return advice, true
		}
	}
	return command.Command{}, false
}

// breach opens or breaks what stops a step.
func (w *Walker) breach(from, to board.Place) (command.Command, bool) {
	obstacle, met := w.obstacle(from, to)
	if !met || w.Board.Joined(from, to) && from.Altitude != to.Altitude {
		return command.Command{}, false
	}
	section, name := w.Board.Section(obstacle.Toughest), w.WallName(obstacle.Toughest)
	if section.Floor {
		return w.smash(obstacle.Toughest, command.Floor(grid.Place{Cell: section.Cell, Altitude: section.Base}))
	}
	// A large body may be stopped at any of its cells.
	for cell := range w.Board.Cells(board.Footprint{Place: from, Shape: w.Body.Shape.Head()}) {
		beyond := w.Board.Grid.Step(cell, w.headingOf(from, to))
		if !slices.Contains(w.Board.Along(w.Body.Footprint(), cell, beyond), obstacle.Toughest) {
			continue
		}
		step := cell.String() + "/" + beyond.String()
		if altitude := max(from.Altitude, section.Base); altitude > 0 && w.Board.Storeyed() {
			step += "@" + strconv.Itoa(altitude)
		}
		if section.Kind == board.Door {
			if advice, legal := w.IfLegal(w.Who.Does(command.Open, command.Word(step)), "opens "+name); legal {
				return advice, true
			}
		}
		return w.smash(obstacle.Toughest, command.Wall(step))
	}
	return command.Command{}, false
}

func (w *Walker) smash(section int, target command.Value) (command.Command, bool) {
	keys, likely := w.Tactics.Breach(w.Who, section)
	if !likely {
		return command.Command{}, false
	}
	return w.IfLegal(w.Who.Does(command.Attack, target).WithKeys(keys...), "breaks through "+w.WallName(section)+", which is the short way")
}
