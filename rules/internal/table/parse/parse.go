// Package parse reads a command against a table: whether its names and cells exist, and what its target is.
package parse

import (
	"slices"
	"strings"

	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/internal/form"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/object"
	"knockback/rules/internal/words"
)

// Line reads a line, and checks that its names and cells exist.
func Line(t *table.Table, line string) (*syntax.Command, error) {
	cmd, err := Read(t, line)
	if err != nil {
		return nil, err
	}
	return cmd, check(t, cmd)
}

// Bind is Line for a typed command.
func Bind(t *table.Table, given command.Command) (*syntax.Command, error) {
	cmd, err := syntax.Bind(given, t.RuleSet.Usages)
	if err != nil {
		return nil, refuse.Syntax("%s", words.Sentence(err.Error()))
	}
	return cmd, check(t, cmd)
}

var checks = [...]func(*table.Table, *syntax.Command, *syntax.Value) error{checkShape, checkName, checkCells}

func check(t *table.Table, cmd *syntax.Command) error {
	for _, check := range checks {
		for _, values := range [][]syntax.Value{cmd.Args, cmd.Keys} {
			for i := range values {
				if err := check(t, cmd, &values[i]); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// Read reads a line, whoever and wherever it names.
func Read(t *table.Table, line string) (*syntax.Command, error) {
	cmd, err := syntax.Parse(line, t.RuleSet.Usages)
	if err == nil {
		return cmd, nil
	}
	for _, name := range t.Names() {
		if strings.Contains(name, " ") && strings.Contains(strings.ToLower(line), " "+strings.ToLower(name)) {
			return nil, refuse.Syntax("A name with spaces needs double quotes: %s.", command.Quote(name))
		}
	}
	for _, other := range t.RuleSet.Others {
		if _, foreign := syntax.Parse(line, other.Usages); foreign == nil {
			return nil, refuse.Syntax("That is a %s command, and this battle plays %s: %v.",
				other.Family, t.System.Title(), err)
		}
	}
	return nil, refuse.Syntax("%s", words.Sentence(err.Error()))
}

// checkShape refuses what no cell of this grid could make sense of.
func checkShape(t *table.Table, cmd *syntax.Command, v *syntax.Value) error {
	g := t.Board.Grid
	for _, h := range v.Steps {
		if h.Rise() == 0 && !slices.Contains(g.Headings(), h) {
			return refuse.Syntax("Hexes have no heading %s: use N, NE, SE, S, SW or NW.", h)
		}
	}
	if v.Slot == syntax.Step || v.Wall {
		if _, neighbours := g.Toward(v.Cells[0], v.Cells[1]); !neighbours {
			return refuse.Syntax("%s and %s are not neighbours, so there is no step between them.",
				v.Cells[0], v.Cells[1])
		}
	}
	if v.Slot == syntax.Steps && cmd.Usage.Verb == "move" && len(cmd.Args) > 1 {
		return refuse.Syntax("Give either cells or path=, not both.")
	}
	return nil
}

func checkName(t *table.Table, cmd *syntax.Command, v *syntax.Value) error {
	switch {
	case v.Slot == syntax.Who, v.Slot == syntax.Thing, v.Slot == syntax.Target && v.Cells == nil:
		if t.Named(v.Text) == nil && (v.Slot == syntax.Who || !object.Exists(t, v.Text)) {
			return refuse.UnknownName("There is no character called %q; %s.", v.Text, form.Offer(v.Text, t.Names()))
		}
	case v.Slot == syntax.Mode, v.Slot == syntax.Attack, v.Slot == syntax.Power, v.Slot == syntax.Maneuver:
		return t.System.Knows(t.Actor(cmd), *v)
	}
	return nil
}

func checkCells(t *table.Table, cmd *syntax.Command, v *syntax.Value) error {
	g, cells := t.Board.Grid, v.Cells
	switch {
	case v.Slot == syntax.Target && (t.Named(v.Text) != nil || object.Exists(t, v.Text)):
		return nil
	case v.Slot == syntax.Steps:
		at := t.Actor(cmd).At
		for _, h := range v.Steps {
			if h.Rise() != 0 { // Where stairs lead is for the move to find out.
				break
			}
			if !g.Contains(g.Step(at, h)) {
				return refuse.OffMap("That path leaves the map, going %s from %s.", h, at)
			}
			at = g.Step(at, h)
		}
	case v.Slot == syntax.Region:
		for _, box := range v.Region {
			cells = append(cells, box.From, box.To)
		}
	}
	if i := slices.IndexFunc(cells, func(c grid.Cell) bool { return !g.Contains(c) }); i >= 0 {
		return refuse.OffMap("%s.", form.OffMap(cells[i], g))
	}
	return nil
}
