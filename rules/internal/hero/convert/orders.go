package convert

import (
	"regexp"
	"strings"

	"knockback/rules/scenario"
)

var (
	withFigures = regexp.MustCompile(`(?i)^\s*gm\s+(add|effect)\s`)
	// pair also matches what is in quotes, so as to pass over it.
	pair = regexp.MustCompile(`"[^"]*"|([\w-]+)=("[^"]*"|\S+)`)
)

// order converts a GM's command that gives figures: a newcomer's, or those of an effect.
func (c change) order(line scenario.Node) scenario.Node {
	verb := withFigures.FindStringSubmatch(line.Text)
	if verb == nil {
		return line
	}
	given := scenario.NewTable().With("name", scenario.NewWord("Newcomer"))
	for _, match := range pair.FindAllStringSubmatch(line.Text, -1) {
		if match[1] != "" {
			given = given.With(match[1], scenario.NewWord(strings.Trim(match[2], `"`)))
		}
	}
	converted := c.units.rates(given)
	if _, copied := given.Get("like"); !copied && strings.EqualFold(verb[1], "add") {
		converted, _ = c.character(given)
	}
	line.Text = pair.ReplaceAllStringFunc(line.Text, func(typed string) string {
		key, _, _ := strings.Cut(typed, "=")
		was, _ := given.Get(key)
		is, _ := converted.Get(key)
		if is.Text == was.Text {
			return typed
		}
		return key + "=" + is.Text
	})
	for _, added := range converted.Items[len(given.Items):] {
		line.Text += " " + added.Key + "=" + added.Text
	}
	return line
}
