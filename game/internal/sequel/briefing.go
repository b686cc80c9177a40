package sequel

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"knockback/game/internal/node"
	"knockback/rules/scenario"
)

// retold has a scene's summary and briefing name the successors of those who have made way. If one who is
// named has none, they are left as they were. The note says which, and names nobody, as the players may see it.
func retold(written scenario.Node, successors map[string]string) (_ scenario.Node, note string) {
	if len(successors) == 0 {
		return written, ""
	}
	// Agent 12 must be tried before Agent 1.
	names := slices.SortedFunc(maps.Keys(successors), func(a, b string) int { return cmp.Or(len(b)-len(a), cmp.Compare(a, b)) })
	for i, name := range names {
		names[i] = regexp.QuoteMeta(name)
	}
	// A longer word that begins or ends with a name is matched whole, and so is not taken for it.
	word := regexp.MustCompile(`[\pL\pN]*(?:` + strings.Join(names, "|") + `)[\pL\pN]*`)
	recast, named, complete := written, false, true
	for _, key := range []string{"summary", "briefing"} {
		if text := node.Text(written, key); text != "" {
			recast = recast.With(key, scenario.NewWord(word.ReplaceAllStringFunc(text, func(name string) string {
				successor, left := successors[name]
				named, complete = named || left, complete && (!left || successor != "")
				return cmp.Or(successor, name)
			})))
		}
	}
	const where = " Change it under Story and goals, with Edit it first."
	switch {
	case !named:
		return written, ""
	case !complete:
		return written, "The briefing still tells of those who make way." + where
	}
	return recast, "The briefing now has the newcomers’ names, but was written for others." + where
}
