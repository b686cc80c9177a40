package sim

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"knockback/game/internal/node"
	"knockback/game/internal/sight"
	"knockback/rules"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

const (
	mostVariants = 12
	heroes       = "heroes"
)

// A variant is the scenario with one value of whatever is varied.
type variant struct {
	label     string
	simulator *rules.Simulator
	battle    *rules.Battle
	opening   *view.Table
	tally     tally
	// rung is its place on the ladder of a Balance.
	rung int
}

func newVariant(label string, s scenario.Node) (*variant, error) {
	opening, err := rules.Open(s)
	if err != nil {
		return nil, err
	}
	simulator, err := rules.NewSimulator(s)
	b := opening.Battle
	return &variant{label: label, simulator: simulator, battle: b, opening: b.Table(), tally: newTally()}, err
}

// sides are those that set out to win.
func (v *variant) sides() []string {
	return slices.DeleteFunc(slices.Clone(v.opening.Sides), func(side string) bool { return side == sight.Bystanders })
}

func variantsOf(s scenario.Node, vary string) ([]*variant, error) {
	path, list := splitVary(s, vary)
	values := strings.Split(list, ",")
	if len(values) > mostVariants {
		return nil, fmt.Errorf("%s cannot be given %d values: the most is %d.", path, len(values), mostVariants)
	}
	var variants []*variant
	for _, value := range values {
		value = strings.TrimSpace(value)
		if value == "" || !strings.Contains(path, ".") {
			return nil, fmt.Errorf("“%s” is not something to vary. Write a name, a key and its values, "+
				"as in Slab.pd=20,25,30 or Ember.Blast.dice=8d6,10d6.", vary)
		}
		label := path + "=" + value
		varied, err := withValue(s, path, nodeOf(value))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		v, err := newVariant(label, varied)
		if err != nil {
			return nil, fmt.Errorf("%s: %s", label, causes(err))
		}
		variants = append(variants, v)
	}
	return variants, nil
}

// splitVary parts what is varied from its values. A name or a value may hold an equals sign of its own.
func splitVary(s scenario.Node, vary string) (path, values string) {
	for i := strings.LastIndex(vary, "="); i >= 0; i = strings.LastIndex(vary[:i], "=") {
		path = strings.TrimSpace(vary[:i])
		name, key := splitPath(path)
		if !strings.Contains(key, "=") && findOwner(ownersIn(s), name) >= 0 {
			return path, vary[i+1:]
		}
	}
	last := strings.LastIndex(vary, "=")
	if last < 0 {
		return strings.TrimSpace(vary), ""
	}
	return strings.TrimSpace(vary[:last]), vary[last+1:]
}

// Varied parts the plan's Vary into the figure and its values. Both are empty if nothing is varied.
func (p Plan) Varied() (figure, values string) {
	if p.Vary == "" {
		return "", ""
	}
	return splitVary(p.Scenario, p.Vary)
}

func splitPath(path string) (owner, key string) {
	dot := strings.LastIndex(path, ".")
	return path[:max(dot, 0)], strings.TrimSpace(path[dot+1:])
}

// causes leaves out the file and its lines, which are not at fault.
func causes(err error) string {
	var all []string
	for _, problem := range node.ProblemsIn(err) {
		all = append(all, problem.Cause)
	}
	return strings.Join(all, " ")
}

func nodeOf(value string) scenario.Node {
	if word := strings.ToLower(value); word == "true" || word == "false" {
		return scenario.NewSwitch(word == "true")
	}
	return scenario.NewWord(value)
}

// withValue sets a key of a character, an attack or a wall. Whether there is such a key is for the rules to say.
func withValue(s scenario.Node, path string, value scenario.Node) (scenario.Node, error) {
	name, key := splitPath(path)
	if scenario.Fold(key) == "name" {
		return s, errors.New("a name makes no difference to a battle.")
	}
	o, err := ownerCalled(s, name)
	if err != nil {
		return s, err
	}
	return o.with(key, value), nil
}
