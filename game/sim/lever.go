package sim

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"knockback/game/internal/node"
	"knockback/rules"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// A Lever is one of a character's values that might be varied.
type Lever struct {
	Who string
	// Key follows the character's name and a dot: "pd" or "Blast.dice".
	Key, Value string
	// Around is a list of values to try, as Plan.Vary takes it.
	Around string
}

// Levers lists the attacks and figures of each character, as the scenario names them: a squad is one.
func Levers(s scenario.Node) (levers []Lever) {
	opening, err := rules.Open(s)
	if err != nil {
		return nil
	}
	for _, sheet := range node.Tables(s, "character") {
		levers = append(levers, leversOf(opening.Battle, sheet)...)
	}
	return levers
}

func leversOf(b *rules.Battle, sheet scenario.Node) (levers []Lever) {
	add := func(prefix string, keys scenario.Node, field view.Field) {
		written, _ := keys.Get(field.Key)
		value := cmp.Or(written.Text, field.Usual)
		levers = append(levers, Lever{node.Name(sheet), prefix + field.Key, value, around(value, field.Choices)})
	}
	for _, attack := range node.Tables(sheet, "attack") {
		for _, field := range b.Fields(attack, "character", "attack") {
			if field.Figure {
				add(node.Name(attack)+".", attack, field)
			}
		}
	}
	for _, field := range b.Fields(sheet, "character") {
		if field.Figure {
			add("", sheet, field)
		}
	}
	return levers
}

var leadingNumber = regexp.MustCompile(`^(\d{1,6})(.*)$`)

// around gives a value between a smaller and a larger one.
func around(value string, ranks []string) string {
	parts := leadingNumber.FindStringSubmatch(value)
	if parts == nil {
		return aroundRank(value, ranks)
	}
	n, _ := strconv.Atoi(parts[1]) // It is a few digits.
	step := max(n/5, 1)
	if n <= step {
		n += step
	}
	return fmt.Sprintf("%[1]d%[4]s, %[2]d%[4]s, %[3]d%[4]s", n-step, n, n+step, parts[2])
}

func aroundRank(value string, ranks []string) string {
	i := slices.IndexFunc(ranks, func(rank string) bool { return scenario.Fold(rank) == scenario.Fold(value) })
	if i <= 0 || i == len(ranks)-1 {
		return value
	}
	return strings.Join(ranks[i-1:i+2], ", ")
}
