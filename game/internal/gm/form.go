// Package gm makes the GM's menus and their forms. What a rule set has of its own, it says itself.
package gm

import (
	"slices"
	"strconv"
	"strings"

	"knockback/game/internal/seat"
	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// Menus list the orders for whatever moment their seat is at.
type Menus struct {
	Seat *seat.Seat
	// Give carries a command out, and shows any refusal. Submit returns the refusal instead, for a form to show.
	Give   func(command.Command)
	Submit func(command.Command) error
	// These go on with a click on the map.
	Lift, ActOutOfTurn func(name string)
	KnockBack          func(view.Character)
	// Taken reports whether a newcomer cannot have a name.
	Taken func(name string) bool
}

// An Order is an item of one of the GM's menus. It has one of More, Form, FormAt and Do.
type Order struct {
	Label, Help string
	// Refusal says why it cannot be given now.
	Refusal string
	Ticked  bool
	// More is a further menu.
	More func() []Order
	Form *Form
	// FormAt needs a cell first; Purpose completes "Click a cell to".
	FormAt  func(grid.Cell) *Form
	Purpose string
	Do      func()
}

// A Form asks for the values of an order.
type Form struct {
	Title     string
	Questions []Question
	// Accept gives the order, with an answer for each question. After an error nothing has changed.
	Accept func(answers []string) error
}

// A Question is one value of a Form: one of Choices if there are any, or else typed.
type Question struct {
	Label, Value, Help string
	Choices            []string
}

func (m *Menus) order(label, help string, given command.Command) Order {
	return Order{Label: label, Help: help, Do: func() { m.Give(given) }}
}

// form writes a command from its answers. If that has no verb, there is nothing to do.
func (m *Menus) form(title string, questions []Question, write func(answers []string) command.Command) *Form {
	return &Form{Title: title, Questions: questions, Accept: func(answers []string) error {
		answers = slices.Clone(answers)
		for i := range answers {
			answers[i] = strings.TrimSpace(answers[i])
		}
		return m.Submit(write(answers))
	}}
}

// answered sets a key, unless its answer was left empty.
func answered(given command.Command, key, answer string) command.Command {
	if answer == "" {
		return given
	}
	return given.With(key, command.Word(answer))
}

// distance asks for one in the rule set's unit.
func (m *Menus) distance(label string, cells int, help string) Question {
	unit := m.Seat.Table.Unit
	if unit == view.Metres {
		cells *= 2
	}
	return Question{Label: label + ", in " + string(unit), Value: strconv.Itoa(cells), Help: help}
}

// inCells reads the answer to a distance. What is not a number is left for the rules to refuse.
func (m *Menus) inCells(answer string) string {
	number, err := strconv.Atoi(strings.TrimRight(answer, ` m″"`))
	switch {
	case err != nil:
		return answer
	case m.Seat.Table.Unit == view.Metres:
		number = (number + 1) / 2
	}
	return strconv.Itoa(number)
}
