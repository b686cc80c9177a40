package editor

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"knockback/game/internal/phrase"
	"knockback/maps"
	"knockback/rules"
	"knockback/rules/grid"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// ruleSet is the rule set's name, as a scenario's rules key has it.
func (e *Editor) ruleSet() string {
	if e.rules == "" {
		e.rules = text(e.game.Battle().Scenario(e.grid()), "rules")
	}
	return e.rules
}

func (e *Editor) archetypes() []scenario.Node { return maps.Archetypes(e.ruleSet()) }

// archetype is the one that the counter tool puts down.
func (e *Editor) archetype() scenario.Node {
	all := e.archetypes()
	if len(all) == 0 {
		return tableOf("name", "Newcomer")
	}
	return all[max(0, slices.Index(namesOf(all), text(e.keys[Counter], archetypeKey)))]
}

func namesOf(tables []scenario.Node) []string {
	names := make([]string, len(tables))
	for i, table := range tables {
		names[i] = text(table, "name")
	}
	return names
}

func (e *Editor) planCounter(trail []grid.Inches) plan {
	if who, found := e.characterAt(trail[0]); found {
		return e.planCharacter(who, trail)
	}
	_, to := ends(trail)
	cell, sheet := e.grid().CellAt(to), e.archetype().With("side", scenario.NewWord(e.setting("side")))
	if !e.grid().Contains(cell) {
		return plan{}
	}
	return plan{
		Sketch: Sketch{Cells: []grid.Cell{cell}, Label: e.freeName(text(sheet, "name")) + " · " + e.setting("side")},
		carry:  func() error { return e.add(sheet, cell) },
	}
}

// add brings a character in under a name that is free, as near to a cell as there is room.
func (e *Editor) add(sheet scenario.Node, near grid.Cell) error {
	sheet = sheet.With("name", scenario.NewWord(e.freeName(text(sheet, "name")))).With("at", scenario.NewWord(near.String()))
	return e.commit(e.game.Battle().Rewrite("", sheet))
}

var numbered = regexp.MustCompile(` \d+$`)

// freeName numbers a name that is taken: "Agent 2", "Agent 3".
func (e *Editor) freeName(name string) string {
	name = cmp.Or(name, "Newcomer")
	stem := numbered.ReplaceAllString(name, "")
	for n := 2; present(e.Table(), name); n++ {
		name = fmt.Sprint(stem, " ", n)
	}
	return name
}

func present(table *view.Table, name string) bool {
	return slices.ContainsFunc(table.Characters, func(c view.Character) bool { return strings.EqualFold(c.Name, name) })
}

// Duplicate puts a fresh copy of a character beside them.
func (e *Editor) Duplicate(name string) error {
	sheet, found := e.game.Battle().Sheet(name)
	if !found {
		return fmt.Errorf("There is nobody called %s to copy.", name)
	}
	who, _ := e.Table().Character(name)
	return e.add(sheet, who.At)
}

// Sheet gives the form for a character, or nil if there is nobody of that name.
func (e *Editor) Sheet(name string) *Form {
	battle := e.game.Battle()
	sheet, found := battle.Sheet(name)
	if !found {
		return nil
	}
	written := e.scenario()
	if i := indexOf(written, name); i >= 0 {
		sheet = withStance(sheet, items(written, "character")[i])
	}
	f := e.newForm(name, sheet, func(edited scenario.Node) (rules.Step, error) {
		step, err := battle.Rewrite(name, edited)
		renamed := strings.Join(strings.Fields(text(edited, "name")), " ")
		if err == nil {
			step, err = followRenaming(step, written, name, renamed)
		}
		if err == nil {
			step, err = followStance(step, renamed, sheet, edited)
		}
		return step, err
	}, "character")
	f.hidden = []string{"at", "flying", "from", "count"}
	f.Remove = func() error { return e.remove(name) }
	return f
}

