package editor

import (
	"slices"

	"knockback/game"
	"knockback/game/editor"
	"knockback/maps"
	"knockback/render/internal/form"
	"knockback/render/internal/shelf"
	"knockback/render/internal/shell"
	"knockback/render/internal/shell/files"
)

// AskNewMap asks what kind of map to begin with, and has build open it in the editor.
func AskNewMap(w *shell.Window, build func(*game.Game) *Screen) {
	const hexes, blank, file = "Hexes", "An empty map", "A picture or a VTT map…"
	ruleSets := editor.RuleSets()
	questions := []form.Question{
		{Label: "Name"},
		{
			Label: "Rules", Value: shelf.Title(shelf.Usual(w)), Choices: ruleSets,
			Help: "You can change to another edition of the same game later.",
		},
		{
			Label: "Start from", Value: blank, Choices: slices.Concat([]string{blank}, editor.Grounds(), []string{file}),
			Help: "A VTT map brings its own grid, walls and doors.",
		},
		{Label: "Grid", Value: hexes, Choices: []string{hexes, "Squares"}},
		{Label: "Columns", Value: "24", Number: true},
		{Label: "Rows", Value: "18", Number: true},
	}
	asking := form.Ask(w, "New map", questions, func(answers []string) error {
		start := editor.Start{
			Name: answers[0], Rules: answers[1], Hex: answers[3] == hexes, Columns: answers[4], Rows: answers[5],
			Ground: answers[2],
		}
		g, err := start.Blank()
		switch {
		case err != nil:
		case answers[2] != file:
			build(g)
		default:
			buildOnFile(w, start, build)
		}
		return err
	})
	asking.Verb = "Create"
}

func buildOnFile(w *shell.Window, start editor.Start, build func(*game.Game) *Screen) {
	kinds := slices.Concat(files.Pictures, files.Maps)
	w.Opener.PickImport("Choose a picture or a VTT map", kinds, func(imported maps.Imported) {
		g, err := start.From(imported)
		if w.Dialogs.Complain(err) {
			return
		}
		screen := build(g)
		if imported.Kind == maps.Picture {
			screen.editor.Use(editor.Picture)
		}
		shelf.TellSkipped(w, imported)
	})
}
