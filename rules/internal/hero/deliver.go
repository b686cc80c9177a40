package hero

import (
	"cmp"
	"slices"

	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/form"
	"knockback/rules/internal/table"
)

// deliver resolves a blow that has been paid for.
func (f *Fight) deliver(c *Character, b *Blow) {
	if b.Ranged && b.Kind != mental {
		f.ShootThrough(c.Counter, b.At)
	}
	switch {
	case b.Kind == barrier:
		f.raiseBarrier(c, b)
	case b.Step != nil:
		f.batter(c, b)
	case b.Area:
		f.blast(c, b)
	default:
		f.strike(c, b)
	}
	f.drop()
}

// strike resolves a blow at one character.
func (f *Fight) strike(c *Character, b *Blow) {
	target := f.All[b.Target]
	target.Fought = true
	if f.blocks(c, b) || target != c && f.rollToHit(c, b) > 0 {
		return
	}
	if b.Maneuver == grab {
		f.seize(c, target)
		return
	}
	h := f.rollDamage(c.Counter, "damage", &b.Attack)
	if b.AtTangle {
		f.tear(target, h)
		f.recoil(c, b, h, !target.Is(table.Entangled))
		return
	}
	h.team = f.coordinate(c, b)
	f.recoil(c, b, h, f.affect(target, b, h, f.Away(c.At, target.At, c.Facing)))
}

// coordinate gives the team whose STUN a hit adds to, if it has one and the attacker makes the DEX roll.
func (f *Fight) coordinate(c *Character, b *Blow) string {
	if b.Team != "" && f.roll(c, "roll", "dex", "to coordinate", characteristicRoll(c.DEX, "DEX")) {
		return b.Team
	}
	return ""
}

// affect does to one character what a hit does, and reports whether it moved them.
func (f *Fight) affect(target *Character, b *Blow, h harm, away table.Line) (moved bool) {
	switch b.Kind {
	case flash:
		f.blind(target, h)
	case entangle:
		f.entangle(target, h)
	default:
		f.hurt(target, h)
		if b.wounds() && target.Is(table.Entangled) {
			f.tear(target, h)
		}
	}
	return b.knocksBack() && f.knockback(target, &b.Attack, h.body, away)
}

// recoil is the attacker's share of a Move By or Move Through.
func (f *Fight) recoil(c *Character, b *Blow, h harm, gaveWay bool) {
	divisor := f.rule(b.Maneuver).RecoilDivisor
	if b.Maneuver == moveThrough && !gaveWay {
		divisor, c.Phase.Halted = min(1, divisor), true
	}
	if divisor > 0 {
		f.hurt(c, harm{source: "recoil", dice: h.dice, stun: h.stun / divisor, body: h.body / divisor, share: divisor})
	}
}

// blast resolves an area attack: one roll to hit the cell, and one of damage for everyone.
func (f *Fight) blast(c *Character, b *Blow) {
	centre := b.At
	if missedBy := f.rollToHit(c, b); missedBy > 0 {
		centre = f.scatter(c, centre, min(missedBy, f.Board.Distance(c.Place(), centre)/2))
	}
	caught := f.caught(centre, b.Radius)
	f.Note("area", c.Counter, "%s covers %s around %s, and catches %s.", b.title(), f.Length(b.Radius), centre.Cell, namesOf(caught))
	f.Because("Everyone within the radius and in sight of the centre takes the one roll, and is knocked back away from the centre.")
	if !f.Quiet {
		f.Cue(event.Cue{Motion: event.Blast, Path: f.covered(centre, b.Radius)})
	}
	if len(caught) == 0 {
		return
	}
	h := f.rollDamage(c.Counter, "damage", &b.Attack)
	h.team = f.coordinate(c, b)
	for _, victim := range caught {
		victim.Fought = true
		f.affect(victim, b, h, f.Away(centre.Cell, victim.At, c.Facing))
		f.drop()
	}
}

func (f *Fight) inArea(centre, p board.Place, radius int) bool {
	return f.Board.Distance(centre, p) <= radius && f.Board.Sees(centre, p)
}

func (f *Fight) caught(centre board.Place, radius int) []*Character {
	return slices.DeleteFunc(slices.Clone(f.Present), func(c *Character) bool { return !f.inArea(centre, c.Place(), radius) })
}

func (f *Fight) covered(centre board.Place, radius int) []grid.Cell {
	return slices.DeleteFunc(f.Board.Grid.Within(centre.Cell, radius), func(cell grid.Cell) bool {
		return !f.inArea(centre, board.Place{Cell: cell, Altitude: centre.Altitude}, radius)
	})
}

// scatter moves the centre of a miss on a random heading, as far as a wall or the map's edge lets it.
func (f *Fight) scatter(c *Character, centre board.Place, cells int) board.Place {
	if cells == 0 {
		return centre
	}
	g := f.Board.Grid
	roll := f.Cup.One(c.Ask("scatter", "for the way it scatters, clockwise from north"), dice.Sided(len(g.Headings())))
	h, aimed := g.Headings()[roll.Total-1], centre.Cell
	for {
		next := g.Step(centre.Cell, h)
		if g.Distance(aimed, next) > cells || !g.Contains(next) || f.Board.Stops(centre.Cell, next, centre.Altitude) {
			break
		}
		centre.Cell = next
	}
	f.Note("scatter", c.Counter, "It scatters %s %s, to %s.", f.Length(g.Distance(aimed, centre.Cell)), h, centre.Cell)
	f.Because("A miss scatters one cell for each point missed by, and at most half the range.")
	return centre
}

func namesOf(characters []*Character) string {
	var names []string
	for _, c := range characters {
		names = append(names, c.Name)
	}
	return cmp.Or(form.Listed(names, "and"), "nobody")
}

func (f *Fight) blind(target *Character, h harm) {
	segments := h.body - target.FlashDefense
	if segments <= 0 || target.immuneTo(h.effect) {
		f.Note("flash", target.Counter, "%s is not blinded.", target.Name)
	} else {
		// Blindness of the GM's has no end, and a flash does not give it one.
		if !target.Is(table.Blinded) || target.BlindUntil > 0 {
			target.BlindUntil = max(target.BlindUntil, f.moment()+segments)
		}
		target.Become(table.Blinded)
		f.Announce(target.Counter, "Blinded", "%s is blinded for %s.", target.Name, table.Plural(segments, "segment"))
	}
	f.Working(func() ([]event.Sum, []event.Roll) {
		terms := event.Terms{}.Add(h.body, "BODY counted").AddIf(true, -target.FlashDefense, "flash defence")
		return []event.Sum{{Label: "Segments", Terms: terms}}, h.rolls()
	})
}
