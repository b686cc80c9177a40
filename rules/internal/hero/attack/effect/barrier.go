package effect

import (
	"cmp"
	"fmt"
	"slices"

	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/table/space"
	"knockback/rules/internal/words"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

func init() {
	register(Effect{
		Kind: "barrier", Place: 6, Diceless: true,
		Keys: form.Labels{
			"length": form.Rare("Length", "Of a barrier."),
			"def":    form.Common("DEF", ""),
			"body":   form.Common("BODY", ""),
		},
		Read: func(keys *form.Form, a *sheet.Attack) {
			a.Length = keys.Cells("length", 3)
			a.Def = keys.Int("def", 0, 0, sheet.Highest)
			a.Body = keys.Int("body", 1, 1, sheet.Highest)
		},
		Describe: func(f *fight.Fight, a *sheet.Attack) string {
			return fmt.Sprintf("barrier, %s long, DEF %d, %d BODY", f.Length(a.Length), a.Def, a.Body)
		},
		Builds: &Building{Raise: raiseBarrier, Foresee: foreseeBarrier},
	})
}

const bridgeable = board.Pit | board.Water

// Bridges reports whether a barrier lies flat across a place, and is no wall there.
func Bridges(f *fight.Fight, p board.Place) bool {
	return f.Board.Terrain(p)&bridgeable != 0
}

func foreseeBarrier(f *fight.Fight, line []board.Place) []view.Figure {
	walled := len(slices.DeleteFunc(slices.Clone(line), func(p board.Place) bool { return Bridges(f, p) }))
	return []view.Figure{
		{Label: "Cells bridged", Value: fmt.Sprint(len(line) - walled)},
		{Label: "Cells walled", Value: fmt.Sprint(walled)},
	}
}

func raiseBarrier(f *fight.Fight, c *fight.Character, b *fight.Blow, line []board.Place) {
	wall := &board.Wall{Name: b.Name, Kind: board.Solid, Color: "#a9d8ef", Hardness: b.Def}
	f.Strengthen(wall, b.Def, b.Attack.Body)
	// Indoors it goes up to the next floor.
	foot := f.Board.Surface(b.At)
	wall.Base = foot.Altitude
	if f.Board.FloorOver(foot) != board.Unlimited {
		wall.Height = f.Board.FloorOver(foot) - foot.Altitude
	}
	var bridged []grid.Cell
	cells := scenario.NewList()
	for _, p := range line {
		if cell := p.Cell; Bridges(f, p) {
			bridged = append(bridged, cell)
		} else {
			wall.Pieces = append(wall.Pieces, board.Piece{Block: true, Cell: cell})
			cells.Items = append(cells.Items, scenario.NewWord(cell.String()))
		}
	}
	wall.Source = scenario.NewTable().With("name", scenario.NewWord(wall.Name)).
		With("color", scenario.NewWord(wall.Color)).
		With("def", scenario.NewNumber(wall.Def)).With("body", scenario.NewNumber(wall.Body)).With("cells", cells)
	if wall.Base+wall.Height > 0 {
		wall.Source = wall.Source.With("base", scenario.NewNumber(wall.Base)).With("height", scenario.NewNumber(wall.Height))
	}
	if len(wall.Pieces) > 0 && f.Board.SectionCount()+len(wall.Pieces) <= board.MostSections {
		f.Board = f.Board.WithWalls(wall)
		space.MakeRoom(f.Table)
	}
	if bridge := board.RegionOf(bridged); len(bridge) > 0 {
		f.Board = f.Board.WithoutTerrain(bridge, func(p *board.Patch) bool {
			return p.Kind&bridgeable != 0 && p.Altitude == foot.Altitude
		}).
			WithPatch(&board.Patch{
				Label: b.Name, Look: "ice", Cells: bridge, Altitude: foot.Altitude,
				Source: scenario.NewTable().With("label", scenario.NewWord(b.Name)).
					With("look", scenario.NewWord("ice")),
			})
	}
	tellBarrier(f, c, b, len(wall.Pieces), len(bridged))
}

func tellBarrier(f *fight.Fight, c *fight.Character, b *fight.Blow, sections, bridged int) {
	var deeds []string
	if sections > 0 {
		deeds = append(deeds, "puts up "+words.Plural(sections, "section"))
	}
	if bridged > 0 {
		deeds = append(deeds, "bridges "+words.Plural(bridged, "cell"))
	}
	done := cmp.Or(form.Listed(deeds, "and"), "finds no free cell to stand in")
	f.Note(event.Barrier, c, "%s's %s %s.", c, b.Name, done).Public()
	f.Because("A barrier fills each free cell along its line, and bridges those that are pit or water.")
	f.CueAttack(c.Counter, b.Aim, !ByHand(&b.Attack))
}
