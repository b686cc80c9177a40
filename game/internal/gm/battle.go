package gm

import (
	"cmp"

	"knockback/game/internal/node"
	"knockback/game/internal/phrase"
	"knockback/game/internal/verb"
	"knockback/rules/command"
	"knockback/rules/grid"
)

// Battle is the menu for the battle as a whole.
func (m *Menus) Battle() []Order {
	characters := Order{
		Label: "A character",
		Help:  "Set values and conditions, hurt, hide, remove. These are on a counter’s right-click menu too.",
		More:  m.characters,
	}
	if len(m.Seat.Table.Characters) == 0 {
		characters.Refusal = "There is nobody on the map."
	}
	timers := Order{Label: "Timers", More: m.timers}
	if len(m.Seat.Table.Timers) == 0 {
		timers.Refusal = "No named timer is running. Timers are made in the editor."
	}
	const sameDice = "After an undo the same command gets the same dice. This changes them."
	return []Order{
		characters,
		{Label: "Add a character…", Purpose: "add a character", FormAt: m.addForm},
		{
			Label:   "Pull everyone towards a cell…",
			Help:    "A hull breach, a whirlpool.",
			Purpose: "centre the pull",
			FormAt:  m.pullForm,
		},
		timers,
		m.freePlay(),
		{Label: "Rest…", Help: "Let days pass, and everyone heal.", Form: m.restForm()},
		m.order("New dice", sameDice, command.New(command.GMSeed, "")),
	}
}

func (m *Menus) characters() []Order {
	var orders []Order
	for _, c := range m.Seat.Table.Characters {
		orders = append(orders, Order{Label: c.Name, More: func() []Order { return m.character(c) }})
	}
	return orders
}

func (m *Menus) freePlay() Order {
	const help = "Stop the clock and END, so that anyone may move or attack at any time."
	free, toggle := m.Seat.Table.Clock.FreePlay, "on"
	if free {
		toggle = "off"
	}
	order := m.order("Free play", help, command.New(verb.FreePlay, "", command.Word(toggle)))
	order.Ticked = free
	return order
}

func (m *Menus) restForm() *Form {
	return m.form("Everyone rests", []Question{{Label: "Days", Value: "1"}}, func(answers []string) command.Command {
		return answered(command.New(verb.Rest, ""), "days", answers[0])
	})
}

func (m *Menus) timers() []Order {
	const help = "A minus brings it sooner."
	var orders []Order
	for _, timer := range m.Seat.Table.Timers {
		change := command.New(verb.Timer, "", command.Name(timer.Name))
		title := timer.Name + " in " + phrase.Plural(timer.In, timer.Step)
		later := func(answers []string) command.Command { return change.At(command.Word(answers[0])) }
		aTurn := "1"
		if timer.Step == "segment" {
			aTurn = "12"
		}
		form := m.form(title, []Question{{Label: "Later by (" + timer.Step + "s)", Value: aTurn, Help: help}}, later)
		orders = append(orders,
			Order{Label: "Put off or hasten " + timer.Name + "…", Form: form},
			m.order("Cancel "+timer.Name, "", change.At(command.Word("cancel"))))
	}
	return orders
}

func (m *Menus) addForm(at grid.Cell) *Form {
	const nobody = "an ordinary person"
	side := Question{Label: "Side"}
	like := Question{Label: "A copy of", Value: nobody, Choices: []string{nobody}}
	for _, c := range m.Seat.Table.Characters {
		like.Choices = append(like.Choices, c.Name)
		side.Value = c.Side
	}
	questions := []Question{{Label: "Name"}, side, like, {Label: "Hidden", Value: "no", Choices: []string{"no", "yes"}}}
	place := m.Seat.Surface(at)
	return m.form("Add a character at "+m.Seat.Where(place), questions, func(answers []string) command.Command {
		name, side, like, hidden := answers[0], answers[1], answers[2], answers[3]
		if like == nobody {
			like = ""
		}
		if name == "" {
			name = node.FreeName(cmp.Or(like, "Extra"), m.Taken)
		}
		add := command.New(verb.Add, "", command.Name(name), m.written(place))
		add = answered(add, "side", side)
		add = answered(add, "like", like)
		return answered(add, "hidden", hidden)
	})
}

func (m *Menus) pullForm(at grid.Cell) *Form {
	questions := []Question{
		m.distance("Pull", 4, "Knockback towards the cell."),
		m.distance("Radius", 6, "Anyone further off is spared."),
	}
	place := m.Seat.Surface(at)
	return m.form("Pull towards "+m.Seat.Where(place), questions, func(answers []string) command.Command {
		pull := command.New(verb.Pull, "", m.written(place), command.Word(m.inCells(answers[0])))
		return answered(pull, "radius", m.inCells(answers[1]))
	})
}
