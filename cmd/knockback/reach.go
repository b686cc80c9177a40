package main

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"knockback/rules"
	"knockback/rules/grid"
	"knockback/rules/view"
)

type reachCommand struct {
	Scenario string `arg:"" help:"A scenario file, a save, or a built-in's name."`
	Who      string `arg:"" help:"The character."`
	By       string `placeholder:"MODE" help:"The mode of movement, such as running, swimming or flight."`
	queryFlags
}

func (c *reachCommand) Run(t *terminal) error {
	battle, err := c.battle(t, c.Scenario)
	if err != nil {
		return err
	}
	move := "move " + rules.Quote(c.Who)
	if c.By != "" {
		move += " by=" + rules.Quote(c.By)
	}
	reach, err := battle.FreshReach(move)
	why, isRefusal := errors.AsType[*rules.Refusal](err)
	switch {
	case isRefusal && why.Code != "syntax" && why.Code != "unknown-name":
		return c.refuse(t, why)
	case err != nil:
		return err
	case c.JSON:
		if reach.Cells == nil {
			reach.Cells = map[grid.Cell]int{}
		}
		t.out.json(reach)
	default:
		t.out.reach(c.Who, reach, battle.Table().Unit)
	}
	return nil
}

// reach prints the cells in rings of equal cost.
func (p *printer) reach(who string, reach view.Reach, unit view.Unit) {
	if len(reach.Cells) == 0 {
		p.line("%s cannot move to any cell.", who)
		return
	}
	p.line("Cells in reach of %s: %d. A half move is %s, a full move %s.",
		who, len(reach.Cells), unit.Length(reach.Half), unit.Length(reach.Full))
	rings := map[int][]string{}
	for _, cell := range slices.SortedFunc(maps.Keys(reach.Cells), byColumn) {
		rings[reach.Cells[cell]] = append(rings[reach.Cells[cell]], cell.String())
	}
	const cellsToALine = 16
	var rows [][]string
	for _, cost := range slices.Sorted(maps.Keys(rings)) {
		length, action := unit.Length(cost), "half"
		if cost > reach.Half {
			action = "full"
		}
		for cells := range slices.Chunk(rings[cost], cellsToALine) {
			rows = append(rows, []string{length, action, strings.Join(cells, " ")})
			length, action = "", ""
		}
	}
	p.columns(rows)
}

func byColumn(a, b grid.Cell) int { return cmp.Or(a.Column-b.Column, a.Row-b.Row) }
