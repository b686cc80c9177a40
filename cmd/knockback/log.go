package main

import (
	"fmt"
	"slices"
	"strings"

	"knockback/game"
	"knockback/rules/event"
	"knockback/rules/view"
)

// log prints each command with what came of it, and then how things stand.
func (p *printer) log(g *game.Game, why bool) {
	table := g.Battle().Table()
	p.line("%s · %s · seed %d", table.Name, table.Rules, g.Seed())
	for _, step := range g.Steps() {
		if step.Command != "" {
			p.line("> %s", step.Command)
		}
		for _, e := range step.Events {
			if e.Type == "phase" {
				p.line("\n%s", e.Text)
			} else {
				p.line("  %s", e.Text)
			}
			if why {
				p.reasons(e)
			}
		}
	}
	p.state(table)
}

func (p *printer) reasons(e event.Event) {
	for _, roll := range e.Rolls {
		faces := ""
		if len(roll.Faces) > 0 {
			faces = fmt.Sprint(roll.Faces, " ")
		}
		p.line("      %s: %s%s", roll.Label, faces, roll.Result)
	}
	for _, sum := range e.Sums {
		p.line("      %s", sum)
	}
	if e.Rule != "" {
		p.line("      %s", e.Rule)
	}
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
