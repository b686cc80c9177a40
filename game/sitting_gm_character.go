package game

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"knockback/game/internal/phrase"
	"knockback/rules"
	"knockback/rules/view"
)

// settableConditions leaves out those that mean nothing without a second party or a figure.
var settableConditions = []string{
	"prone", "flying", "stunned", "unconscious", "dying", "dead", "holding", "aborted", "dodging", "blocking",
	"blinded", "surprised", "breathless", "noncombat",
}

func (s *Sitting) ordersFor(c view.Character) []Order {
	who := rules.Quote(c.Name)
	set := Order{Label: "Set values…", Help: "Gauges, altitude and side.", Form: s.setForm(c)}
	hide := s.order("Hide", "Leave them out of the table view.", "gm hide", who)
	if c.Hidden {
		hide = s.order("Reveal", "Show them in the table view.", "gm reveal", who)
	}
	orders := []Order{
		{Label: "Place anywhere", Help: "Or drag them with Alt held down.", Do: func() { s.Lift(c.Name) }},
		set,
		{Label: "Conditions", More: func() []Order { return s.conditionOrders(c) }},
		{Label: "Damage…", Form: s.damageForm(c)},
		{Label: "Knock back", Help: "Point the way, and see it before it happens.", Do: func() {
			s.Use(Sandbox)
			s.anchor(Spot{OnMap: true, Cell: c.At, Who: c.Name})
		}},
	}
	if effect := s.effectForm(c); effect != nil {
		orders = append(orders, Order{Label: "Effect…", Help: "Raise or lower a figure of the sheet for a while.", Form: effect})
	}
	if !c.Ready {
		const help = "Try a move or an attack of theirs, and then allow it."
		orders = append(orders, Order{Label: "Act out of turn", Help: help, Do: func() { s.ActOutOfTurn(c.Name) }})
	}
	give := "Give an extra " + s.battle.PhaseName() + " now"
	return append(orders,
		s.order(give, "Whoever is acting carries on afterwards.", "gm phase", who, "resume=yes"),
		hide,
		s.order("Remove from the map", "", "gm remove", who))
}

func (s *Sitting) conditionOrders(c view.Character) []Order {
	names := slices.Clone(settableConditions)
	for _, has := range c.Conditions {
		if !slices.Contains(names, has.Name) && s.accepts("gm condition", rules.Quote(c.Name), rules.Quote("-"+has.Name)) {
			names = append(names, has.Name)
		}
	}
	orders := make([]Order, len(names))
	for i, name := range names {
		change := "+" + name
		if c.Is(name) {
			change = "-" + name
		}
		orders[i] = s.order(phrase.Capital(name), "", "gm condition", rules.Quote(c.Name), change)
		orders[i].Ticked = c.Is(name)
	}
	return orders
}

// accepts tells what this rule set's commands take, without knowing which it is.
func (s *Sitting) accepts(command ...string) bool { return s.preview(words(command...)).Refusal == "" }

// setForm sets only what was changed, since setting the first gauge also decides who is conscious.
func (s *Sitting) setForm(c view.Character) *Form {
	var questions []Question
	var keys []string
	for _, gauge := range c.Gauges {
		questions = append(questions, Question{Label: gauge.Label, Value: strconv.Itoa(gauge.Value), Help: "Out of " + strconv.Itoa(gauge.Max) + "."})
		keys = append(keys, strings.ToLower(gauge.Label))
	}
	questions = append(questions, s.distance("Altitude", c.Altitude, "Anyone who is not flying will fall."), Question{Label: "Side", Value: c.Side})
	keys = append(keys, "altitude", "side")
	return s.form("Set "+c.Name+"’s values", questions, func(answers []string) string {
		var changes []string
		for i, answer := range answers {
			if answer == questions[i].Value || answer == "" {
				continue
			}
			if keys[i] == "altitude" {
				answer = s.inCells(answer)
			}
			changes = append(changes, key(keys[i], answer))
		}
		if len(changes) == 0 {
			return ""
		}
		return words("gm set", rules.Quote(c.Name), words(changes...))
	})
}

func (s *Sitting) damageForm(c view.Character) *Form {
	command, title := words("gm damage", rules.Quote(c.Name)), "Damage "+c.Name
	if !s.accepts(command, "1d6 kind=normal") {
		return s.form(title, []Question{{Label: "Damage", Value: "10", Help: "Armour comes off it."}},
			func(a []string) string { return words(command, rules.Quote(a[0])) })
	}
	questions := []Question{
		{Label: "Dice", Value: "4d6", Help: "Defences come off it."},
		{Label: "Kind", Value: "normal", Choices: []string{"normal", "killing", "mental"}},
		{Label: "Against", Value: "PD", Choices: []string{"PD", "ED"}},
	}
	return s.form(title, questions, func(a []string) string {
		return words(command, rules.Quote(a[0]), key("kind", a[1]), key("defense", strings.ToLower(a[2])))
	})
}

// effectForm is nil if the rule set has nothing that an effect can change.
func (s *Sitting) effectForm(c view.Character) *Form {
	command := words("gm effect", rules.Quote(c.Name))
	sheet, _ := s.battle.Sheet(c.Name)
	var keys []string
	for _, field := range s.battle.Fields(sheet, "character") {
		if s.accepts(command, "Trial", field.Key+"=+1", "until=never") {
			keys = append(keys, field.Key)
		}
	}
	if len(keys) == 0 {
		return nil
	}
	questions := []Question{
		{Label: "Called", Value: "Drained"},
		{Label: "Changes", Value: keys[0], Choices: keys},
		{Label: "By", Value: "-5", Help: "A minus lowers it."},
		{Label: "Until", Value: "turn", Choices: []string{"phase", "turn", "never"}},
	}
	return s.form("An effect on "+c.Name, questions, func(a []string) string {
		return words(command, rules.Quote(cmp.Or(a[0], "Effect")), key(a[1], withSign(a[2])), key("until", a[3]))
	})
}
