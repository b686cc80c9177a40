package gm

import (
	"strings"

	"knockback/rules/internal/refuse"
	"knockback/rules/internal/setup"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/fog"
	"knockback/rules/internal/words"
)

func switchFog(t *table.Table, cmd *syntax.Command) error {
	word := cmd.Args[0].Text
	fog.Switch(t, word == "on")
	t.GM(nil, "the fog is %s.", word)
	return nil
}

// brushFog covers or uncovers cells whatever anyone can see, or leaves them to sight again.
func brushFog(t *table.Table, cmd *syntax.Command) error {
	if t.Fog == nil {
		return refuse.Cannot("This scene has no fog. Switch it on first: gm fog on.")
	}
	region := cmd.Args[0].Region
	if region == nil {
		region = setup.Everywhere(t)
	}
	g, next := t.Board.Grid, *t.Fog
	stroke := strings.TrimPrefix(string(cmd.Usage.Verb), "gm fog ")
	covered, uncovered := next.Covered.Flags(g.Count()), next.Uncovered.Flags(g.Count())
	for cell := range region.All() {
		covered[g.Index(cell)], uncovered[g.Index(cell)] = stroke == "cover", stroke == "uncover"
	}
	next.Covered, next.Uncovered = table.CellsOf(covered), table.CellsOf(uncovered)
	t.Fog = &next
	done := map[string]string{"cover": "covers", "uncover": "is lifted from", "reset": "follows sight on"}[stroke]
	t.GM(nil, "the fog %s %s.", done, words.Plural(len(region.Cells()), "cell"))
	return nil
}
