package gm

import (
	"strings"

	"knockback/rules/internal/refuse"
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

// brushFog covers or uncovers cells whatever anyone can see, or leaves them to sight again. With no altitude
// it does so on every storey.
func brushFog(t *table.Table, cmd *syntax.Command) error {
	if t.Fog == nil {
		return refuse.Cannot("This scene has no fog. Switch it on first: gm fog on.")
	}
	region := regionOf(t, cmd.Args[0])
	stroke := strings.TrimPrefix(string(cmd.Usage.Verb), "gm fog ")
	g, layers := t.Board.Grid, t.Fog.Layers(t.Board)
	for i := range layers {
		layer := &layers[i]
		covered, uncovered := layer.Covered.Flags(g.Count()), layer.Uncovered.Flags(g.Count())
		for cell := range region.All() {
			if !cmd.Args[0].Placed(0) || fog.ShowsFrom(t.Board, cmd.Args[0].Altitude(0, 0), cell, layer.Altitude) {
				covered[g.Index(cell)], uncovered[g.Index(cell)] = stroke == "cover", stroke == "uncover"
			}
		}
		layer.Covered, layer.Uncovered = table.CellsOf(covered), table.CellsOf(uncovered)
	}
	t.Fog = t.Fog.With(layers)
	done := map[string]string{"cover": "covers", "uncover": "is lifted from", "reset": "follows sight on"}[stroke]
	t.GM(nil, "the fog %s %s.", done, words.Plural(len(region.Cells()), "cell"))
	return nil
}
