package table

import (
	"cmp"
	"fmt"
	"strings"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/view"
)

// Map shows the walls and terrain.
func (t *Table) Map() *view.Map {
	b := t.Board
	m := &view.Map{
		Grid: b.Grid, Area: t.Scene.Area,
		Picture:  view.Picture{Name: t.Scene.Image, At: t.Scene.ImageAt, Size: t.Scene.ImageSize},
		Sections: make([]view.Section, b.SectionCount()),
	}
	for i, section := range b.Sections() {
		state, shown := b.State(i), &m.Sections[i]
		*shown = view.Section{
			Wall: section.Name, Kind: section.Kind, Material: section.Material, Color: section.Color,
			Block: section.Block, Cell: section.Cell, Height: section.Height, Unbreakable: section.Unbreakable,
			Open: state.Open, Damaged: state.Damage > 0, Broken: state.Broken, Gone: state.Gone,
		}
		shown.From, shown.To = section.Ends(b.Grid)
		switch {
		case i > 0 && section.Wall == b.Section(i-1).Wall && state == b.State(i-1):
			shown.Mark, shown.Summary = m.Sections[i-1].Mark, m.Sections[i-1].Summary
		case section.Unbreakable:
			shown.Mark, shown.Summary = "∞", t.MaterialOf(i)+" · unbreakable"
		default:
			shown.Mark, shown.Summary = t.System.Describe(i)
		}
	}
	// Patches often lie over the same cells, which are then listed once.
	cells := map[string][]grid.Cell{}
	for _, patch := range b.Patches {
		region := fmt.Sprint(patch.Cells)
		if cells[region] == nil {
			cells[region] = patch.Cells.Cells()
		}
		m.Terrain = append(m.Terrain, t.patch(patch, cells[region]))
	}
	return m
}

func (t *Table) patch(p *board.Patch, cells []grid.Cell) view.Patch {
	shown := view.Patch{Kind: p.Kind.String(), Look: p.Look, Color: p.Color, Cells: cells}
	shown.Label = cmp.Or(p.Label, Capital(shown.Kind))
	if shown.Label == "" && len(t.traitHelp(p)) > 0 {
		shown.Label = "Terrain"
	}
	help := append([]string{t.System.Explain(shown.Kind)}, t.traitHelp(p)...)
	shown.Help = strings.TrimSpace(strings.Join(help, " "))
	return shown
}
