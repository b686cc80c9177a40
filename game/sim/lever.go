package sim

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"knockback/rules"
	"knockback/rules/scenario"
)

// A Lever is one of a character's values that might be varied.
type Lever struct {
	Who string
	// Key follows the character's name and a dot: "pd" or "Blast.dice".
	Key, Value string
	// Around is a list of values to try, as Plan.Vary takes it.
	Around string
	// Label is the key in the sheet's words: "PD" or "Blast dice".
	Label string
}

// Levers lists the figures of each character, and of their attacks and powers, as the scenario names them: a squad is one.
func Levers(s scenario.Node) (levers []Lever) {
	opening, err := rules.Open(s)
	if err != nil {
		return nil
	}
	boxes := twinBoxes(opening.Battle)
	for _, o := range ownersIn(s) {
		if o.holder != "" || o.path[0] != "character" {
			continue
		}
		own := o.andWithin()
		for _, part := range append(own[1:], o) {
			levers = append(levers, leversOf(part.figures(opening.Battle, boxes))...)
		}
	}
	return levers
}

func leversOf(figures []figure) (levers []Lever) {
	for _, f := range figures {
		if f.offered() {
			key := strings.TrimPrefix(f.name+"."+f.Key, f.who()+".")
			levers = append(levers, Lever{f.who(), key, f.now, around(f.now, f.Choices), f.label()})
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
