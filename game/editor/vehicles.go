package editor

import (
	"slices"

	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

const aboardKey = "aboard"

// cellsOf lists those that a body covers.
func cellsOf(who view.Character) []grid.Cell {
	if who.Cells == nil {
		return []grid.Cell{who.At}
	}
	return who.Cells
}

func (e *Editor) vehicleIn(c grid.Cell) (view.Character, bool) {
	for _, who := range e.here.Characters {
		if who.Vehicle && slices.Contains(cellsOf(who), c) {
			return who, true
		}
	}
	return view.Character{}, false
}

func (e *Editor) planBoarding(who, vehicle view.Character) plan {
	return plan{
		Sketch: Sketch{Cells: cellsOf(vehicle), Label: who.Name + " aboard " + vehicle.Name},
		carry:  func() error { return e.restage(who.Name, aboardKey, vehicle.Name) },
	}
}

// Disembark puts someone who is aboard a vehicle down beside it.
func (e *Editor) Disembark(name string) error {
	who, _ := e.Table().Character(name)
	return e.do(command.New(gmPlace, name, command.Place(grid.Place{Cell: who.At, Altitude: who.Altitude})))
}

// restage changes one of the keys that say how someone stands on the map.
func (e *Editor) restage(name, key, value string) error {
	written := e.scenario()
	cast, i := items(written, "character"), indexOf(written, name)
	cast[i] = cast[i].With(key, scenario.NewWord(value))
	return e.revise(withItems(written, "character", cast))
}
