package gm

import (
	"slices"

	"knockback/game/internal/phrase"
	"knockback/game/internal/sight"
	"knockback/game/internal/verb"
	"knockback/rules/command"
	"knockback/rules/view"
)

// At is the menu for a counter, a wall or a cell.
func (m *Menus) At(at sight.Spot) []Order {
	if c, ok := m.Seat.Table.Character(at.Who); ok {
		return slices.Concat(m.character(c), m.floorUnder(c))
	}
	if !at.OnMap {
		return nil
	}
	cell := at.Cell.String()
	orders := append(slices.Concat(m.wall(at), m.floor(at.Cell)),
		Order{Label: "Add a character at " + cell + "…", Form: m.addForm(at.Cell)},
		Order{Label: "Pull everyone towards " + cell + "…", Form: m.pullForm(at.Cell)})
	place := m.Seat.Surface(at.Cell)
	if m.Seat.Building.Storeyed() {
		orders = append(orders, Order{Label: "Lay terrain at " + cell + "…", Form: m.terrainForm(place)})
	}
	covers := func(patch view.Patch) bool {
		return slices.Contains(patch.Cells, at.Cell) && (patch.Altitude == place.Altitude || !m.Seat.Building.Storeyed())
	}
	if slices.ContainsFunc(m.Seat.Table.Map.Terrain, covers) {
		sweep := command.New(verb.Clear, "", m.written(place))
		orders = append(orders, m.order("Clear the terrain at "+cell, "", sweep))
	}
	return orders
}

func (m *Menus) wall(at sight.Spot) []Order {
	step := m.Seat.Battle.StepAcross(m.Seat.Selected(), at.Section)
	if !at.OnWall || step == "" {
		return nil
	}
	return m.repairs(m.Seat.Table.Map.Sections[at.Section], verb.Wall, command.Word(step), "Leaves rubble.")
}

// repairs offers what applies to a section of wall or floor. Broken says what breaking it does.
func (m *Menus) repairs(section view.Section, of command.Verb, at command.Value, broken string) (orders []Order) {
	offer := func(applies bool, word, help string) {
		if applies {
			label := phrase.Capital(word) + " " + section.Wall + " here"
			orders = append(orders, m.order(label, help, command.New(of+command.Verb(" "+word), "", at)))
		}
	}
	door := section.Kind == "door" && !section.Broken
	offer(door && !section.Open, "open", "")
	offer(door && section.Open, "close", "")
	offer(!section.Broken, "break", broken)
	offer(section.Broken || section.Damaged, "mend", "")
	offer(true, "erase", "Leaves nothing.")
	return orders
}
