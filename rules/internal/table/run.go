package table

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/form"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/scenario"
)

// A Verb is a command and what carries it out on an S.
type Verb[S any] struct {
	Usage *syntax.Usage
	Do    func(S, *syntax.Command) error
}

// Verbs is the commands of an S.
type Verbs[S any] []Verb[S]

// With adds a command, written as syntax.Define reads it.
func (v Verbs[S]) With(usage string, do func(S, *syntax.Command) error) Verbs[S] {
	return append(v, Verb[S]{syntax.Define(usage), do})
}

// Usages lists the commands' shapes.
func (v Verbs[S]) Usages() []*syntax.Usage {
	usages := make([]*syntax.Usage, len(v))
	for i, verb := range v {
		usages[i] = verb.Usage
	}
	return usages
}

// For finds what carries out a command, or nil.
func (v Verbs[S]) For(cmd *syntax.Command) func(S, *syntax.Command) error {
	for _, verb := range v {
		if verb.Usage == cmd.Usage {
			return verb.Do
		}
	}
	return nil
}

// Play carries out a command, and all that follows from it.
func (t *Table) Play(cmd *syntax.Command) error {
	t.Commands++
	t.Cup.Seed, t.Cup.Command, t.Cup.Typed = t.Seed, t.Commands, cmd.Rolls
	do := t.carryOut
	if cmd.Anyway {
		do = t.allow
	}
	t.Anyway, t.StopsAtUnseen, t.lifted = cmd.Anyway, cmd.StopAtUnseen, nil
	err := do(cmd)
	t.Anyway = false
	if err != nil {
		return err
	}
	if !t.Trying() {
		t.settle()
	}
	if bad, mistyped := errors.AsType[dice.BadRoll](t.Cup.Err); mistyped {
		return refuse.BadRoll("%s", bad)
	}
	return t.Cup.Err
}

func (t *Table) carryOut(cmd *syntax.Command) error {
	if do := gmVerbs.For(cmd); do != nil {
		return do(t, cmd)
	}
	return t.System.Do(cmd)
}

func (t *Table) settle() {
	// A fight is won by the blow, even if the loser comes round as the clock runs on.
	t.CarryAlong()
	t.RunTriggers()
	for again := true; again; again = t.RunTriggers() {
		t.JudgeGoals()
		t.System.Settle()
	}
	t.JudgeGoals()
}

// Parse reads a line, and checks that its names and cells exist.
func (t *Table) Parse(line string) (*syntax.Command, error) {
	cmd, err := t.Read(line)
	if err != nil {
		return nil, err
	}
	return cmd, t.check(cmd)
}

// Bind is Parse for a typed command.
func (t *Table) Bind(given command.Command) (*syntax.Command, error) {
	cmd, err := syntax.Bind(given, t.rules.Usages)
	if err != nil {
		return nil, refuse.Syntax("%s", Sentence(err.Error()))
	}
	return cmd, t.check(cmd)
}

