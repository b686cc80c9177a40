package shape

import (
	"fmt"
	"slices"

	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/attack/blow"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/attack/odds"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/wound"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/collateral"
	"knockback/rules/view"
)

// area is the shape of a blow at all within a radius, a cone or a line: one roll to hit, and one of damage for all.
type area struct{}

func (area) forecast(f *fight.Fight, p *table.Foresight, c *fight.Character, b *fight.Blow) {
	forecastRoll(f, p, c, b)
	shown, zone := p.Forecast, ZoneOf(f, c, b)
	places := zone.Places()
	shown.Area, _ = table.Split(places)
	shown.AreaAltitude = b.At.Altitude
	if !b.Fans() && !blow.Unresisted(f, c, b) {
		shown.Omits = "Leaves out whoever a scattered miss would catch."
	}
	caught, share := zone.caught(), 0.0
	p.Note(table.NoSheet, "Catches "+fight.NamesOf(caught))
	lands := shown.Hit
	for _, victim := range caught {
		picked := 1.0
		if b.Selective {
			picked = blow.ChanceToHit(f, c, pick(b, victim))
		}
		if victim.ID == b.Target {
			share = picked
		}
		p.Concerns(victim.Counter)
		shown.Caught = append(shown.Caught, view.Catch{Name: victim.Name, At: victim.At, Chance: lands * picked})
	}
	if people := collateral.PeopleIn(f.Table, places); people > 0 && wrecks(b) && b.Dice.Halves > 0 {
		p.Note(table.NoSheet, fmt.Sprintf("Hurts %d in the crowd", people))
	}
	if b.Target != table.Nobody {
		target := f.All[b.Target]
		forecastTarget(p, odds.Aim{
			Fight: f, Attacker: c, Blow: b, Share: share, Away: lineOf(f, c, b, zone.centre, target),
			Lost: func(b *fight.Blow) int { return zone.lost(b, target, target.Defender()) },
		})
	}
	if wrecks(b) {
		riskFloors(p, zone, lands)
	}
}

// wrecks reports whether an area harms the walls and the crowd too.
func wrecks(b *fight.Blow) bool { return effect.Wounds(&b.Attack) && !b.Selective }

// pick is a selective area's roll against one of those in it.
func pick(b *fight.Blow, victim *fight.Character) *fight.Blow {
	picked := *b
	picked.Target, picked.Picks, picked.Shots = victim.ID, true, 0
	return &picked
}

func (area) deliver(v *volley, b *fight.Blow) {
	f, c := v.f, v.c
	blow.Surprise(f, c, b)
	landed, result := *b, blow.Result{Hits: max(1, b.Shots)}
	if !blow.Unresisted(f, c, b) {
		result = blow.RollToHit(f, c, b, blow.ToHit(f, c, b))
	}
	if result.Hits == 0 {
		if b.Fans() {
			blow.Cue(f, c, b)
			return
		}
		landed.At, result.Hits = scatter(f, c, b.At, min(result.MissedBy, f.CellsTo(c, b.At)/2)), 1
	}
	zone := ZoneOf(f, c, &landed)
	caught, cells := zone.caught(), zone.Places()
	tellZone(zone, caught, cells)
	if b.Selective {
		caught = picked(f, c, b, zone, caught)
	}
	for _, victim := range caught {
		v.find(victim).away = lineOf(f, c, b, zone.centre, victim)
	}

	blows := slices.Repeat([]*fight.Blow{b}, result.Hits)
	for _, a := range b.Along {
		along := b.With(a)
		along.Selective = b.Selective
		blows = append(blows, along)
	}
	walls, crowded := zone.walls(cells), collateral.PeopleIn(f.Table, cells) > 0
	harms := make([]damage.Harm, len(blows))
	for i, each := range blows {
		scenery := wrecks(each) && each.Dice != (dice.Dice{}) && (len(walls) > 0 || crowded)
		if len(caught) > 0 || scenery {
			harms[i] = rollForAll(v, each, scenery, i == 0)
			engulf(v, zone, each, harms[i], i >= result.Hits)
		}
	}
	for _, t := range v.victims {
		v.budge(t)
		wound.DropOne(f, t.Character)
	}
	wound.DropToppled(f)
	for i, each := range blows {
		if wrecks(each) {
			ravage(f, each, harms[i], walls)
		}
	}
	if crowded && wrecks(b) && b.Dice != (dice.Dice{}) {
		collateral.HurtCrowd(f.Table, cells)
	}
	remake(f, b, cells)
}

func tellZone(zone Zone, caught []*fight.Character, cells []board.Place) {
	f, b := zone.f, zone.b
	seen := slices.DeleteFunc(slices.Clone(caught), func(victim *fight.Character) bool { return victim.Hidden })
	const covers = "%s covers %s, and catches %s."
	line := f.Note(event.Area, zone.c, covers, b.Title(), zone.extent(), fight.NamesOf(caught)).
		Retold(covers, b.Title(), zone.extent(), fight.NamesOf(seen)).WithRule()
	for _, victim := range seen {
		line = line.About(victim)
	}
	blast := table.CueOf(event.Blast, "", cells...)
	blast.Effect = blow.Look(&b.Attack)
	if b.Fans() {
		blast.Who = zone.c.Name
		f.Because("Everyone in it and in the attacker's sight takes the one roll, and is knocked back away from them.")
	} else {
		f.Because("Everyone within the radius and in sight of the centre takes the one roll, " +
			"and is knocked back away from the centre.")
	}
	f.Cue(blast)
}

// picked rolls against each of those in a selective area, the nearest to its centre first, and keeps those hit.
func picked(f *fight.Fight, c *fight.Character, b *fight.Blow, zone Zone, caught []*fight.Character) []*fight.Character {
	nearest := slices.Clone(caught)
	slices.SortStableFunc(nearest, func(x, y *fight.Character) int {
		return f.CellsTo(x, zone.centre) - f.CellsTo(y, zone.centre)
	})
	for _, victim := range nearest {
		victim.Fought = true
		if at := pick(b, victim); !blow.Unresisted(f, c, at) && blow.RollToHit(f, c, at, blow.ToHit(f, c, at)).Hits == 0 {
			caught = slices.DeleteFunc(caught, func(other *fight.Character) bool { return other == victim })
		}
	}
	return caught
}

// rollForAll makes an area's one roll, out of the players' sight if it concerns only the hidden.
func rollForAll(v *volley, b *fight.Blow, scenery, first bool) (h damage.Harm) {
	roll := func() {
		h = v.roll(b, effect.HarmOf(&b.Attack))
		if first {
			h.Team = coordinate(v.f, v.c, b)
		}
	}
	if scenery || slices.ContainsFunc(v.victims, func(t *victim) bool { return !t.Hidden }) {
		roll()
	} else {
		v.f.Unwatched(roll)
	}
	return h
}

// engulf lands a roll on everyone in an area.
func engulf(v *volley, zone Zone, b *fight.Blow, h damage.Harm, along bool) {
	for _, t := range v.victims {
		if effect.Touches(&b.Attack, t.Character) {
			v.land(t, b, less(v.f.Edition, b, h, zone.lost(b, t.Character, t.found)), along)
		}
	}
}

// scatter moves the centre of a miss on a random heading, as far as a wall or the map's edge lets it.
func scatter(f *fight.Fight, c *fight.Character, centre board.Place, cells int) board.Place {
	if cells == 0 {
		return centre
	}
	g := f.Board.Grid
	ask := c.Ask(dice.ScatterRoll, "for the way it scatters, clockwise from north")
	roll := f.Roller.One(ask, dice.Sided(len(g.Headings())))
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
