package editor

import (
	"slices"
	"strings"

	"knockback/rules"
	"knockback/rules/command"
	"knockback/rules/scenario"
)

// stanceKeys say how a character stands on the map. A sheet has them only as they were at the opening.
var stanceKeys = []string{"facing", "altitude", "hidden"}

// indexOf finds someone who is on the map among a scenario's characters.
func indexOf(written scenario.Node, name string) int {
	names := namesOf(items(written, "character"))
	return slices.IndexFunc(names, func(other string) bool { return strings.EqualFold(other, name) })
}

// withStance gives a sheet the stance of another.
func withStance(sheet, from scenario.Node) scenario.Node {
	for _, key := range stanceKeys {
		if value, given := from.Get(key); given {
			sheet = sheet.With(key, value)
		} else {
			sheet = sheet.Without(key)
		}
	}
	return sheet
}

// followStance turns, lifts or hides a character as their edited sheet says.
func followStance(step rules.Step, name string, before, after scenario.Node) (rules.Step, error) {
	if !slices.ContainsFunc(stanceKeys, func(key string) bool { return text(before, key) != text(after, key) }) {
		return step, nil
	}
	table := step.Battle.Table()
	written := step.Battle.Scenario(table.Map.Grid)
	cast, i := items(written, "character"), indexOf(written, name)
	if i < 0 {
		return step, nil
	}
	cast[i] = withStance(cast[i], after).Without("flying")
	written = withItems(written, "character", cast)
	opening, err := rules.Open(written)
	if err != nil {
		return step, err
	}
	is, _ := table.Character(name)
	wanted, _ := opening.Battle.Table().Character(name)
	var orders []command.Command
	if wanted.Is("flying") && !is.Is("flying") {
		orders = append(orders, command.New(gmCondition, name, command.Word("+flying")))
	}
	switch {
	case wanted.Hidden && !is.Hidden:
		orders = append(orders, command.New(gmHide, name))
	case is.Hidden && !wanted.Hidden:
		orders = append(orders, command.New(gmReveal, name))
	}
	for _, order := range orders {
		given, err := step.Battle.Give(order)
		if err != nil {
			return step, err
		}
		step = joined(step, given)
	}
	revised, err := step.Battle.Revise(written)
	return joined(step, revised), err
}
