package table

import (
	"cmp"
	"strings"

	"knockback/rules/internal/board"
	"knockback/rules/view"
)

// Map shows the walls and terrain.
func (t *Table) Map() *view.Map {
	b := t.Board
	m := &view.Map{Grid: b.Grid, Area: t.Scene.Area, Picture: view.Picture{Name: t.Scene.Image, At: t.Scene.ImageAt, Size: t.Scene.ImageSize},
		Sections: make([]view.Section, b.SectionCount())}
	for i, section := range b.Sections() {
		state, shown := b.State(i), &m.Sections[i]
		*shown = view.Section{
			Wall: section.Name, Kind: section.Kind, Material: section.Material, Color: section.Color,
			Block: section.Block, Cell: section.Cell, Height: section.Height, Unbreakable: section.Unbreakable,
			Open: state.Open, Damaged: state.Damage > 0, Broken: state.Broken, Gone: state.Gone,
		}
		shown.From, shown.To = section.Ends(b.Grid)
		if shown.Mark, shown.Summary = t.System.Describe(i); section.Unbreakable {
			shown.Mark, shown.Summary = "∞", t.MaterialOf(i)+" · unbreakable"
		}
	}
	for _, patch := range b.Patches {
		m.Terrain = append(m.Terrain, t.patch(patch))
	}
	return m
}

func (t *Table) patch(p *board.Patch) view.Patch {
	shown := view.Patch{Kind: p.Kind.String(), Look: p.Look, Color: p.Color, Cells: p.Cells.Cells()}
	shown.Label = cmp.Or(p.Label, Capital(shown.Kind))
	if shown.Label == "" && len(t.traitHelp(p)) > 0 {
		shown.Label = "Terrain"
	}
	help := append([]string{t.System.Explain(shown.Kind)}, t.traitHelp(p)...)
	shown.Help = strings.TrimSpace(strings.Join(help, " "))
	return shown
}
