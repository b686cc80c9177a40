package gm

import (
	"slices"
	"strconv"

	"knockback/game/internal/sight"
	"knockback/game/internal/verb"
	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// written is a place as an order has it: a bare cell on a flat map.
func (m *Menus) written(p grid.Place) command.Value {
	if !m.Seat.Building.Storeyed() {
		return command.Cells(p.Cell)
	}
	return command.Place(p)
}

// floor offers what can be done to the floor in view at a cell, or to the lack of one.
func (m *Menus) floor(cell grid.Cell) []Order {
	at := grid.Place{Cell: cell, Altitude: m.Seat.Storey()}
	index, found := m.Seat.Building.Floor(at)
	if !found {
		return nil
	}
	section := m.Seat.Table.Map.Sections[index]
	return m.repairs(section, verb.Floor, command.Place(at), "Whoever stands on it falls.")
}

// terrainKinds are those that a GM is likely to want in the middle of a fight. The editor has them all.
var terrainKinds = []string{"fire", "smoke", "rubble", "water", "flammable", "dark", "crowd"}

func (m *Menus) terrainForm(at grid.Place) *Form {
	questions := []Question{
		{Label: "Terrain", Value: terrainKinds[0], Choices: terrainKinds},
		{Label: "Cells across", Value: "1", Choices: []string{"1", "3", "5", "7"}, Help: "It keeps to this floor."},
	}
	return m.form("Lay terrain at "+m.Seat.Where(at), questions, func(answers []string) command.Command {
		across, _ := strconv.Atoi(answers[1])
		g := m.Seat.Table.Map.Grid
		cells := slices.DeleteFunc(g.Within(at.Cell, across/2), func(cell grid.Cell) bool {
			return !g.Contains(cell) || m.Seat.Building.Seen(cell, at.Altitude).Altitude != at.Altitude && cell != at.Cell
		})
		region := command.Word(command.Cells(cells...).Text() + "@" + strconv.Itoa(at.Altitude))
		return answered(command.New(verb.Terrain, "", region), "kind", answers[0])
	})
}

// seats offers to take someone out of their vehicle, or to put them in one.
func (m *Menus) seats(c view.Character) []Order {
	if c.Aboard != "" {
		return []Order{{Label: "Take out of " + c.Aboard, Help: "Then click where they go.", Do: func() { m.Lift(c.Name) }}}
	}
	var orders []Order
	for _, vehicle := range m.Seat.Table.Characters {
		if vehicle.Vehicle && !c.Vehicle && len(c.Cells) <= 1 {
			board := command.New(verb.Board, c.Name, command.Name(vehicle.Name))
			orders = append(orders, m.order("Put aboard "+vehicle.Name, "From anywhere, in no time.", board))
		}
	}
	if len(orders) > 1 {
		return []Order{{Label: "Put aboard", More: func() []Order { return orders }}}
	}
	return orders
}

// crew leads to the menus of those aboard a vehicle.
func (m *Menus) crew(vehicle view.Character) (orders []Order) {
	for _, c := range sight.Crew(m.Seat.Table, vehicle.Name) {
		orders = append(orders, Order{Label: c.Name + ", aboard", More: func() []Order { return m.character(c) }})
	}
	return orders
}

// floorUnder offers to break the floor that someone stands on, which their counter hides from the pointer.
func (m *Menus) floorUnder(c view.Character) []Order {
	at := sight.PlaceOf(c)
	index, found := m.Seat.Building.Floor(at)
	if !found || !sight.Standing(m.Seat.Table.Map.Sections[index]) {
		return nil
	}
	return []Order{m.order("Break the floor under "+c.Name, "", command.New(verb.Collapse, "", command.Place(at)))}
}
