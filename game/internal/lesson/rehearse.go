package lesson

import (
	"errors"
	"slices"
	"strings"

	"knockback/rules"
	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// rehearse plays the steps from an opening, notes in each how it begins and
// ends, and says where the rules do not do what the lesson expects.
func rehearse(steps []Step, opening rules.Step) scenario.Problems {
	var r report
	line := []rules.Step{opening}
	for i := range steps {
		s := &steps[i]
		r.step = s.number
		if s.restart {
			line = line[:1]
		}
		var ok bool
		s.Before, ok = r.play(line, s.setup, "")
		if !ok {
			break
		}
		line, ok = r.play(s.Before, s.commands, s.Dice)
		if !ok {
			break
		}
		s.Shown = line[len(s.Before):]
		r.check(s, line[len(line)-1].Battle)
	}
	return r.problems
}

func (r *report) play(line []rules.Step, commands []scenario.Node, dice string) ([]rules.Step, bool) {
	line = slices.Clip(line)
	for _, written := range commands {
		step, err := give(line[len(line)-1].Battle, written.Text, dice)
		if err != nil {
			r.fault(written, "%q is refused: %v", written.Text, err)
			return nil, false
		}
		line = append(line, step)
	}
	return line, true
}

func give(b *rules.Battle, line, dice string) (rules.Step, error) {
	order, err := b.Parse(line)
	if err != nil || dice == "" {
		return b.Do(line)
	}
	return b.Give(withDice(order, dice))
}

// withDice adds the rolls that a step has written to a command, but for those that it has of its own.
func withDice(order command.Command, dice string) command.Command {
	own := order.Rolls
	for written := range strings.FieldsSeq(strings.ToLower(dice)) {
		name, value, _ := strings.Cut(written, "=")
		if !slices.ContainsFunc(own, func(roll command.Roll) bool { return roll.Name == name }) {
			order = order.WithRolls(command.Roll{Name: name, Value: value})
		}
	}
	return order
}

func (r *report) check(s *Step, end *rules.Battle) {
	start := s.Before[len(s.Before)-1].Battle
	for _, point := range s.points {
		if len(cellsOf(point.Text, start.Table())) == 0 {
			r.fault(point, "there is no character or cell %q on this map to point at", point.Text)
		}
	}
	seen := observe(s.Shown, end)
	if s.Preview != "" {
		r.checkRefusal(s, end)
		seen.addPreview(end.Preview(s.Preview))
	}
	r.compare(s.expect, seen)
	if s.Task && s.met(nil, start) {
		const already = "all this is true before the learner has done anything; expect something that try brings about"
		r.fault(s.expect[0], already)
	}
}

func (r *report) checkRefusal(s *Step, b *rules.Battle) {
	_, err := b.Do(s.Preview)
	switch refusal, refused := errors.AsType[*rules.Refusal](err); {
	case refused && scenario.Fold(refusal.Code) != scenario.Fold(s.refused.Text):
		r.fault(s.preview, "%q is refused: %v If that is the point, write refused = %q", s.Preview, err, refusal.Code)
	case !refused && s.refused.Text != "":
		r.fault(s.refused, "%q is allowed, not refused", s.Preview)
	}
}

// met reports whether commands, and the battle after them, are as the step expects.
func (s *Step) met(given []rules.Step, now *rules.Battle) bool {
	var r report
	r.compare(s.expect, observe(given, now))
	return len(r.problems) == 0
}

// Cells are those that the step points at. A character's follows them.
func (s *Step) Cells(table *view.Table) (cells []grid.Cell) {
	for _, point := range s.points {
		cells = append(cells, cellsOf(point.Text, table)...)
	}
	return cells
}

// cellsOf reads a name, a cell or a rectangle.
func cellsOf(point string, table *view.Table) (cells []grid.Cell) {
	for _, who := range table.Characters {
		if scenario.Fold(who.Name) == scenario.Fold(point) {
			return []grid.Cell{who.At}
		}
	}
	first, last, rectangle := strings.Cut(point, ":")
	if !rectangle {
		last = first
	}
	a, errFirst := grid.ParseCell(strings.TrimSpace(first))
	b, errLast := grid.ParseCell(strings.TrimSpace(last))
	if errFirst != nil || errLast != nil || !table.Map.Grid.Contains(a) || !table.Map.Grid.Contains(b) {
		return nil
	}
	for column := min(a.Column, b.Column); column <= max(a.Column, b.Column); column++ {
		for row := min(a.Row, b.Row); row <= max(a.Row, b.Row); row++ {
			cells = append(cells, grid.Cell{Column: column, Row: row})
		}
	}
	return cells
}
