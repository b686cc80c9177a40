package sequel

import (
	"slices"

	"knockback/game/internal/node"
	"knockback/game/internal/verb"
	"knockback/rules"
	"knockback/rules/command"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// A Rest is the time between two scenes.
type Rest int

// The rests. The rule set says what a Breather and a Week give back.
const (
	None Rest = iota
	Breather
	Week
	Healed
)

func (r Rest) take(battle *rules.Battle) (*rules.Battle, error) {
	days, passes := map[Rest]string{Breather: "0", Week: "7"}[r]
	if !passes {
		return battle, nil
	}
	step, err := battle.Give(command.New(verb.Rest, "").With("days", command.Word(days)))
	return step.Battle, err
}

// woundsTimer goes off as the scene opens. Being part of the scenario, the wounds outlast a restart or an edit.
const woundsTimer = "Wounds from the last scene"

func withoutWounds(written scenario.Node) scenario.Node {
	timers := slices.DeleteFunc(node.Items(written, "timer"), func(timer scenario.Node) bool {
		return node.Text(timer, "name") == woundsTimer
	})
	return node.WithItems(written, "timer", timers)
}

func withWounds(written scenario.Node, party []view.Character) (scenario.Node, error) {
	opening, err := rules.Open(written)
	if err != nil {
		return written, err
	}
	orders, table := scenario.NewList(), opening.Battle.Table()
	for _, hurt := range party {
		fresh, _ := table.Character(hurt.Name)
		for _, order := range wounding(hurt, fresh) {
			orders.Items = append(orders.Items, scenario.NewWord(order.String()))
		}
	}
	if len(orders.Items) == 0 {
		return written, nil
	}
	timer := scenario.NewTable().With("name", scenario.NewWord(woundsTimer)).With("turn", scenario.NewNumber(1)).
		With("say", scenario.NewWord("They still bear the marks of the last fight.")).With("do", orders)
	timers := append([]scenario.Node{timer}, node.Tables(written, "timer")...)
	return written.With("timer", scenario.NewList(timers...)), nil
}

// wounding takes off a fresh character what they had lost. A power that was on may have moved the full amount.
func wounding(hurt, fresh view.Character) (orders []command.Command) {
	set, lost := command.New(verb.Set, hurt.Name), false
	for i, gauge := range hurt.Gauges[:min(len(hurt.Gauges), len(fresh.Gauges))] {
		if gauge.Value == gauge.Max {
			continue
		}
		left := max(fresh.Gauges[i].Max-(gauge.Max-gauge.Value), min(gauge.Value, 1))
		set, lost = set.With(gauge.Key, command.Number(left)), true
	}
	if lost {
		orders = append(orders, set)
	}
	if hurt.Is("dying") {
		orders = append(orders, command.New(verb.Condition, hurt.Name, command.Word("+dying")))
	}
	return orders
}
