package editor

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"knockback/maps"
	"knockback/rules"
	"knockback/rules/command"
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
	g := e.grid()
	from, to := ends(trail)
	cell, sheet := g.CellAt(to), e.archetype().With("side", scenario.NewWord(e.setting("side")))
	if !g.Contains(cell) {
		return plan{}
	}
	cells := g.Within(cell, whole(text(sheet, "span"))/2)
	if text(sheet, "vehicle") != "" {
		// A vehicle stays where it was pressed, and the drag points it.
		facing := e.alongTheRoad(g.CellAt(from))[0]
		if dragged(trail) {
			facing = headingOf(g, from, to)
		}
		body := lyingAcross(g, propSection(sheet, cell), g.CellAt(from), facing)
		cell, cells, sheet = body.Cell, body.Cells(g), sheet.With(facingKey, scenario.NewWord(facing.String()))
	}
	label := freeName(e.Table(), text(sheet, "name")) + " · " + e.setting("side")
	return plan{
		Sketch: Sketch{Cells: cells, Label: label},
		carry:  func() error { return e.add(sheet, grid.Place{Cell: cell, Altitude: e.restingOn(cells)}) },
	}
}

// add brings a character in under a name that is free, as near to a place as there is room.
func (e *Editor) add(sheet scenario.Node, near grid.Place) error {
	sheet = sheet.With("name", scenario.NewWord(freeName(e.Table(), text(sheet, "name"))))
	sheet = raised(sheet.With("at", scenario.NewWord(near.Cell.String())), altitudeKey, near.Altitude)
	return e.commit(e.game.Battle().Rewrite("", sheet))
}

var numbered = regexp.MustCompile(` \d+$`)

// freeName numbers a name that is taken: "Agent 2", "Agent 3".
func freeName(table *view.Table, name string) string {
	name = cmp.Or(name, "Newcomer")
	stem := numbered.ReplaceAllString(name, "")
	for n := 2; present(table, name); n++ {
		name = fmt.Sprint(stem, " ", n)
	}
	return name
}

func present(table *view.Table, name string) bool {
	called := func(c view.Character) bool { return strings.EqualFold(c.Name, name) }
	return slices.ContainsFunc(table.Characters, called)
}

// Duplicate puts a fresh copy of a character beside them.
func (e *Editor) Duplicate(name string) error {
	sheet, found := e.game.Battle().Sheet(name)
	if !found {
		return fmt.Errorf("There is nobody called %s to copy.", name)
	}
	who, _ := e.Table().Character(name)
	return e.add(sheet.Without(aboardKey), grid.Place{Cell: who.At, Altitude: who.Altitude})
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
		if err == nil {
			step, err = followStance(step, nameOf(edited), sheet, edited)
		}
		return step, err
	}, "character")
	f.hidden = []string{"at", "flying", "from", "count", "aboard"}
	f.sheet = sync.OnceValue(func() *Sheet { return newSheet(f, name) })
	f.Remove = func() error { return e.remove(name) }
	return f
}

// remove takes characters off the map, and says what of the story goes with them.
func (e *Editor) remove(names ...string) error {
	commands, before := make([]command.Command, len(names)), e.scenario()
	for i, name := range names {
		commands[i] = command.New(gmRemove, name)
	}
	if err := e.do(commands...); err != nil {
		return err
	}
	e.noteLosses(strings.Join(names, ", "), before)
	return nil
}
