package shape

import (
	"maps"
	"slices"
	"strings"

	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/wall"
	"knockback/rules/internal/setup"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/rebuild"
	"knockback/rules/internal/words"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// A nearWall is a section that borders an area, that many cells from its centre.
type nearWall struct{ section, cells int }

func wallsAbout(f *fight.Fight, centre board.Place, places []board.Place) (walls []nearWall) {
	for _, p := range places {
		for _, h := range f.Board.Grid.Headings() {
			obstacle, _ := f.Board.Hindrance(p.Footprint(), h, nil)
			for _, section := range obstacle.Sections {
				walls = append(walls, nearWall{section, f.Board.Distance(centre, p)})
			}
		}
	}
	return walls
}

// riskFloors shows the chance that an area which lands as aimed breaks each floor's section.
func riskFloors(p *table.Foresight, cover Cover, lands float64) {
	f, b, most := cover.f, cover.b, 0.0
	type kind struct {
		floor        *board.Wall
		damage, lost int
	}
	chances := map[kind]float64{}
	for _, near := range cover.floors() {
		k := kind{f.Board.Section(near.section).Wall, f.Board.State(near.section).Damage, faded(f.Edition, b, near.cells)}
		if _, known := chances[k]; !known {
			alone, _ := f.Board.ObstacleOf(near.section)
			chances[k] = 0
			effect.HarmOf(&b.Attack).EachRollLess(f.Edition, effect.ScaleOf(f.Edition, b.Kind), k.lost, func(h *damage.Harm, odds float64) {
				if wall.Breaks(f, alone, h) {
					chances[k] += lands * odds
				}
			})
		}
		p.Forecast.Walls = append(p.Forecast.Walls, view.Risk{Section: near.section, Hit: lands, Broken: chances[k]})
		most = max(most, chances[k])
	}
	if most > 0 {
		p.Chance(table.AllSheets, "Breaks the floor", most)
		p.Forecast.Omits = strings.TrimSpace(p.Forecast.Omits + " Leaves out falls through a floor that it breaks.")
	}
}

// ravage does an area attack's BODY to the sections around it.
func ravage(f *fight.Fight, b *fight.Blow, h damage.Harm, walls []nearWall) {
	var brokenWalls, brokenFloors []int
	for _, near := range walls {
		section := near.section
		if !f.Board.State(section).Stands() {
			continue
		}
		arrived := less(f.Edition, b, h, faded(f.Edition, b, near.cells))
		alone, _ := f.Board.ObstacleOf(section)
		switch {
		case !wall.Breaks(f, alone, &arrived):
			wall.Wear(f, alone, &arrived)
		case f.Board.Section(section).Floor:
			brokenFloors = append(brokenFloors, section)
		default:
			brokenWalls = append(brokenWalls, section)
		}
	}
	demolish(f, b, brokenWalls, "wall")
	demolish(f, b, brokenFloors, "floor")
}

func demolish(f *fight.Fight, b *fight.Blow, sections []int, of string) {
	if len(sections) > 0 {
		f.Note(event.Wall, nil, "%s breaks %s of %s.", b.Title(), words.Plural(len(sections), "section"), of).Public()
		f.Cue(event.Cue{Motion: event.Burst, Sections: sections})
		rebuild.Break(f.Table, sections)
	}
}

// remake changes the terrain as an attack's clears and makes say, on the storey of each of some places.
func remake(f *fight.Fight, b *fight.Blow, places []board.Place) {
	if b.Clears == 0 && b.Makes == 0 || len(places) == 0 {
		return
	}
	storeys := map[int][]grid.Cell{}
	for _, p := range places {
		storey := f.Board.Surface(p).Altitude
		storeys[storey] = append(storeys[storey], p.Cell)
	}
	if b.Clears != 0 {
		clearTerrain(f, b, places)
		f.Note(event.Terrain, nil, "%s clears the %s there.", b.Name, b.Clears).Public()
	}
	if b.Makes == 0 {
		return
	}
	for _, storey := range slices.Sorted(maps.Keys(storeys)) {
		keys := scenario.NewTable().With("kind", scenario.NewWord(b.Makes.String()))
		patch := setup.PatchOf(f.Table, keys, board.RegionOf(storeys[storey]))
		patch.Altitude = storey
		f.Board = f.Board.WithPatch(patch)
	}
	f.Note(event.Terrain, nil, "%s leaves %s on %s.", b.Name, b.Makes, words.Plural(len(places), "cell")).Public()
}

// clearTerrain takes away what is at some places, or lies on the surfaces under them.
// What has been doused does not catch again.
func clearTerrain(f *fight.Fight, b *fight.Blow, places []board.Place) {
	doused := func(p *board.Patch) bool {
		return p.Kind == b.Clears || b.Clears == board.Fire && p.Kind == board.Flammable
	}
	var under []board.Place
	for _, patch := range f.Board.Patches {
		for _, p := range places {
			if doused(patch) && (f.Board.Covers(patch, p) || f.Board.Covers(patch, f.Board.Surface(p))) {
				under = append(under, board.Place{Cell: p.Cell, Altitude: patch.Altitude})
			}
		}
	}
	f.Board = f.Board.WithoutTerrainAt(under, doused)
}
