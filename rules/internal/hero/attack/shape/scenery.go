package shape

import (
	"cmp"
	"slices"

	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/wall"
	"knockback/rules/internal/setup"
	"knockback/rules/internal/words"
	"knockback/rules/scenario"
)

// A nearWall is a section that borders an area, that many cells from its centre.
type nearWall struct{ section, cells int }

func wallsAbout(f *fight.Fight, centre board.Place, cells []grid.Cell) (walls []nearWall) {
	g := f.Board.Grid
	for _, cell := range cells {
		for _, h := range g.Headings() {
			if f.Board.Exits(g.Index(cell))&(1<<h) != 0 {
				continue
			}
			obstacle, _ := f.Board.Obstacle(cell, g.Step(cell, h), centre.Altitude)
			for _, section := range obstacle.Sections {
				walls = append(walls, nearWall{section, g.Distance(centre.Cell, cell)})
			}
		}
	}
	slices.SortFunc(walls, func(a, b nearWall) int { return cmp.Or(a.section-b.section, a.cells-b.cells) })
	return slices.CompactFunc(walls, func(a, b nearWall) bool { return a.section == b.section })
}

// ravage does an area attack's BODY to the sections around it.
func ravage(f *fight.Fight, b *fight.Blow, h damage.Harm, walls []nearWall) {
	var broken []int
	for _, near := range walls {
		section := near.section
		if !f.Board.State(section).Stands() {
			continue
		}
		arrived := less(f.Edition, b, h, faded(f.Edition, b, near.cells))
		alone := board.Obstacle{Sections: []int{section}, Toughest: section, Toughness: f.Board.Toughness(section)}
		if wall.Wear(f, alone, &arrived) {
			broken = append(broken, section)
		}
	}
	if len(broken) > 0 {
		f.Note(event.Wall, nil, "%s breaks %s of wall.", b.Title(), words.Plural(len(broken), "section")).Public()
		f.Cue(event.Cue{Motion: event.Burst, Sections: broken})
	}
}

// remake changes the terrain as an attack's clears and makes say.
func remake(f *fight.Fight, b *fight.Blow, cells []grid.Cell) {
	if b.Clears == 0 && b.Makes == 0 || len(cells) == 0 {
		return
	}
	region := board.RegionOf(cells)
	if b.Clears != 0 {
		// What has been doused does not catch again.
		f.Board = f.Board.WithoutTerrain(region, func(p *board.Patch) bool {
			return p.Kind == b.Clears || b.Clears == board.Fire && p.Kind == board.Flammable
		})
		f.Note(event.Terrain, nil, "%s clears the %s there.", b.Name, b.Clears).Public()
	}
	if b.Makes != 0 {
		keys := scenario.NewTable().With("kind", scenario.NewWord(b.Makes.String()))
		f.Board = f.Board.WithPatch(setup.PatchOf(f.Table, keys, region))
		f.Note(event.Terrain, nil, "%s leaves %s on %s.", b.Name, b.Makes, words.Plural(len(cells), "cell")).Public()
	}
}
