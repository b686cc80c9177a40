package gm

import (
	"slices"

	"knockback/game/internal/phrase"
	"knockback/game/internal/sight"
	"knockback/rules/command"
	"knockback/rules/view"
)

// At is the menu for a counter, a wall or a cell.
func (m *Menus) At(at sight.Spot) []Order {
	if c, ok := m.Seat.Table.Character(at.Who); ok {
		return m.character(c)
	}
	if !at.OnMap {
		return nil
	}
	cell := at.Cell.String()
	orders := append(m.wall(at),
		Order{Label: "Add a character at " + cell + "…", Form: m.addForm(at.Cell)},
		Order{Label: "Pull everyone towards " + cell + "…", Form: m.pullForm(at.Cell)})
	covers := func(patch view.Patch) bool { return slices.Contains(patch.Cells, at.Cell) }
	if slices.ContainsFunc(m.Seat.Table.Map.Terrain, covers) {
		sweep := command.New("gm terrain clear", "", command.Cells(at.Cell))
		orders = append(orders, m.order("Clear the terrain at "+cell, "", sweep))
	}
	return orders
}

func (m *Menus) wall(at sight.Spot) []Order {
	step := m.Seat.Battle.StepAcross(m.Seat.Selected(), at.Section)
	if !at.OnWall || step == "" {
		return nil
	}
	section := m.Seat.Table.Map.Sections[at.Section]
	var orders []Order
	offer := func(applies bool, word string, verb command.Verb, help string) {
		if applies {
			label := phrase.Capital(word) + " " + section.Wall + " here"
			orders = append(orders, m.order(label, help, command.New(verb, "", command.Word(step))))
		}
	}
	door := section.Kind == "door" && !section.Broken
	offer(door && !section.Open, "open", "gm wall open", "")
	offer(door && section.Open, "close", "gm wall close", "")
	offer(!section.Broken, "break", "gm wall break", "Leaves rubble.")
	offer(section.Broken || section.Damaged, "mend", "gm wall mend", "")
	offer(true, "erase", "gm wall erase", "Leaves nothing.")
	return orders
}
