package form

import (
	"slices"
	"sync"

	"knockback/game/editor/internal/scene"
	"knockback/game/internal/node"
	"knockback/game/internal/verb"
	"knockback/rules"
	"knockback/rules/command"
	"knockback/rules/scenario"
)

// Character gives the form for a character, or nil if there is nobody of that name.
func Character(sc *scene.Scene, name string) *Form {
	battle := sc.Battle()
	sheet, found := battle.Sheet(name)
	if !found {
		return nil
	}
	written := sc.Written()
	if i := scene.IndexOf(written, name); i >= 0 {
		sheet = withStance(sheet, node.Items(written, "character")[i])
	}
	f := newForm(sc, name, sheet, func(edited scenario.Node) (rules.Step, error) {
		step, err := battle.Rewrite(name, edited)
		if err == nil {
			step, err = followStance(step, node.Name(edited), sheet, edited)
		}
		return step, err
	}, "character")
	f.hidden = []string{"at", "flying", "from", "count", "aboard"}
	f.sheet = sync.OnceValue(func() *Sheet { return newSheet(f, name) })
	f.Remove = func() error { return sc.Remove(name) }
	return f
}

// stanceKeys say how a character stands on the map. A sheet has them only as they were at the opening.
var stanceKeys = []string{"facing", "altitude", "hidden"}

// withStance gives a sheet the stance of another.
func withStance(sheet, from scenario.Node) scenario.Node {
	for _, key := range stanceKeys {
		if value, given := from.Get(key); given {
			sheet = sheet.With(key, value)
		} else {
			sheet = sheet.Without(key)
		}
	}
	return sheet
}

// followStance turns, lifts or hides a character as their edited sheet says.
func followStance(step rules.Step, name string, before, after scenario.Node) (rules.Step, error) {
	if !slices.ContainsFunc(stanceKeys, func(key string) bool { return node.Text(before, key) != node.Text(after, key) }) {
		return step, nil
	}
	table := step.Battle.Table()
	written := step.Battle.Scenario(table.Map.Grid)
	cast, i := node.Items(written, "character"), scene.IndexOf(written, name)
	if i < 0 {
		return step, nil
	}
	cast[i] = withStance(cast[i], after).Without("flying")
	written = node.WithItems(written, "character", cast)
	opening, err := rules.Open(written)
	if err != nil {
		return step, err
	}
	is, _ := table.Character(name)
	wanted, _ := opening.Battle.Table().Character(name)
	var orders []command.Command
	if wanted.Is("flying") && !is.Is("flying") {
		orders = append(orders, command.New(verb.Condition, name, command.Word("+flying")))
	}
	switch {
	case wanted.Hidden && !is.Hidden:
		orders = append(orders, command.New(verb.Hide, name))
	case is.Hidden && !wanted.Hidden:
		orders = append(orders, command.New(verb.Reveal, name))
	}
	for _, order := range orders {
		given, err := step.Battle.Give(order)
		if err != nil {
			return step, err
		}
		step = scene.Joined(step, given)
	}
	revised, err := step.Battle.Revise(written)
	return scene.Joined(step, revised), err
}
