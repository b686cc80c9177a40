package main

import (
	"fmt"
	"slices"
	"strings"

	"knockback/game"
	"knockback/rules/view"
)

// log prints each command with what came of it, and then how things stand.
func (p *printer) log(g *game.Game, why bool) {
	p.line("%s", g.Log(why))
	p.state(g.Battle().Table())
}

func (p *printer) state(table *view.Table) {
	clock := table.Clock
	acting := clock.Idle
	if len(clock.Now) > 0 {
		acting = strings.Join(clock.Now, ", ") + " to act"
	}
	p.line("\nNow: %s", joinKnown(" · ", clock.Title, clock.Moment, acting))
	var rows [][]string
	for _, c := range table.Characters {
		rows = append(rows, characterRow(c, table.Unit))
	}
	p.columns(rows)
	if broken := brokenWalls(table.Map); broken != "" {
		p.line("Broken sections: %s", broken)
	}
	if table.Winner != "" {
		p.line("Winner: %s", table.Winner)
	}
}

func characterRow(c view.Character, unit view.Unit) []string {
	place := c.At.String()
	if c.Altitude != 0 {
		place += " ↑" + unit.Length(c.Altitude)
	}
	row := []string{"", c.Name, c.Side, place}
	for _, gauge := range c.Gauges {
		row = append(row, fmt.Sprintf("%s %d/%d", gauge.Label, gauge.Value, gauge.Max))
	}
	var conditions []string
	for _, condition := range c.Conditions {
		conditions = append(conditions, condition.Name)
	}
	return append(row, strings.Join(conditions, ", "))
}

// brokenWalls writes "Dock wall × 2, Crates × 1".
func brokenWalls(m *view.Map) string {
	var walls []string
	counts := map[string]int{}
	for _, section := range m.Sections {
		if section.Broken {
			if counts[section.Wall]++; counts[section.Wall] == 1 {
				walls = append(walls, section.Wall)
			}
		}
	}
	for i, wall := range walls {
		walls[i] = fmt.Sprintf("%s × %d", wall, counts[wall])
	}
	return strings.Join(walls, ", ")
}

func joinKnown(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), separator)
}
