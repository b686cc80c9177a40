package gm

import (
	"knockback/game"
	"knockback/render/internal/ui"
	"knockback/rules/view"
)

// OpenHere opens the menu of what is under the pointer: what the actor might do to it, and then the GM.
func (m *Menus) OpenHere(beside ui.Box) {
	s := m.sitting
	at, _ := s.Pointer()
	if !at.OnMap {
		return
	}
	plans := s.Menu()
	var items []ui.Item
	for _, plan := range plans {
		items = append(items, ui.Item{
			Label: ui.Capital(plan.Label), Detail: chance(plan), Refusal: plan.Preview.Refusal,
			Take: func() { s.Carry(plan) },
		})
	}
	if at.Who != "" {
		items = append(items, m.matchupItem(at.Who))
	}
	items = append(items, ui.Item{Label: "GM"})
	items = append(items, m.orderItems(s.OrdersHere(), beside)...)
	if at.Who == "" {
		items = append(items, m.EditItem())
	} else {
		items = append(items,
			ui.Item{Label: "Sheet…", Detail: "Double-click", Take: func() { m.OpenSheet(at.Who) }},
			ui.Item{Label: "Duplicate", Detail: "Ctrl-D", Take: func() { m.Duplicate(at.Who) }})
	}
	nothing := &game.Plan{}
	consider := func(index int) {
		if index < 0 || index >= len(plans) {
			s.Consider(nothing)
		} else {
			s.Consider(&plans[index])
		}
	}
	consider(-1)
	m.window.OpenMenu(ui.Menu{Beside: beside, Items: items, OnLight: consider, OnClose: func() { s.Consider(nil) }})
}

func chance(plan game.Plan) string {
	switch forecast := plan.Preview.Forecast; {
	case forecast == nil || forecast.Needs == "" || plan.Preview.Refusal != "":
		return ""
	case plan.Target.OnWall && len(forecast.Walls) > 0:
		return view.Percent(forecast.Walls[0].Broken) + " to break"
	default:
		return view.Percent(forecast.Hit)
	}
}
