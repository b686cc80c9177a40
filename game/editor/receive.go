package editor

import (
	"strings"

	"knockback/game"
	"knockback/game/internal/library"
	"knockback/maps"
	"knockback/rules"
	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/scenario"
)

// Game is the one being edited.
func (e *Editor) Game() *game.Game { return e.game }

// Receive brings a character into the middle of the map, or lays an imported picture under the grid.
// If the scene's edition changes the character, the Notice and their sheet say how.
func (e *Editor) Receive(imported maps.Imported) error {
	if imported.Kind != maps.Character {
		return e.lay(imported)
	}
	sheet, notes, err := library.Adapt(imported, e.game.Battle().RuleSet())
	if err != nil {
		return plainly(err)
	}
	if name := e.Keep(imported); name != "" {
		sheet = sheet.With("portrait", scenario.NewWord(name))
	}
	if text(sheet, "side") == "" {
		sheet = sheet.With("side", scenario.NewWord(text(e.keys[Counter], "side")))
	}
	err = e.add(sheet, e.landing(grid.Cell{Column: e.grid().Columns / 2, Row: e.grid().Rows / 2}))
	if err == nil {
		e.notice = strings.Join(notes, " ")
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

// Convert says what playing the scene by another rule set would change. Accept then starts it afresh by those rules.
func (e *Editor) Convert(ruleSet string) (notes []string, accept func() error, err error) {
	written, notes, err := rules.Convert(e.scenario(), ruleSet)
	return notes, func() error {
		opening, err := rules.Open(written)
		opening.Command = string(command.Afresh)
		return e.commit(opening, err)
	}, plainly(err)
}