func (t *Table) check(cmd *syntax.Command) error {
	for _, check := range []func(*syntax.Command, syntax.Value) error{t.checkShape, t.checkName, t.checkCells} {
		for _, values := range [][]syntax.Value{cmd.Args, cmd.Keys} {
			for _, value := range values {
				if err := check(cmd, value); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// Read reads a line, whoever and wherever it names.
func (t *Table) Read(line string) (*syntax.Command, error) {
	cmd, err := syntax.Parse(line, t.rules.Usages)
	if err == nil {
		return cmd, nil
	}
	for _, name := range t.Names() {
		if strings.Contains(name, " ") && strings.Contains(strings.ToLower(line), " "+strings.ToLower(name)) {
			return nil, refuse.Syntax("A name with spaces needs double quotes: %s.", command.Quote(name))
		}
	}
	for _, other := range t.rules.Others {
		if _, foreign := syntax.Parse(line, other.Usages); foreign == nil {
			return nil, refuse.Syntax("That is a %s command, and this battle plays %s: %v.", other.Family, t.System.Title(), err)
		}
	}
	return nil, refuse.Syntax("%s", Sentence(err.Error()))
}

// Sentence gives text a capital and a full stop.
func Sentence(text string) string {
	if text == "" || strings.HasSuffix(text, "…") {
		return Capital(text)
	}
	return Capital(strings.TrimSuffix(text, ".")) + "."
}

// Capital gives text a capital.
func Capital(text string) string {
	letters := []rune(text)
	if len(letters) > 0 {
		letters[0] = unicode.ToUpper(letters[0])
	}
	return string(letters)
}

// Actor is the character that a command names first.
func (t *Table) Actor(cmd *syntax.Command) *Counter {
	if len(cmd.Args) == 0 || cmd.Args[0].Slot != syntax.Who {
		return nil
	}
	return t.Named(cmd.Args[0].Text)
}

// checkShape refuses what no cell of this grid could make sense of.
func (t *Table) checkShape(cmd *syntax.Command, v syntax.Value) error {
	g := t.Board.Grid
	for _, h := range v.Steps {
		if !slices.Contains(g.Headings(), h) {
			return refuse.Syntax("Hexes have no heading %s: use N, NE, SE, S, SW or NW.", h)
		}
	}
	if v.Slot == syntax.Step || v.Wall {
		if _, neighbours := g.Toward(v.Cells[0], v.Cells[1]); !neighbours {
			return refuse.Syntax("%s and %s are not neighbours, so there is no step between them.", v.Cells[0], v.Cells[1])
		}
	}
	if v.Slot == syntax.Steps && cmd.Usage.Verb == "move" && len(cmd.Args) > 1 {
		return refuse.Syntax("Give either cells or path=, not both.")
	}
	return nil
}

func (t *Table) checkName(cmd *syntax.Command, v syntax.Value) error {
	switch {
	case v.Slot == syntax.Who, v.Slot == syntax.Thing, v.Slot == syntax.Target && v.Cells == nil:
		if t.Named(v.Text) == nil && (v.Slot == syntax.Who || !t.isObject(v.Text)) {
			return refuse.UnknownName("There is no character called %q; %s.", v.Text, form.Offer(v.Text, t.Names()))
		}
	case v.Slot == syntax.Mode, v.Slot == syntax.Attack, v.Slot == syntax.Power, v.Slot == syntax.Maneuver:
		return t.System.Knows(t.Actor(cmd), v)
	}
	return nil
}

func (t *Table) checkCells(cmd *syntax.Command, v syntax.Value) error {
	g, cells := t.Board.Grid, v.Cells
	switch {
	case v.Slot == syntax.Target && (t.Named(v.Text) != nil || t.isObject(v.Text)):
		return nil
	case v.Slot == syntax.Steps:
		at := t.Actor(cmd).At
		for _, h := range v.Steps {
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

// Unknown refuses a word that this rule set lacks, and says whose it is if it is another's.
func (t *Table) Unknown(what, word string, known []string) error {
	if family, foreign := t.rules.foreignKeys()[scenario.Fold(word)]; foreign {
		return refuse.UnknownName("The %s %q belongs to %s, and this battle plays %s.", what, word, family, t.System.Title())
	}
	return refuse.UnknownName("%s has no %s called %q; %s.", t.System.Title(), what, word, form.Offer(word, known))
}

// UnknownMode refuses a way to move that is not among modes.
func (t *Table) UnknownMode(modes []*Mode, word string) error {
	var known []string
	for _, m := range modes {
		known = append(known, m.Name)
	}
	return t.Unknown("way to move", word, known)
}

// UnknownAttack refuses an attack that a character lacks.
func UnknownAttack(c *Counter, word string, known []string) error {
	return refuse.UnknownName("%s has no attack called %q; %s.", c.Name, word, form.Offer(word, known))
}
