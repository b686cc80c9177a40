package main

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"knockback/rules"
	"knockback/rules/view"
)

type oddsCommand struct {
	Scenario string `arg:"" help:"A scenario file, a save, or a built-in's name."`
	Attack   string `arg:"" help:"An attack command, in quotes: \"attack Halcyon Ballast with=Sunlance\"."`
	queryFlags
}

func (c *oddsCommand) Run(t *terminal) error {
	battle, err := c.battle(t, c.Scenario)
	if err != nil {
		return err
	}
	odds, err := battle.Odds(c.Attack)
	why, isRefusal := errors.AsType[*rules.Refusal](err)
	switch {
	case isRefusal:
		return c.refuse(t, why)
	case err != nil:
		return err
	case c.JSON:
		t.out.json(odds)
	default:
		t.out.line("%s", battle.Preview(c.Attack).Title)
		t.out.odds(odds, battle.Table().Unit)
	}
	return nil
}

func (p *printer) odds(odds view.Odds, unit view.Unit) {
	rows := [][]string{
		{"Hit", chance(odds.Hit)},
		{"Stunned", chance(odds.Stunned)},
		{"Knocked out", chance(odds.KnockedOut)},
		{"Knocked down", chance(odds.KnockedDown)},
		{"Knocked back", chance(odds.KnockedBack)},
		{"Through a wall", chance(odds.ThroughWall)},
	}
	labels := []string{"Mean STUN", "Mean BODY", "Mean Health lost"}
	for i, mean := range []*float64{odds.MeanStun, odds.MeanBody, odds.MeanHealth} {
		if mean != nil {
			rows = append(rows, []string{labels[i], oneDecimal(*mean)})
		}
	}
	distance := oneDecimal(odds.MeanKnockback) + "″"
	if unit == view.Metres {
		distance = oneDecimal(2*odds.MeanKnockback) + " m"
	}
	rows = append(rows, []string{"Mean knockback", distance})
	label := "Ends in"
	for _, cell := range slices.SortedFunc(maps.Keys(odds.Landing), byColumn) {
		rows, label = append(rows, []string{label, fmt.Sprintf("%-4s %s", cell, chance(odds.Landing[cell]))}), ""
	}
	p.columns(rows)
	p.line("A miss counts in every figure.")
	if odds.Omits != "" {
		p.line("%s", odds.Omits)
	}
}
