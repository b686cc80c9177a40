// Package gm is the GM's menus and forms in a battle: orders, sides, sheets and
// matchups. It keeps those that would show a secret shut in the table view.
package gm

import (
	"slices"
	"strings"

	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/form"
	"knockback/render/internal/panel"
	"knockback/render/internal/shell"
	"knockback/render/internal/ui"
	"knockback/rules/grid"
)

// Links are what the menus need of their screen.
type Links struct {
	Edit, TableView func()
	Counter         func(name string) paint.Counter
}

// Menus opens the GM's menus for one battle.
type Menus struct {
	window  *shell.Window
	sitting *game.Sitting
	links   Links
}

// New makes the menus.
func New(w *shell.Window, s *game.Sitting, links Links) *Menus { return &Menus{w, s, links} }

// Private keeps what would show the GM's secrets from opening in the table view.
func (m *Menus) Private(open func()) func() {
	return func() {
		if m.sitting.TableView() {
			m.window.Remarks.Say("That would show the GM’s secrets. Press V to leave the table view first.")
			return
		}
		open()
	}
}

func (m *Menus) open(beside ui.Box, items []ui.Item) {
	m.window.OpenMenu(ui.Menu{Beside: beside, Items: items, Start: ui.AtNothing})
}

// Open opens the GM's own menu.
func (m *Menus) Open(beside ui.Box) {
	s := m.sitting
	tableView := ui.Item{
		Label: "Table view", Detail: "V", Help: panel.TableViewHelp, Ticked: s.TableView(), Take: m.links.TableView,
	}
	sides := ui.Item{Label: "The GM’s sides  ›", Help: "Whose figures the table view keeps back.", Take: func() {
		const help = "With none ticked, the players have the scenario’s choice, or else the heroes, or else the first side."
		m.open(beside, m.sideItems("THE GM PLAYS", help, s.GMSides(), &m.window.Settings.GMSides))
	}}
	own := []ui.Item{m.EditItem(), tableView, sides}
	m.open(beside, slices.Concat(m.orderItems(s.Orders(), beside), own, m.diceItems()))
}

// EditItem leads to the editor.
func (m *Menus) EditItem() ui.Item {
	const help = "Walls, terrain, counters, goals and timers."
	return ui.Item{Label: "Edit the map…", Help: help, Take: m.Private(m.links.Edit)}
}

// OpenDice opens the menu that switches real dice for each side.
func (m *Menus) OpenDice(beside ui.Box) {
	again := func() []ui.Item {
		m.sitting.SetRealDice(m.window.Settings.RealDice)
		return m.diceItems()
	}
	m.window.OpenMenu(ui.Menu{Beside: beside, Items: m.diceItems(), Again: again, Start: ui.AtNothing})
}

func (m *Menus) diceItems() []ui.Item {
	const help = "Ask for this side’s rolls, to be typed in."
	sides, rolling, setting := m.sitting.Table().Sides, m.sitting.RealDice(), &m.window.Settings.RealDice
	items := m.sideItems("REAL DICE FOR", help, rolling, setting)
	all := len(rolling) == len(sides)
	return append(items, ui.Item{Label: "Everyone", Help: "Ask for every side’s rolls.", Switch: true, Ticked: all, Take: func() {
		if all {
			m.tick(setting, nil)
		} else {
			m.tick(setting, sides)
		}
	}})
}

// sideItems tick sides in and out of a setting.
func (m *Menus) sideItems(heading, help string, ticked []string, setting *[]string) []ui.Item {
	items := []ui.Item{{Label: heading}}
	for _, side := range m.sitting.Table().Sides {
		on := slices.Contains(ticked, side)
		items = append(items, ui.Item{Label: ui.Capital(side), Help: help, Switch: true, Ticked: on, Take: func() {
			others := slices.DeleteFunc(slices.Clone(ticked), func(name string) bool { return name == side })
			if !on {
				others = append(others, side)
			}
			m.tick(setting, others)
		}})
	}
	return items
}

// tick gives a setting those of this battle's sides. It keeps any that it names of other battles.
func (m *Menus) tick(setting *[]string, sides []string) {
	here := func(name string) bool {
		return slices.ContainsFunc(m.sitting.Table().Sides, func(side string) bool { return strings.EqualFold(side, name) })
	}
	*setting = append(slices.DeleteFunc(slices.Clone(*setting), here), sides...)
	m.window.Settings.Keep()
}

func (m *Menus) orderItems(orders []game.Order, beside ui.Box) []ui.Item {
	items := make([]ui.Item, len(orders))
	for i, order := range orders {
		items[i] = ui.Item{
			Label: order.Label, Help: order.Help, Refusal: order.Refusal, Ticked: order.Ticked,
			Take: func() { m.give(order, beside) },
		}
		if order.More != nil {
			items[i].Label += "  ›"
		}
	}
	return items
}

func (m *Menus) give(order game.Order, beside ui.Box) {
	switch {
	case order.Refusal != "":
		m.window.Remarks.Say(order.Refusal)
	case order.More != nil:
		m.open(beside, m.orderItems(order.More(), beside))
	case order.FormAt != nil:
		m.sitting.PickCell(order.Purpose, func(at grid.Cell) { m.fillIn(order.FormAt(at)) })
	case order.Form != nil:
		m.fillIn(order.Form)
	default:
		order.Do()
	}
}

func (m *Menus) fillIn(source *game.Form) {
	questions := make([]form.Question, len(source.Questions))
	for i, q := range source.Questions {
		questions[i] = form.Question{Label: q.Label, Value: q.Value, Help: q.Help, Choices: q.Choices}
	}
	form.Ask(m.window, source.Title, questions, source.Accept)
}
