package render

import (
	"slices"

	"knockback/game"
	"knockback/game/editor"
	"knockback/maps"
)

// newMap asks what kind of map to begin with, and opens it in the editor.
func (w *window) newMap() {
	const hexes, blank = "Hexes", "An empty map"
	ruleSets := editor.RuleSets()
	w.openForm("New map", []question{
		{label: "Name"},
		{label: "Rules", value: ruleSets[0], choices: ruleSets, help: "They cannot be changed later, as the sheets depend on them."},
		{label: "Start from", value: blank, choices: []string{blank, "A picture or a VTT map…"}, help: "A VTT map brings its own grid, walls and doors."},
		{label: "Grid", value: hexes, choices: []string{hexes, "Squares"}},
		{label: "Columns", value: "24", number: true},
		{label: "Rows", value: "18", number: true},
	}, func(answers []string) error {
		start := editor.Start{Name: answers[0], Rules: answers[1], Hex: answers[3] == hexes, Columns: answers[4], Rows: answers[5]}
		g, err := start.Blank()
		switch {
		case err != nil:
		case answers[2] == blank:
			w.build(g)
		default:
			w.pickImport("Choose a picture or a VTT map", slices.Concat(pictureFiles, mapFiles), func(imported maps.Imported) { w.buildOn(start, imported) })
		}
		return err
	}).verb = "Create"
}

func (w *window) build(g *game.Game) *workshop {
	b := newScene(w, g)
	b.show()
	return b.workshop()
}

func (w *window) buildOn(start editor.Start, imported maps.Imported) {
	g, err := start.From(imported)
	if w.complain(err) {
		return
	}
	if shop := w.build(g); imported.Kind == maps.Picture {
		shop.editor.Use(editor.Picture)
	}
	w.listSkipped(imported)
}
