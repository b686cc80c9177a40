package editor

import (
	"fmt"

	"knockback/maps"
	"knockback/rules/grid"
	"knockback/rules/scenario"
)

// Receive brings an imported character into the middle of the map, or lays an imported picture under the grid.
func (e *Editor) Receive(imported maps.Imported) error {
	if imported.Kind != maps.Character {
		return e.lay(imported)
	}
	sheet := imported.Node
	if name := e.Keep(imported); name != "" {
		sheet = sheet.With("portrait", scenario.NewWord(name))
	}
	if len(items(sheet, "skipped")) == 0 {
		sheet = withItems(sheet, "skipped", words(imported.Skipped))
	}
	if text(sheet, "side") == "" {
		sheet = sheet.With("side", scenario.NewWord(text(e.keys[Counter], "side")))
	}
	err := e.add(sheet, grid.Cell{Column: e.grid().Columns / 2, Row: e.grid().Rows / 2})
	if err != nil && imported.Rules != "" && imported.Rules != e.ruleSet() {
		return fmt.Errorf("%s was built for %s, and does not fit a battle of %s.",
			text(sheet, "name"), imported.Rules, e.table.Rules)
	}
	return err
}

// Keep adds an import's picture to the game, and gives its name there; or nothing, if it has none.
func (e *Editor) Keep(imported maps.Imported) string {
	for name, data := range imported.Pictures {
		return e.game.AddPicture(name, data)
	}
	return ""
}
