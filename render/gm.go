package render

import (
	"knockback/game"
	"knockback/render/internal/ui"
	"knockback/rules/grid"
	"knockback/rules/view"
)

func (b *battle) openGMMenu() {
	s, beside := b.sitting, b.layout.gmButton
	items := append(b.orderItems(s.Orders(), beside),
		b.editItem(),
		item{label: "Table view", detail: "V", help: tableViewHelp, ticked: s.TableView(), take: b.toggleTableView},
		item{label: "The GM’s sides  ›", help: "Whose figures the table view keeps back.", take: func() {
			const help = "With none ticked, it is every side but the heroes or, without heroes, but the first."
			b.window.openMenu(beside, b.sideItems("THE GM PLAYS", help, s.GMSides(), &b.window.settings.GMSides)).light(-1)
		}},
	)
	b.window.openMenu(beside, append(items, b.diceItems()...)).light(-1)
}

func (b *battle) editItem() item {
	return item{label: "Edit the map…", help: "Walls, terrain, counters, goals and timers.", take: b.unveiled(b.edit)}
}

const tableViewHelp = "For a screen that the players see: no hidden characters, and no bars, odds or damage for the GM’s sides."

func (b *battle) toggleTableView() {
	b.mat.Skip()
	b.sitting.SetTableView(!b.sitting.TableView())
	if b.lesson == nil { // Trying it in a lesson must not unveil the next scene.
		b.window.settings.TableView = b.sitting.TableView()
		b.window.keepSettings()
	}
}

// unveiled keeps what would show the GM's secrets from opening in the table view.
func (b *battle) unveiled(open func()) func() {
	return func() {
		if b.sitting.TableView() {
			b.window.say("That would show the GM’s secrets. Press V to leave the table view first.")
			return
		}
		open()
	}
}

func (b *battle) showSheet(name string) {
	if open := func() { b.openSheet(name) }; b.sitting.Secret(name) {
		b.unveiled(open)()
	} else {
		open()
	}
}

func (b *battle) orderItems(orders []game.Order, beside ui.Box) []item {
	items := make([]item, len(orders))
	for i, order := range orders {
		items[i] = item{label: order.Label, help: order.Help, refusal: order.Refusal, ticked: order.Ticked, take: func() { b.give(order, beside) }}
		if order.More != nil {
			items[i].label += "  ›"
		}
	}
	return items
}

func (b *battle) give(order game.Order, beside ui.Box) {
	switch {
	case order.Refusal != "":
		b.window.say(order.Refusal)
	case order.More != nil:
		b.window.openMenu(beside, b.orderItems(order.More(), beside)).light(-1)
	case order.FormAt != nil:
		b.sitting.PickCell(order.Purpose, func(at grid.Cell) { b.fillIn(order.FormAt(at)) })
	case order.Form != nil:
		b.fillIn(order.Form)
	default:
		order.Do()
	}
}

func (b *battle) fillIn(form *game.Form) {
	questions := make([]question, len(form.Questions))
	for i, q := range form.Questions {
		questions[i] = question{label: q.Label, value: q.Value, help: q.Help, choices: q.Choices}
	}
	b.window.openForm(form.Title, questions, form.Accept)
}

// openPlans opens the menu of what is under the pointer: what the actor might do to it, and then the GM.
func (b *battle) openPlans(beside ui.Box) {
	s := b.sitting
	at, _ := s.Pointer()
	if !at.OnMap {
		return
	}
	plans := s.Menu()
	items := make([]item, len(plans))
	for i, plan := range plans {
		items[i] = item{label: capital(plan.Label), refusal: plan.Preview.Refusal, take: func() { s.Carry(plan) }}
		if forecast := plan.Preview.Forecast; forecast != nil && forecast.Needs != "" && plan.Preview.Refusal == "" {
			if items[i].detail = view.Percent(forecast.Hit); plan.Target.OnWall && len(forecast.Walls) > 0 {
				items[i].detail = view.Percent(forecast.Walls[0].Broken) + " to break"
			}
		}
	}
	if at.Who != "" {
		items = append(items, b.matchupItem(at.Who))
	}
	items = append(append(items, item{label: "GM"}), b.orderItems(s.OrdersHere(), beside)...)
	if at.Who == "" {
		items = append(items, b.editItem())
	} else {
		items = append(items,
			item{label: "Sheet…", detail: "Double-click", take: func() { b.showSheet(at.Who) }},
			item{label: "Duplicate", detail: "Ctrl-D", take: func() { b.duplicate(at.Who) }})
	}
	nothing := &game.Plan{}
	s.Consider(nothing)
	m := b.window.openMenu(beside, items)
	m.onClose = func() { s.Consider(nil) }
	m.onLight = func(index int) {
		if index < 0 || index >= len(plans) {
			s.Consider(nothing)
		} else {
			s.Consider(&plans[index])
		}
	}
}
