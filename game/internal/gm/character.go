package gm

import (
	"slices"
	"strconv"

	"knockback/game/internal/phrase"
	"knockback/game/internal/verb"
	"knockback/rules/command"
	"knockback/rules/view"
)

func (m *Menus) character(c view.Character) []Order {
	orders := []Order{
		{Label: "Place anywhere", Help: "Or drag them with Alt held down.", Do: func() { m.Lift(c.Name) }},
		{Label: "Set values…", Help: "Gauges, altitude and side.", Form: m.setForm(c)},
		{Label: "Conditions", More: func() []Order { return m.conditions(c) }},
	}
	// A rule set lists its damage first, and knockback goes with that.
	own := m.ofRuleSet(c)
	knock := Order{Label: "Knock back", Help: "Point the way, and see it before it happens."}
	knock.Do = func() { m.KnockBack(c) }
	orders = append(orders, slices.Insert(own, min(1, len(own)), knock)...)
	orders = slices.Concat(orders, m.seats(c), m.crew(c))
	if !c.Ready && !c.Vehicle {
		const help = "Try a move or an attack of theirs, and then allow it."
		orders = append(orders, Order{Label: "Act out of turn", Help: help, Do: func() { m.ActOutOfTurn(c.Name) }})
	}
	if !c.Vehicle {
		extra := command.New(verb.Phase, c.Name).With("resume", command.Word("yes"))
		label := "Give an extra " + m.Seat.Battle.PhaseName() + " now"
		orders = append(orders, m.order(label, "Whoever is acting carries on afterwards.", extra))
	}
	hide := m.order("Hide", "Keep them off the players’ screen and the table view.", command.New(verb.Hide, c.Name))
	if c.Hidden {
		hide = m.order("Reveal", "Show them to the players.", command.New(verb.Reveal, c.Name))
	}
	return append(orders, hide, m.order("Remove from the map", "", command.New(verb.Remove, c.Name)))
}

func (m *Menus) ofRuleSet(c view.Character) (orders []Order) {
	for _, own := range m.Seat.Battle.Orders(c.Name) {
		var questions []Question
		for _, q := range own.Questions {
			questions = append(questions, Question{Label: q.Label, Value: q.Usual, Help: q.Help, Choices: q.Choices})
		}
		orders = append(orders, Order{Label: own.Label, Help: own.Help, Form: m.form(own.Title, questions, own.Write)})
	}
	return orders
}

func (m *Menus) conditions(c view.Character) (orders []Order) {
	for _, name := range m.Seat.Battle.Settable(c.Name) {
		sign := "+"
		if c.Is(name) {
			sign = "-"
		}
		order := m.order(phrase.Capital(name), "", command.New(verb.Condition, c.Name, command.Word(sign+name)))
		order.Ticked = c.Is(name)
		orders = append(orders, order)
	}
	return orders
}

// setForm sets only what was changed, since setting the first gauge also decides who is conscious.
func (m *Menus) setForm(c view.Character) *Form {
	const altitude = "altitude"
	var questions []Question
	var keys []string
	ask := func(key string, question Question) {
		keys = append(keys, key)
		questions = append(questions, question)
	}
	for _, gauge := range c.Gauges {
		help := "Out of " + strconv.Itoa(gauge.Max) + "."
		ask(gauge.Key, Question{Label: gauge.Label, Value: strconv.Itoa(gauge.Value), Help: help})
	}
	ask(altitude, m.distance("Altitude", c.Altitude, "Anyone who is not flying will fall."))
	ask("side", Question{Label: "Side", Value: c.Side})
	return m.form("Set "+c.Name+"’s values", questions, func(answers []string) command.Command {
		set := command.New(verb.Set, c.Name)
		for i, answer := range answers {
			if answer == questions[i].Value {
				continue
			}
			if keys[i] == altitude {
				answer = m.inCells(answer)
			}
			set = answered(set, keys[i], answer)
		}
		if len(set.Keys) == 0 {
			return command.Command{}
		}
		return set
	})
}
