// Package rules plays a battle. It has no files, clock, window or global state.
package rules

import (
	"errors"
	"slices"
	"strings"

	"knockback/rules/command"
	"knockback/rules/event"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/faserip"
	"knockback/rules/internal/hero"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/setup"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/fact"
	"knockback/rules/internal/table/fog"
	"knockback/rules/internal/table/parse"
	"knockback/rules/internal/table/play"
	"knockback/rules/internal/table/show"
	"knockback/rules/internal/words"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

var ruleSets = play.Gather(append(hero.RuleSets(), faserip.RuleSet())...)

// A Battle is one moment of a fight. It never changes: a command gives a new one.
type Battle struct {
	table *table.Table
	// shown draws the map once for all the moments that share a board.
	shown    func() *view.Map
	fogged   *foggedMaps
	warnings scenario.Problems
}

// A Step is a command and all that came of it.
type Step struct {
	// Command is the line as given. It is empty for the opening of the battle.
	Command string `json:"command"`
	// When is the moment at which it was given: "Turn 2 · Segment 5".
	When string `json:"when"`
	// Who gave it; empty for the GM.
	Who    string        `json:"who,omitempty"`
	Facts  []event.Fact  `json:"facts"`
	Events []event.Event `json:"events"`
	// Battle is the moment after it.
	Battle *Battle `json:"-"`
}

// A Refusal says why a command was not carried out. Nothing has changed.
type Refusal struct {
	// Code is "too-far", "no-time" and so on: see docs/commands.md.
	Code    string `json:"code"`
	Message string `json:"message"`
}

func (r *Refusal) Error() string { return r.Message }

// An Owed is a roll that the players must make with real dice. Give the command
// again with Name=value added, or Name=auto to have the program roll it.
type Owed struct {
	Name string
	// Prompt is "Ember needs 13 or less", and Example "11" or "30/9".
	Prompt, Example string
	// After counts earlier rolls of that name, by sides without real dice. Add Name=auto for each of them first.
	After int
}

func (o *Owed) Error() string { return o.Prompt }

// Open sets a scenario up and starts its clock. The dice follow the scenario's
// seed key, or 0 without one. An error is a scenario.Problems.
func Open(s scenario.Node) (Step, error) {
	t, warnings, err := setup.Read(s, ruleSets)
	if err != nil {
		return Step{}, err
	}
	play.Start(t, t.Seed)
	fog.Afresh(t).Look(t)
	t.WereOutOfSight = t.OutOfSight
	b := (*Battle)(nil).next(t)
	b.warnings = warnings
	return Step{When: b.when(), Facts: fact.Since(t, nil), Events: t.Events, Battle: b}, nil
}

// next wraps the table that follows this battle's.
func (b *Battle) next(t *table.Table) *Battle {
	if b == nil || b.table.Board != t.Board || b.table.Scene != t.Scene || !slices.Equal(b.table.Marks, t.Marks) {
		shown := weakly(func() *view.Map { return show.Map(t) })
		return &Battle{table: t, shown: shown, fogged: fogMaps(t, shown)}
	}
	if b.table.Fog != t.Fog {
		return &Battle{table: t, shown: b.shown, fogged: fogMaps(t, b.shown)}
	}
	return &Battle{table: t, shown: b.shown, fogged: b.fogged}
}

func (b *Battle) when() string {
	clock := b.table.System.Clock()
	return strings.TrimSuffix(clock.Title+" · "+clock.Moment, " · ")
}

// Warnings lists what is legal but probably not meant in a scenario that has just been opened.
func (b *Battle) Warnings() scenario.Problems { return b.warnings }

// Do carries out one line other than undo and redo. Sides named in realDice
// roll their own dice. An error is a *Refusal or an *Owed.
func (b *Battle) Do(line string, realDice ...string) (Step, error) {
	cmd, err := parse.Line(b.table, line)
	if err != nil {
		return Step{}, public(err)
	}
	return b.play(line, cmd, dice.Roller{Real: realDice})
}

// Give is Do for a typed command.
func (b *Battle) Give(given command.Command, realDice ...string) (Step, error) {
	return b.give(given, dice.Roller{Real: realDice})
}

func (b *Battle) give(given command.Command, roller dice.Roller) (Step, error) {
	cmd, err := parse.Bind(b.table, given)
	if err != nil {
		return Step{}, public(err)
	}
	return b.play(given.String(), cmd, roller)
}

func (b *Battle) play(line string, cmd *syntax.Command, roller dice.Roller) (Step, error) {
	t := b.table.Clone()
	t.Roller = roller
	step := Step{Command: line, When: b.when()}
	if c := t.Actor(cmd); c != nil && !cmd.Usage.GM() {
		step.Who = c.Name
	}
	rehearsed := roller.Told != nil
	if rehearsed {
		t.Roller.Told = func() int { return len(t.Events) }
	}
	was := fog.Before(t)
	err := play.Command(t, cmd)
	if _, owing := errors.AsType[*dice.Owed](err); err != nil && (!owing || !rehearsed) {
		return Step{}, public(err)
	}
	was.Look(t)
	step.Facts, step.Events, step.Battle = fact.Since(t, b.table), t.Events, b.next(t)
	return step, nil
}

// Parse reads a line by this battle's rules, whoever it names. A blank line or a comment
// gives a command with no verb. An error is a *Refusal.
func (b *Battle) Parse(line string) (command.Command, error) {
	verb, kept, err := syntax.ParseKept(line)
	switch {
	case kept && err != nil:
		return command.Command{}, public(refuse.Syntax("%s", words.Sentence(err.Error())))
	case kept:
		return command.Command{Verb: verb}, nil
	}
	cmd, err := parse.Read(b.table, line)
	if err != nil {
		return command.Command{}, public(err)
	}
	return cmd.Typed(), nil
}

// Afresh reports whether the step starts the battle again, as after an edit.
func (s Step) Afresh() bool { return s.Command == string(command.Afresh) }

// Given is the step's command. The opening of a battle has none, and so no verb.
func (s Step) Given() command.Command {
	if s.Battle == nil {
		return command.Command{}
	}
	given, _ := s.Battle.Parse(s.Command) // It was read when it was given.
	return given
}

// public gives an error of the core as this package promises it.
func public(err error) error {
	if refusal, refused := errors.AsType[*refuse.Refusal](err); refused {
		return &Refusal{Code: string(refusal.Code), Message: refusal.Message}
	}
	if owed, owing := errors.AsType[*dice.Owed](err); owing {
		return (*Owed)(owed)
	}
	return err
}

// Apply gives the battle that a command's facts lead to, judging nothing. The
// facts of an opening need no battle to start from, so b may then be nil.
func (b *Battle) Apply(facts []event.Fact) (*Battle, error) {
	var from *table.Table
	if b != nil {
		from = b.table
	}
	t, err := fact.Apply(from, facts, ruleSets)
	if err != nil {
		return nil, err
	}
	return b.next(t), nil
}
