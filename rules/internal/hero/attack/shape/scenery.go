package shape

import (
	"cmp"
	"slices"
	"strings"

	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/wall"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/rebuild"
	"knockback/rules/internal/words"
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
func riskFloors(p *table.Foresight, zone Zone, lands float64) {
	f, b, most := zone.f, zone.b, 0.0
	type kind struct {
		floor        *board.Wall
		damage, lost int
	}
	chances := map[kind]float64{}
	for _, near := range zone.floors() {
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

// atCentre gives the places whose walls a cone or a line meets first: at its own altitude, and not that of its aim.
func (z Zone) atCentre(places []board.Place) []board.Place {
	if z.centre.Altitude == z.b.At.Altitude {
		return places
	}
	return z.placesAt(z.centre.Altitude)
}

// floors lists the standing sections whose place, or the place under them, the attack reaches.
func (z Zone) floors() (floors []nearWall) {
	b, listed := z.f.Board, map[int]bool{}
	for _, storey := range b.Storeys() {
		sides := []int{storey, storey - 1}
		if z.centre.Altitude < storey {
			slices.Reverse(sides)
		}
		for _, p := range slices.Concat(z.placesAt(sides[0]), z.placesAt(sides[1])) {
			if i := b.StandingFloor(board.Place{Cell: p.Cell, Altitude: storey}); i >= 0 && !listed[i] {
				floors, listed[i] = append(floors, nearWall{i, b.Distance(z.centre, p)}), true
			}
		}
	}
	return floors
}

// walls lists the sections that border its places, the floors that it catches, and the one that stops a cone or a line at once.
func (z Zone) walls(places []board.Place) []nearWall {
	walls := wallsAbout(z.f, z.centre, z.atCentre(places))
	for _, altitude := range append([]int{0}, z.f.Board.Storeys()...) {
		if z.f.Board.Storeyed() && altitude != z.centre.Altitude {
			walls = append(walls, wallsAbout(z.f, z.centre, z.placesAt(altitude))...)
		}
	}
	slices.SortFunc(walls, func(a, b nearWall) int { return cmp.Or(a.section-b.section, a.cells-b.cells) })
	walls = append(slices.CompactFunc(walls, func(a, b nearWall) bool { return a.section == b.section }), z.floors()...)
	if !z.b.Fans() {
		return walls
	}
	for first := range z.f.Board.Grid.Line(z.centre.Cell, z.centre.Cell, z.b.At.Cell) {
		obstacle, _ := z.f.Board.Obstacle(z.centre.Cell, first, z.centre.Altitude)
		for _, section := range obstacle.Sections {
			if !slices.ContainsFunc(walls, func(near nearWall) bool { return near.section == section }) {
				walls = append(walls, nearWall{section: section})
			}
		}
		break
	}
	return walls
}
