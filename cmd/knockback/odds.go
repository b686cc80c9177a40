package main

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"knockback/game"
	"knockback/rules"
	"knockback/rules/view"
)

type oddsCommand struct {
	Scenario string `arg:"" help:"A scenario file, a save, or a built-in's name."`
	Attack   string `arg:"" help:"An attack command, in quotes: 'attack Halcyon Ballast with=Sunlance'."`
	Script   string `placeholder:"FILE" help:"Play these commands first; - reads standard input."`
	seedFlag
	JSON bool `help:"Print one JSON object."`
}

func (c *oddsCommand) Run(t *terminal) error {
	g, stop, err := t.play(c.Scenario, c.Script, c.Seed)
	if err != nil {
		return err
	}
	if stop != nil {
		if c.JSON {
			t.out.json(outcomeOf(stop))
		}
		return stopped(c.Script, stop)
	}
	odds, err := g.Battle().Odds(c.Attack)
	why, isRefusal := errors.AsType[*rules.Refusal](err)
	switch {
	case isRefusal:
		if c.JSON {
			t.out.json(outcomeOf(&game.Stop{Refusal: *why}))
		}
		return refusal{why}
	case err != nil:
		return err
	case c.JSON:
		t.out.json(odds)
	default:
		t.out.line("%s", g.Battle().Preview(c.Attack).Title)
		t.out.odds(odds, g.Battle().Table().Unit)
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
	for i, mean := range []*float64{odds.MeanStun, odds.MeanBody, odds.MeanHealth} {
		if mean != nil {
			rows = append(rows, []string{"Mean " + [...]string{"STUN", "BODY", "Health lost"}[i], fmt.Sprintf("%.1f", *mean)})
		}
	}
	distance := fmt.Sprintf("%.1f″", odds.MeanKnockback)
	if unit == view.Metres {
		distance = fmt.Sprintf("%.1f m", 2*odds.MeanKnockback)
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

// chance never rounds a doubt to a certainty.
func chance(p float64) string {
	const noise = 1e-9
	switch {
	case p > noise && p < 0.0005:
		return "<0.1%"
	case p >= 0.9995 && p < 1-noise:
		return ">99.9%"
	}
	return fmt.Sprintf("%.1f%%", 100*p)
}
