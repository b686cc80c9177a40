package shape

import (
	"cmp"
	"fmt"
	"slices"

	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/attack/blow"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/hero/wall"
	"knockback/rules/internal/hero/wound"
	"knockback/rules/internal/setup"
	"knockback/rules/internal/table"
	"knockback/rules/internal/words"
	"knockback/rules/scenario"
)

// area is the shape of a blow at all within a radius: one roll to hit the cell, and one of damage for everyone.
type area struct{}

func (area) forecast(f *fight.Fight, p *table.Foresight, c *fight.Character, b *fight.Blow) {
	forecastRoll(f, p, c, b)
	shown := p.Forecast
	shown.Area, shown.Omits = Covered(f, b.At, b), "Leaves out whoever a scattered miss would catch."
	p.Note(table.NoSheet, "Catches "+fight.NamesOf(caught(f, b.At, b)))
	if people := f.PeopleIn(shown.Area); people > 0 && effect.Wounds(&b.Attack) && b.Dice.Halves > 0 {
		p.Note(table.NoSheet, fmt.Sprintf("Hurts %d in the crowd", people))
	}
	if b.Target != table.Nobody {
		forecastTarget(f, p, c, b)
	}
}

func (area) deliver(f *fight.Fight, c *fight.Character, b *fight.Blow) {
	centre := b.At
	if missedBy := blow.RollToHit(f, c, b); missedBy > 0 {
		centre = scatter(f, c, centre, min(missedBy, f.CellsTo(c, centre)/2))
	}
	victims, cells := caught(f, centre, b), Covered(f, centre, b)
	seen := slices.DeleteFunc(slices.Clone(victims), func(victim *fight.Character) bool { return victim.Hidden })
	const covers = "%s covers %s around %s, and catches %s."
	line := f.Note(event.Area, c, covers, b.Title(), f.Length(b.Radius), centre.Cell, fight.NamesOf(victims)).
		Retold(covers, b.Title(), f.Length(b.Radius), centre.Cell, fight.NamesOf(seen)).WithRule()
	for _, victim := range seen {
		line = line.About(victim)
	}
	f.Because("Everyone within the radius and in sight of the centre takes the one roll, " +
		"and is knocked back away from the centre.")
	f.Cue(event.Cue{Motion: event.Blast, Path: cells})
	walls, crowded := wallsAbout(f, centre, cells), !f.Board.Aloft(centre) && f.PeopleIn(cells) > 0
	scenery := effect.Wounds(&b.Attack) && (len(walls) > 0 || crowded)
	if b.Dice != (dice.Dice{}) && (len(victims) > 0 || scenery) {
		var h damage.Harm
		roll := func() {
			h = f.RollHarm(c.Counter, dice.DamageRoll, effect.HarmOf(&b.Attack))
			h.Team = coordinate(f, c, b)
		}
		if len(seen) > 0 || scenery {
			roll()
		} else {
			f.Unwatched(roll)
		}
		engulf(f, c, b, h, centre, victims)
		if effect.Wounds(&b.Attack) && !b.NoDefense {
			ravage(f, b, h, walls)
		}
	}
	if crowded && effect.Wounds(&b.Attack) && b.Dice != (dice.Dice{}) {
		f.HurtCrowd(cells)
	}
	remake(f, b, cells)
}

// engulf hurts everyone in an area, and only then hurls them.
func engulf(
	f *fight.Fight, c *fight.Character, b *fight.Blow, h damage.Harm, centre board.Place, victims []*fight.Character,
) {
	arrived, away := make([]damage.Harm, len(victims)), make([]table.Line, len(victims))
	for i, victim := range victims {
		arrived[i] = arriving(f.Edition, b, h, f.CellsTo(victim, centre))
		away[i] = lineOf(f, c, b, centre.Cell, victim)
	}
	for i, victim := range victims {
		victim.Fought = true
		effect.Hit{Fight: f, Attacker: c, Target: victim, Blow: b, Harm: arrived[i]}.Do()
	}
	for i, victim := range victims {
		budge(f, c, victim, b, arrived[i], away[i])
		wound.DropOne(f, victim)
	}
	wound.DropToppled(f)
}

// explosionRadius is as far as any of an explosion reaches.
func explosionRadius(e *edition.Edition, a *sheet.Attack) int {
	return max(0, effect.ScaleOf(e, a.Kind).Classes(a.Dice)*max(1, a.Falloff)-1) + e.Damage.ExplosionFreeCells
}

// arriving is what is left of an area attack that many cells from its centre. An explosion loses a class for each.
func arriving(e *edition.Edition, b *fight.Blow, h damage.Harm, cells int) damage.Harm {
	lost := cells - e.Damage.ExplosionFreeCells
	if !b.Explosion || lost <= 0 {
		return h
	}
	return h.Less(effect.ScaleOf(e, b.Kind), lost)
}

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
		arrived := arriving(f.Edition, b, h, near.cells)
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

// InArea reports whether an area attack reaches a place from that centre.
func InArea(f *fight.Fight, centre, p board.Place, b *fight.Blow) bool {
	if f.Board.Distance(centre, p) > b.Radius {
		return false
	}
	// What clears smoke is not stopped by it.
	seen := f.Board.Sees(centre, p) || b.Clears == board.Smoke && !f.Board.Walled(centre, p)
	return seen && f.Board.Muffler(b.Effect, centre, p) == nil
}

// caught lists those in an area, the furthest from its centre first.
// An attack that only changes the terrain catches nobody.
func caught(f *fight.Fight, centre board.Place, b *fight.Blow) []*fight.Character {
	if b.Dice == (dice.Dice{}) {
		return nil
	}
	outside := func(c *fight.Character) bool { return !InArea(f, centre, c.Place(), b) }
	victims := slices.DeleteFunc(slices.Clone(f.Present), outside)
	slices.SortFunc(victims, func(x, y *fight.Character) int {
		return cmp.Or(f.CellsTo(y, centre)-f.CellsTo(x, centre), table.ByPlace(x.Counter, y.Counter))
	})
	return victims
}

// Covered lists the cells that an area attack reaches, at its centre's altitude.
func Covered(f *fight.Fight, centre board.Place, b *fight.Blow) []grid.Cell {
	return slices.DeleteFunc(f.Board.Grid.Within(centre.Cell, b.Radius), func(cell grid.Cell) bool {
		return !InArea(f, centre, board.Place{Cell: cell, Altitude: centre.Altitude}, b)
	})
}

// scatter moves the centre of a miss on a random heading, as far as a wall or the map's edge lets it.
func scatter(f *fight.Fight, c *fight.Character, centre board.Place, cells int) board.Place {
	if cells == 0 {
		return centre
	}
	g := f.Board.Grid
	ask := c.Ask(dice.ScatterRoll, "for the way it scatters, clockwise from north")
	roll := f.Cup.One(ask, dice.Sided(len(g.Headings())))
	h, aimed := g.Headings()[roll.Total-1], centre.Cell
	for {
		next := g.Step(centre.Cell, h)
		if g.Distance(aimed, next) > cells || !g.Contains(next) || f.Board.Stops(centre.Cell, next, centre.Altitude) {
			break
		}
		centre.Cell = next
	}
	strayed := f.Length(g.Distance(aimed, centre.Cell))
	f.Note(event.Scatter, c, "It scatters %s %s, to %s.", strayed, h, centre.Cell).Public()
	f.Because("A miss scatters one cell for each point missed by, and at most half the range.")
	return centre
}
