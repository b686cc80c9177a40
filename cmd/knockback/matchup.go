package main

import (
	"cmp"
	"strings"

	"knockback/game"
	"knockback/rules/view"
)

type matchupCommand struct {
	Scenario string `arg:"" help:"A scenario file, a save, or a built-in's name."`
	Who      string `arg:"" help:"The character."`
	JSON     bool   `help:"Print one JSON object."`
}

func (c *matchupCommand) Run(t *terminal) error {
	g, err := game.Open(c.Scenario, nil)
	if err != nil {
		return err
	}
	for _, who := range g.Battle().Table().Characters {
		if strings.EqualFold(who.Name, c.Who) {
			c.Who = who.Name
		}
	}
	matchups, err := g.Battle().Matchups(c.Who)
	switch {
	case err != nil:
		return err
	case c.JSON:
		t.out.json(struct {
			Who      string         `json:"who"`
			Matchups []view.Matchup `json:"matchups"`
		}{c.Who, append([]view.Matchup{}, matchups...)})
	case len(matchups) == 0:
		t.out.line("%s has no enemies here.", c.Who)
	default:
		rows := [][]string{{"Attacker", "Target", "Best attack", "Hit", "Stun", "Mean damage", "Hits to knock out"}}
		for _, m := range matchups {
			rows = append(rows, duelRow(c.Who, m.Enemy, m.Attacks), duelRow(m.Enemy, c.Who, m.Defends))
		}
		t.out.columns(rows)
		t.out.line("At close quarters, with no knockback, linked attack or Recovery. " +
			"Damage is STUN or Health for each attack, misses included.")
	}
	return nil
}

func duelRow(attacker, target string, duel view.Duel) []string {
	hits := "never"
	if duel.HitsToKnockOut > 0 {
		hits = oneDecimal(duel.HitsToKnockOut)
	}
	return []string{
		attacker, target, cmp.Or(duel.Attack, "none"),
		chance(duel.Hit), chance(duel.Stunned), oneDecimal(duel.MeanStun), hits,
	}
}
