package rules

import (
	"cmp"
	"encoding/json"

	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/secret"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/move"
	"knockback/rules/internal/table/object"
	"knockback/rules/internal/table/parse"
	"knockback/rules/internal/table/play"
	"knockback/rules/internal/table/show"
	"knockback/rules/view"
)

// State writes the "state" object of run --json.
func (b *Battle) State() json.RawMessage { return show.Report(b.table) }

// Table shows the battle.
func (b *Battle) Table() *view.Table {
	shown := show.View(b.table, b.shown())
	if b.table.AwaitsGM { // The clock must not show the gap in which someone unseen acts.
		ahead := show.View(secret.ClockAhead(b.table), shown.Map)
		ahead.Clock.Phase, ahead.Clock.Idle, ahead.Clock.Start = shown.Clock.Phase, shown.Clock.Idle, nil
		shown.Clock, shown.Countdowns, shown.Timers = ahead.Clock, ahead.Countdowns, ahead.Timers
	}
	return shown
}

// Actions lists what a character might do now, legal or not.
func (b *Battle) Actions(who string) []view.Action {
	c := b.table.Named(who)
	if c == nil {
		return nil
	}
	return show.Actions(b.table, c)
}

// Orders lists what this rule set lets the GM do to a character, besides what all do.
func (b *Battle) Orders(who string) []view.Order {
	c := b.table.Named(who)
	if c == nil {
		return nil
	}
	return b.table.System.Orders(c)
}

// Settable names the conditions that the GM may give a character or take away: those that
// mean something without a second party or a figure, and then any others that they have.
func (b *Battle) Settable(who string) []string {
	names := table.Settable.Names()
	if c := b.table.Named(who); c != nil {
		names = append(names, (c.Conditions &^ table.Settable).Names()...)
	}
	return names
}

// Preview shows what a line would do.
func (b *Battle) Preview(line string) view.Preview { return b.preview(parse.Line(b.table, line)) }

// Try is Preview for a typed command.
func (b *Battle) Try(given command.Command) view.Preview {
	return b.preview(parse.Bind(b.table, given))
}

func (b *Battle) preview(cmd *syntax.Command, err error) view.Preview {
	if err != nil {
		message, code := refuse.Read(err)
		return view.Preview{Refusal: message, Code: code}
	}
	sight, _ := play.Trial(b.table, cmd) // The preview has the refusal.
	return sight.Shown()
}

// Reach gives where a move command that lacks its cells could end, such as
// "move Ember by=flight push=2". Any cells that it has are waypoints.
func (b *Battle) Reach(move string) (view.Reach, error) {
	cmd, err := parse.Line(b.table, move)
	return b.reach(cmd, err, false)
}

// ReachOf is Reach for a typed command.
func (b *Battle) ReachOf(move command.Command) (view.Reach, error) {
	cmd, err := parse.Bind(b.table, move)
	return b.reach(cmd, err, false)
}

// FreshReach is Reach as if the mover had a fresh phase. It has Places on a flat map too.
func (b *Battle) FreshReach(move string) (view.Reach, error) {
	cmd, err := parse.Line(b.table, move)
	reach, err := b.reach(cmd, err, true)
	if err == nil && reach.Places == nil && b.table.Actor(cmd).Altitude == 0 {
		reach.Places = map[grid.Place]int{}
		for cell, cost := range reach.Cells {
			reach.Places[grid.Place{Cell: cell}] = cost
		}
	}
	return reach, err
}

func (b *Battle) reach(cmd *syntax.Command, err error, fresh bool) (view.Reach, error) {
	if err == nil && cmd.Usage.Verb != command.Move {
		err = refuse.Syntax("Only a move has a reach.")
	}
	if err != nil {
		return view.Reach{}, public(err)
	}
	t := b.table.Clone()
	t.StopsAtUnseen = cmd.StopAtUnseen
	c := t.Actor(cmd)
	gait, err := t.System.Gait(c, cmd, fresh)
	if err != nil {
		return view.Reach{}, public(err)
	}
	reach, err := move.Reach(t, cmp.Or(t.VehicleOf(c), c), gait, move.OrdersOf(c, gait.Mode, cmd)...)
	return reach, public(err)
}

// Aim writes a cell as a target, so that it is never taken for someone of that name.
func (b *Battle) Aim(cell grid.Cell) command.Value {
	if _, object := object.Named(b.table, cell.String()); object || b.table.Named(cell.String()) != nil {
		return command.OnlyCell(cell)
	}
	return command.Cells(cell)
}

// AimAt writes a place as a target. It is a bare cell wherever that would mean the same to whoever aims.
func (b *Battle) AimAt(who string, p grid.Place) command.Value {
	c := b.table.Named(who)
	if c == nil || c.Altitude == p.Altitude && !b.table.Board.Aloft(board.Place(p)) {
		return b.Aim(p.Cell)
	}
	if b.table.Named(p.String()) != nil {
		return command.OnlyPlace(p)
	}
	return command.Place(p)
}

// Surfaces lists the altitudes at which a cell can be stood on, from the ground up.
func (b *Battle) Surfaces(cell grid.Cell) []int { return b.table.Board.Surfaces(cell) }

// StepAcross names the step, such as "F8/F9", by which a command of that
// character's should refer to a wall section. It is empty if no step meets it.
func (b *Battle) StepAcross(who string, section int) string {
	if section < 0 || section >= b.table.Board.SectionCount() {
		return ""
	}
	return parse.StepAcross(b.table, b.table.Named(who), section)
}

// Quote writes a name so that a command reads it as one word.
func Quote(name string) string { return command.Quote(name) }

// PhaseName is the rule set's word for one character's go: "phase" or "action".
func (b *Battle) PhaseName() string { return b.table.System.PhaseName() }
