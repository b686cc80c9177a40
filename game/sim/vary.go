package sim

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"knockback/game/internal/node"
	"knockback/rules"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

const (
	mostVariants = 12
	bystanders   = "bystanders"
)

// A variant is the scenario with one value of whatever is varied.
type variant struct {
	label     string
	simulator *rules.Simulator
	opening   *view.Table
	tally     tally
}

func newVariant(label string, s scenario.Node) (*variant, error) {
	opening, err := rules.Open(s)
	if err != nil {
		return nil, err
	}
	simulator, err := rules.NewSimulator(s)
	return &variant{label: label, simulator: simulator, opening: opening.Battle.Table(), tally: newTally()}, err
}

// sides are those that set out to win.
func (v *variant) sides() []string {
	return slices.DeleteFunc(slices.Clone(v.opening.Sides), func(side string) bool { return side == bystanders })
}

func variantsOf(s scenario.Node, vary string) ([]*variant, error) {
	plain, err := newVariant("", s)
	if err != nil || strings.TrimSpace(vary) == "" {
		return []*variant{plain}, err
	}
	path, list, _ := strings.Cut(vary, "=")
	path = strings.TrimSpace(path)
	values := strings.Split(list, ",")
	if len(values) > mostVariants {
		return nil, fmt.Errorf("%s cannot be given %d values: the most is %d.", path, len(values), mostVariants)
	}
	var variants []*variant
	for _, value := range values {
		if value = strings.TrimSpace(value); value == "" || !strings.Contains(path, ".") {
			return nil, fmt.Errorf("“%s” is not something to vary. Write a name, a key and its values, as in Slab.pd=20,25,30 or Ember.Blast.dice=8d6,10d6.", vary)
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

// causes leaves out the file and its lines, which are not at fault.
func causes(err error) string {
	problems, ok := errors.AsType[scenario.Problems](err)
	if !ok {
		return err.Error()
	}
	var all []string
	for _, problem := range problems {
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
	dot := strings.LastIndex(path, ".")
	owner, key := strings.NewReplacer(`"`, "", "“", "", "”", "").Replace(path[:dot]), strings.TrimSpace(path[dot+1:])
	if scenario.Fold(key) == "name" {
		return s, errors.New("a name makes no difference to a battle.")
	}
	var known []string
	for _, kind := range []string{"character", "wall"} {
		for i, item := range node.Tables(s, kind) {
			name := node.Name(item)
			if strings.EqualFold(name, owner) {
				return withItem(s, kind, i, item.With(key, value)), nil
			}
			for j, attack := range node.Tables(item, "attack") {
				whole := name + "." + node.Name(attack)
				if strings.EqualFold(whole, owner) {
					return withItem(s, kind, i, withItem(item, "attack", j, attack.With(key, value))), nil
				}
				if strings.HasPrefix(strings.ToLower(owner), strings.ToLower(name)+".") {
					known = append(known, whole)
				}
			}
		}
	}
	if known == nil {
		for _, character := range node.Tables(s, "character") {
			known = append(known, node.Name(character))
		}
	}
	return s, fmt.Errorf("no character, attack or wall is called “%s”. Try %s.", owner, strings.Join(known[:min(len(known), 12)], ", "))
}

func withItem(table scenario.Node, key string, index int, item scenario.Node) scenario.Node {
	items := slices.Clone(node.Tables(table, key))
	items[index] = item
	return table.With(key, scenario.NewList(items...))
}
