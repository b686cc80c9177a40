package bot

import (
	"slices"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/path"
	"knockback/rules/internal/table"
)

// A stance is somewhere to attack from, with the cost of going straight there. Without a gait it is where the counter stands.
type stance struct {
	at   board.Place
	cost int
	gait *table.BotGait
}

func (b *turn) fightingGaits() []table.BotGait {
	if !b.gaited {
		b.gaits, b.gaited = b.tactics.Gaits(b.gaits[:0], b.c, false), true
	}
	return b.gaits
}

func limitOf(gait *table.BotGait, w *table.Weapon) int {
	if w.RunUp > 0 {
		return gait.Allowed
	}
	return gait.Striking
}

// stride is the furthest that the character could move, and still use a weapon.
func (b *turn) stride(w *table.Weapon) (cells int) {
	if w.Rooted || b.c.Path.Cost > 0 {
		return 0
	}
	for i := range b.fightingGaits() {
		cells = max(cells, limitOf(&b.gaits[i], w))
	}
	return cells
}

// suits reports whether a move by a gait could end at a place, if it got there.
func (b *turn) suits(gait *table.BotGait, p board.Place) bool {
	body := b.body.FootprintAt(p)
	terrain := b.Board.TerrainOf(body)
	switch {
	case gait.Footing == path.Swimming:
		return terrain&board.Wet != 0
	case gait.Lands:
		return b.Board.Supports(body) && terrain&board.Pit == 0
	case gait.Footing == path.OnFoot:
		return terrain&(board.Wet|board.Pit) == 0 && (b.Board.Supports(body) || b.body.Clings && b.Board.Holds(body))
	case gait.Jump == table.Teleports:
		return (b.Board.Supports(body) || b.body.Is(table.Flying)) && terrain&board.Pit == 0
	}
	return (gait.Climbs || p.Altitude <= b.body.Altitude) && p.Altitude <= max(b.Scene.Ceiling, b.body.Altitude)
}

// stanceAt gives a place as a stance for a weapon, if some gait might get there in time.
func (b *turn) stanceAt(p board.Place, w *table.Weapon) (stance, bool) {
	if p == b.body.Place() || p.Altitude < 0 || !b.Board.OnMap(b.body.FootprintAt(p)) || b.post != nil && !b.post(p) {
		return stance{}, false
	}
	rise := p.Altitude - b.body.Altitude
	for i := range b.gaits {
		gait, cost := &b.gaits[i], b.Board.Grid.Distance(b.body.At, p.Cell)
		if gait.Jump == table.NoJump {
			cost += max(1, gait.ClimbCost)*max(0, rise) + (max(0, -rise)+1)/2
		}
		if cost >= w.RunUp && cost <= limitOf(gait, w) && b.suits(gait, p) {
			return stance{p, max(1, cost), gait}, b.Free(p, b.body)
		}
	}
	return stance{}, false
}

// findStances lists a few places from which a prospect might go better. No way to them is looked for yet.
func (b *turn) findStances(p prospect) []stance {
	b.stances = b.stances[:0]
	if p.weapon.Ranged {
		b.findVantages(p)
	} else {
		b.findFootholds(p)
	}
	return b.stances
}

// findFootholds lists the nearest places beside a target.
func (b *turn) findFootholds(p prospect) {
	g, target := b.Board.Grid, p.target.Footprint()
	try := func(at board.Place) {
		body := board.Footprint{Place: at, Shape: b.body.Shape.Head()}
		if s, may := b.stanceAt(at, p.weapon); may && b.Board.Touching(body, target) {
			b.stances = append(b.stances, s)
		}
	}
	around := func(cell grid.Cell) {
		level := board.Place{Cell: cell, Altitude: min(max(b.body.Altitude, target.Altitude), target.Top())}
		if try(level); level.Altitude > 0 && b.Board.Surface(level) != level {
			try(b.Board.Surface(level))
		}
	}
	if girth := b.body.Shape.Head().Extent() + target.Shape.Extent(); girth > 0 {
		for _, cell := range g.Within(target.Cell, girth+1+girth/2) {
			around(cell)
		}
	} else {
		for _, h := range g.Headings() {
			around(g.Step(target.Cell, h))
		}
	}
	if reach := p.weapon.Reach; reach > 1 {
		b.tryVantage(p, b.along(target.Cell, min(b.stride(p.weapon), b.Apart(b.body, p.target)-reach)))
	}
	slices.SortStableFunc(b.stances, func(x, y stance) int { return x.cost - y.cost })
	b.stances = b.stances[:min(len(b.stances), b.breadth().stances)]
	b.tryOverhead(p)
}

// tryOverhead adds the place right over a target who could be driven down through something, or into the ground.
func (b *turn) tryOverhead(p prospect) {
	target := p.target.Footprint()
	if target.Altitude == 0 || b.level == table.Easy {
		return
	}
	if s, may := b.stanceAt(board.Place{Cell: target.Cell, Altitude: target.Top() + 1}, p.weapon); may {
		b.stances = append(b.stances, s)
	}
}

// along is the place so many cells toward a cell, or with fewer than none away from it.
func (b *turn) along(toward grid.Cell, cells int) board.Place {
	g, from, at := b.Board.Grid, b.body.At, b.body.Place()
	if cells < 0 {
		from, toward, cells = toward, from, -cells
	}
	for cell := range g.Line(b.body.At, from, toward) {
		if !g.Contains(cell) || g.Distance(b.body.At, cell) > cells {
			break
		}
		at.Cell = cell
	}
	return at
}

// findVantages lists places with a view of a target: out of a brawler's reach, nearer, and round about.
func (b *turn) findVantages(p prospect) {
	const outOfReach, closest = 2, 2
	g, stride, most := b.Board.Grid, b.stride(p.weapon), b.breadth().stances
	if i := slices.IndexFunc(b.Counters, func(c *table.Counter) bool { return b.menaces(c, b.body.Place()) }); i >= 0 {
		brawler := b.Counters[i]
		if !b.tactics.Threat(brawler).Flies {
			b.tryVantage(p, board.Place{Cell: b.body.At, Altitude: brawler.Footprint().Top() + outOfReach})
		}
		b.tryVantage(p, b.along(brawler.At, -stride))
	}
	keep := closest
	if threat := b.tactics.Threat(p.target); !threat.Ranged && b.body.Altitude <= p.target.Altitude+1 {
		keep += threat.Lunge
	}
	if closer := min(stride, g.Distance(b.body.At, p.target.At)-keep); closer > 0 && len(b.stances) < most {
		b.tryVantage(p, b.along(p.target.At, closer))
	}
	if b.Board.Storeyed() {
		b.tryOverhead(p)
	}
	if len(b.stances) > 0 && b.level != table.Hard {
		return
	}
	first, _ := g.Toward(b.body.At, p.target.At)
	for i := 1; i < len(g.Headings()) && len(b.stances) < most; i++ {
		// The headings go to each side in turn.
		h, at := g.Turn(first, (i+1)/2*(1-i%2*2)), b.body.Place()
		for next := g.Step(at.Cell, h); g.Contains(next) && g.Distance(b.body.At, next) <= stride && b.Board.Open(at, h); {
			at.Cell, next = next, g.Step(next, h)
		}
		b.tryVantage(p, at)
	}
}

func (b *turn) tryVantage(p prospect, at board.Place) {
	eye := board.End{Footprint: b.body.FootprintAt(at), Leans: true}
	if s, may := b.stanceAt(at, p.weapon); may && b.Board.InSight(eye, board.End{Footprint: p.target.Footprint(), Leans: true}, b.Board.Sees) {
		b.stances = append(b.stances, s)
	}
}
