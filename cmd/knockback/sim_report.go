package main

import (
	"cmp"
	"strconv"
	"strings"

	"knockback/game/sim"
)

// A simReport has the first variant's figures at its top, so that it reads alike with and without --vary.
type simReport struct {
	Unused []string `json:"unused"`
	Seed   int64    `json:"seed"`
	First  int      `json:"first"`
	Turns  int      `json:"turn_limit"`
	sim.Result
	Variants []sim.Result `json:"variants,omitempty"`
	// With a Balance, the figures at the top are those of its answer.
	Balance *sim.Finding `json:"balance,omitempty"`
}

func simReportOf(plan sim.Plan, run *sim.Run) simReport {
	results := run.Results()
	report := simReport{Unused: run.Unused(), Seed: plan.Seed, First: plan.First, Turns: plan.Turns, Result: results[0]}
	if found, balanced := run.Finding(); balanced {
		report.Balance, report.Result = &found, results[found.Variant]
	} else if report.Variant != "" {
		report.Variants = results
	}
	return report
}

func (p *printer) simHeading(plan sim.Plan, run *sim.Run) {
	if unused := run.Unused(); len(unused) > 0 {
		p.line("The bots do not use:\n  %s\n", strings.Join(unused, "\n  "))
	}
	result := run.Results()[0]
	p.line("%s · %s · seed %d · battles %d to %d · a draw after %s %d",
		result.Opening.Name, result.Opening.Rules, plan.Seed, plan.First, plan.First+plan.Battles-1, result.Turn(), plan.Turns)
	for _, l := range plan.Levels {
		p.line("Bots play %s at %s.", cmp.Or(l.Side, "every side"), l.Level)
	}
}

func (p *printer) simFinding(found sim.Finding) {
	rows := [][]string{{found.Words, "Battles", "Wins for " + found.Side, "95% interval"}}
	for _, try := range found.Tried {
		if try.Battles > 0 {
			rows = append(rows, []string{try.Value, strconv.Itoa(try.Battles), percent(try.Share), interval(try.Interval)})
		}
	}
	p.line("")
	p.columns(rows)
	p.line("\n%s", found.Summary)
}

func (p *printer) simResults(results []sim.Result) {
	if results[0].Battles == 0 {
		return
	}
	for _, r := range results {
		p.line("")
		if r.Variant != "" {
			p.line("With %s", r.Variant)
		}
		p.simSides(r)
		p.line("The median battle ends in %s %d.\n", r.Turn(), r.Median)
		p.simCharacters(r)
	}
	if len(results) > 1 {
		p.line("")
		p.simComparison(results)
	}
}

func (p *printer) simSides(r sim.Result) {
	rows := [][]string{{"Side", "Wins", "Share", "95% interval"}}
	for _, side := range r.Sides {
		wins := r.Wins[side]
		rows = append(rows, []string{side, strconv.Itoa(wins), percent(r.Share(wins)), interval(r.Intervals[side])})
	}
	p.columns(append(rows, []string{"(draws)", strconv.Itoa(r.Draws), percent(r.Share(r.Draws))}))
}

func (p *printer) simCharacters(r sim.Result) {
	rows := [][]string{{"Each battle", "Side", "Knocked out", "Phases lost", "Damage dealt", "Damage taken"}}
	for _, c := range r.Characters {
		rows = append(rows, []string{
			c.Name, c.Side, percent(c.KnockedOut), oneDecimal(c.PhasesLost), oneDecimal(c.Dealt), oneDecimal(c.Taken),
		})
	}
	p.columns(rows)
	for _, line := range r.Withdrawals() {
		p.line("%s", line)
	}
}

func (p *printer) simComparison(results []sim.Result) {
	sides := results[0].Sides
	rows := [][]string{append(append([]string{"On the same seeds"}, sides...), "(draws)")}
	for _, r := range results {
		row := []string{r.Variant}
		for _, side := range sides {
			row = append(row, percent(r.Share(r.Wins[side]))+" ("+interval(r.Intervals[side])+")")
		}
		rows = append(rows, append(row, percent(r.Share(r.Draws))))
	}
	p.columns(rows)
}
