package rules

import (
	"encoding/json"

	"knockback/rules/internal/command"
	"knockback/rules/internal/table"
	"knockback/rules/view"
)

// State writes the "state" object of run --json.
func (b *Battle) State() json.RawMessage { return b.table.State() }

// Table shows the battle.
func (b *Battle) Table() *view.Table { return b.table.View(b.shown()) }

// Actions lists what a character might do now, legal or not.
func (b *Battle) Actions(who string) []view.Action {
	c := b.table.Named(who)
	if c == nil {
		return nil
	}
	return b.table.System.Actions(c)
}

// Preview shows what a command would do.
func (b *Battle) Preview(line string) view.Preview { return b.table.Try(line) }

// Reach gives where a move command that lacks its cells could end, such as
// "move Ember by=flight push=2". Any cells that it has are waypoints.
func (b *Battle) Reach(move string) (view.Reach, error) { return b.reach(move, false) }

// FreshReach is Reach as if the mover had a fresh phase.
func (b *Battle) FreshReach(move string) (view.Reach, error) { return b.reach(move, true) }

func (b *Battle) reach(move string, fresh bool) (view.Reach, error) {
	t := b.table.Clone()
	cmd, err := t.Parse(move)
	if err == nil && cmd.Usage.Verb != "move" {
		err = table.Syntax.Refuse("Only a move has a reach.")
	}
	if err != nil {
		return view.Reach{}, public(err)
	}
	c := t.Actor(cmd)
	gait, err := t.System.Gait(c, cmd, fresh)
	if err != nil {
		return view.Reach{}, public(err)
	}
	reach, err := t.ReachOf(c, gait, table.OrderOf(c, cmd))
	return reach, public(err)
}

// StepAcross names the step, such as "F8/F9", by which a command of that
// character's should refer to a wall section. It is empty if no step meets it.
func (b *Battle) StepAcross(who string, section int) string {
	if section < 0 || section >= b.table.Board.SectionCount() {
		return ""
	}
	return b.table.StepAcross(b.table.Named(who), section)
}

// Quote writes a name so that a command reads it as one word.
func Quote(name string) string { return command.Quote(name) }

// PhaseName is the rule set's word for one character's go: "phase" or "action".
func (b *Battle) PhaseName() string { return b.table.System.PhaseName() }
