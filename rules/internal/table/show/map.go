package show

import (
	"cmp"
	"fmt"
	"strings"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/internal/scenery"
	"knockback/rules/internal/table"
	"knockback/rules/internal/words"
	"knockback/rules/view"
)

// Map shows the walls and terrain.
func Map(t *table.Table) *view.Map {
	b := t.Board
	m := &view.Map{
		Grid: b.Grid, Area: t.Scene.Area,
		Picture:  view.Picture{Name: t.Scene.Image, At: t.Scene.ImageAt, Size: t.Scene.ImageSize},
		Sections: make([]view.Section, b.SectionCount()),
		Marks:    marksOf(t), Storeys: b.Storeys(), FloorPictures: floorPictures(b),
	}
	for _, s := range b.Stairs {
		m.Stairs = append(m.Stairs, view.Stairs{From: grid.Place(s.From), To: grid.Place(s.To)})
	}
	var looked *board.Wall
	var look string
	for i, section := range b.Sections() {
		state, shown := b.State(i), &m.Sections[i]
		*shown = view.Section{
			Wall: section.Name, Kind: section.Kind, Material: section.Material, Color: section.Color,
			Block: section.Block, Cell: section.Cell, Height: section.Height, Unbreakable: section.Unbreakable,
			Floor: section.Floor, Base: section.Base, Walkable: section.Walkable,
			Facing: section.Facing, Behind: section.Behind,
			Open: state.Open, Damaged: state.Damage > 0, Broken: state.Broken, Gone: state.Gone,
		}
		shown.From, shown.To = section.Ends(b.Grid)
		if section.Block || section.Floor {
			if looked != section.Wall {
				looked, look = section.Wall, lookOf(section)
			}
			shown.Look, shown.Mass = look, section.Mass
		}
		switch {
		case i > 0 && section.Mass == 0 && section.Like(b.Section(i-1).Wall) && state == b.State(i-1):
			shown.Mark, shown.Summary = m.Sections[i-1].Mark, m.Sections[i-1].Summary
		case section.Unbreakable:
			shown.Mark, shown.Summary = "∞", t.Board.Section(i).Stuff()+" · unbreakable"
		default:
			shown.Mark, shown.Summary = t.System.Describe(i)
		}
		if section.Mass > 0 {
			shown.Summary += fmt.Sprintf(" · %d kg", section.Mass)
		}
	}
	// Patches often lie over the same cells, which are then listed once.
	cells := map[string][]grid.Cell{}
	for _, patch := range b.Patches {
		region := fmt.Sprint(patch.Cells)
		if cells[region] == nil {
			cells[region] = patch.Cells.Cells()
		}
		m.Terrain = append(m.Terrain, patchOf(t, patch, cells[region]))
	}
	return m
}

// floorPictures leaves out those of floors that are wholly gone, as one that nobody has seen is to the players.
func floorPictures(b *board.Board) (pictures []view.FloorPicture) {
	var last *board.Wall
	for i, section := range b.Sections() {
		if section.Picture != nil && section.Wall != last && !b.State(i).Gone {
			last = section.Wall
			pictures = append(pictures,
				view.FloorPicture{Picture: view.Picture(*last.Picture), Floor: last.Name, Altitude: last.Base})
		}
	}
	return pictures
}

func lookOf(section *board.Section) string {
	if !section.Floor {
		return scenery.Of(section.Source)
	}
	stated, _ := section.Source.Get("look")
	look, _ := form.Match(stated.Text, view.Looks())
	return look
}

// marksOf shows the pen's lines and the labels.
func marksOf(t *table.Table) (marks []view.Mark) {
	for _, mark := range t.Marks {
		marks = append(marks, view.Mark(*mark))
	}
	return marks
}

func patchOf(t *table.Table, p *board.Patch, cells []grid.Cell) view.Patch {
	shown := view.Patch{Kind: p.Kind.String(), Look: p.Look, Color: p.Color, Cells: cells}
	shown.Altitude, shown.Height, shown.Rises = p.Altitude, p.Height, p.Rises()
	shown.Label = cmp.Or(p.Label, words.Capital(shown.Kind))
	if shown.Label == "" && len(traitHelp(t, p)) > 0 {
		shown.Label = "Terrain"
	}
	help := append([]string{t.System.Explain(shown.Kind)}, traitHelp(t, p)...)
	shown.Help = strings.TrimSpace(strings.Join(help, " "))
	return shown
}

// traitHelp describes a patch's traits for its tooltip.
func traitHelp(t *table.Table, p *board.Patch) (help []string) {
	say := func(applies bool, format string, args ...any) {
		if applies {
			help = append(help, fmt.Sprintf(format, args...))
		}
	}
	say(p.Kind == board.Pit, "It is %s deep.", t.Length(p.Depth))
	say(p.People > 0, "People in each cell: %d.", p.People)
	kind := words.Either(p.Normal, "normal", "killing")
	say(p.Dice.Halves > 0, "It does %s of %s damage each phase.", p.Dice, kind)
	say(len(p.Blocks) > 0, "No %s attack goes into, out of or through it.", form.Listed(p.Blocks, "or"))
	for _, boost := range p.Boosts {
		say(true, "%+d damage classes to %s attacks.", boost.By, boost.Of)
	}
	say(p.Sight > 0, "Sight reaches %s.", t.Length(p.Sight))
	if len(p.Push) > 0 {
		say(true, "It pushes %s %s each phase.", t.Length(len(p.Push)), p.Push[0])
	}
	return help
}
