package rules

import (
	"encoding/json"

	"knockback/rules/command"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/secret"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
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
	trial, _ := play.Trial(b.table, cmd) // The preview has the refusal.
	return trial.Shown()
}

// PhaseName is the rule set's word for one character's go: "phase" or "action".
func (b *Battle) PhaseName() string { return b.table.System.PhaseName() }