// remove takes characters off the map, and says what of the story goes with them.
func (e *Editor) remove(names ...string) error {
	commands, before := make([]string, len(names)), e.scenario()
	for i, name := range names {
		commands[i] = "gm remove " + rules.Quote(name)
	}
	if err := e.do(commands...); err != nil {
		return err
	}
	var lost []string
	for _, key := range []string{"goal", "trigger"} {
		if n := len(items(before, key)) - len(items(e.scenario(), key)); n > 0 {
			lost = append(lost, phrase.Plural(n, key))
		}
	}
	if len(lost) > 0 {
		e.notice = "Removing " + strings.Join(names, ", ") + " also drops " + strings.Join(lost, " and ") + ". Undo brings it all back."
	}
	return nil
}

// followRenaming carries a new name into the goals, timers and triggers that had the old one.
func followRenaming(step rules.Step, before scenario.Node, old, name string) (rules.Step, error) {
	if old == name {
		return step, nil
	}
	after := step.Battle.Scenario(step.Battle.Table().Map.Grid)
	inCommand := regexp.MustCompile(`(?i)([\s=])(` + regexp.QuoteMeta(rules.Quote(old)) + `|"` + regexp.QuoteMeta(old) + `")(\s|$)`)
	changed := false
	rename := func(key, value string) string {
		renamed := value
		switch event, who, _ := strings.Cut(value, ":"); {
		case key == "who" && strings.EqualFold(value, old):
			renamed = name
		case key == "when" && strings.EqualFold(who, old):
			renamed = event + ":" + name
		case key == "do":
			renamed = inCommand.ReplaceAllString(value, "${1}"+strings.ReplaceAll(rules.Quote(name), "$", "$$")+"${3}")
		}
		changed = changed || renamed != value
		return renamed
	}
	for _, key := range []string{"goal", "timer", "trigger"} {
		after = withItems(after, key, reworded(scenario.NewList(items(before, key)...), key, rename).Items)
	}
	if !changed {
		return step, nil
	}
	revised, err := step.Battle.Revise(after)
	return joined(step, revised), err
}

// reworded copies a node, with each word passed through change along with the key that it is under.
func reworded(n scenario.Node, key string, change func(key, word string) string) scenario.Node {
	if n.Kind == scenario.Word {
		n.Text = change(key, n.Text)
	}
	n.Items = slices.Clone(n.Items)
	for i, item := range n.Items {
		n.Items[i] = reworded(item, cmp.Or(scenario.Fold(item.Key), key), change)
	}
	return n
}

// withoutAbsentees drops from the goals and triggers whoever has left the map
// for good, as the rules would refuse a scenario that names them.
func withoutAbsentees(written scenario.Node, table *view.Table) scenario.Node {
	var orders []string
	for _, cue := range slices.Concat(items(written, "timer"), items(written, "trigger")) {
		for _, order := range items(cue, "do") {
			orders = append(orders, strings.ToLower(order.Text))
		}
	}
	expected := func(name string) bool {
		return slices.ContainsFunc(orders, func(order string) bool { return strings.Contains(order, strings.ToLower(name)) })
	}
	absent := func(who scenario.Node) bool { return !present(table, who.Text) && !expected(who.Text) }
	var goals []scenario.Node
	for _, goal := range items(written, "goal") {
		side, named := text(goal, "side"), items(goal, "who")
		left := slices.DeleteFunc(slices.Clone(named), absent)
		if len(left) < len(named) {
			goal = withItems(goal, "who", left)
		}
		manned := expected(side) || slices.ContainsFunc(table.Sides, func(s string) bool { return strings.EqualFold(s, side) })
		if manned && (len(left) > 0 || len(named) == 0) {
			goals = append(goals, goal)
		}
	}
	triggers := slices.DeleteFunc(items(written, "trigger"), func(trigger scenario.Node) bool {
		event, who, _ := strings.Cut(text(trigger, "when"), ":")
		return scenario.Fold(event) == "down" && absent(scenario.NewWord(strings.TrimSpace(who)))
	})
	return withItems(withItems(written, "goal", goals), "trigger", triggers)
}
