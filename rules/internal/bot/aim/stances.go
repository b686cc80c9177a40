package aim

import (
	"slices"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/space"
)

// A stance is somewhere to attack from, with the cost of going straight there. Without a gait it is where the counter stands.
type stance struct {
	at   board.Place
	cost int
	gait *table.BotGait
}

func limitOf(gait *table.BotGait, w *table.Weapon) int {
	if w.RunUp > 0 {
		return gait.Allowed
	}
	return gait.Striking
}

// stride is the furthest that the character could move, and still use a weapon.
func (p *Picker) stride(w *table.Weapon) (cells int) {
	if w.Rooted || p.Who.Path.Cost > 0 {
		return 0
	}
	for i := range p.Gaits() {
		cells = max(cells, limitOf(&p.Gaits()[i], w))
	}
	return cells
}

// stanceAt gives a place as a stance for a weapon, if some gait might get there in time.
func (p *Picker) stanceAt(at board.Place, w *table.Weapon) (stance, bool) {
	if at == p.Body.Place() || at.Altitude < 0 || !p.Board.OnMap(p.Body.FootprintAt(at)) || p.Post != nil && !p.Post(at) {
		return stance{}, false
	}
	rise := at.Altitude - p.Body.Altitude
	for i := range p.Gaits() {
		gait, cost := &p.Gaits()[i], p.Board.Grid.Distance(p.Body.At, at.Cell)
		if gait.Jump == table.NoJump {
			cost += max(1, gait.ClimbCost)*max(0, rise) + (max(0, -rise)+1)/2
		}
		if cost >= w.RunUp && cost <= limitOf(gait, w) && p.Suits(gait, at) {
			return stance{at, max(1, cost), gait}, space.Free(p.Table, at, p.Body)
		}
	}
	return stance{}, false
}

// findStances lists a few places from which a prospect might go better. No way to them is looked for yet.
func (p *Picker) findStances(on prospect) []stance {
	p.stances = p.stances[:0]
	if on.weapon.Ranged {
		p.findVantages(on)
	} else {
		p.findFootholds(on)
	}
	return p.stances
}

// findFootholds lists the nearest places beside a target.
func (p *Picker) findFootholds(on prospect) {
	g, target := p.Board.Grid, on.target.Footprint()
	try := func(at board.Place) {
		body := board.Footprint{Place: at, Shape: p.Body.Shape.Head()}
		if s, may := p.stanceAt(at, on.weapon); may && p.Board.Touching(body, target) {
			p.stances = append(p.stances, s)
		}
	}
	around := func(cell grid.Cell) {
		level := board.Place{Cell: cell, Altitude: min(max(p.Body.Altitude, target.Altitude), target.Top())}
		try(level)
		if level.Altitude > 0 && p.Board.Surface(level) != level {
			try(p.Board.Surface(level))
		}
	}
	if girth := p.Body.Shape.Head().Extent() + target.Shape.Extent(); girth > 0 {
		for _, cell := range g.Within(target.Cell, girth+1+girth/2) {
			around(cell)
		}
	} else {
		for _, h := range g.Headings() {
			around(g.Step(target.Cell, h))
		}
	}
	if reach := on.weapon.Reach; reach > 1 {
		p.tryVantage(on, p.Along(target.Cell, min(p.stride(on.weapon), p.Apart(p.Body, on.target)-reach)))
	}
	slices.SortStableFunc(p.stances, func(x, y stance) int { return x.cost - y.cost })
	p.stances = p.stances[:min(len(p.stances), p.breadth().stances)]
	p.tryOverhead(on)
}

// tryOverhead adds the place right over a target who could be driven down through something, or into the ground.
func (p *Picker) tryOverhead(on prospect) {
	target := on.target.Footprint()
	if target.Altitude == 0 || p.level == table.Easy {
		return
	}
	if s, may := p.stanceAt(board.Place{Cell: target.Cell, Altitude: target.Top() + 1}, on.weapon); may {
		p.stances = append(p.stances, s)
	}
}

// findVantages lists places with a view of a target: out of a brawler's reach, nearer, and round about.
func (p *Picker) findVantages(on prospect) {
	const outOfReach, closest = 2, 2
	g, stride, most := p.Board.Grid, p.stride(on.weapon), p.breadth().stances
	if i := slices.IndexFunc(p.Counters, func(c *table.Counter) bool { return p.menaces(c, p.Body.Place()) }); i >= 0 {
		brawler := p.Counters[i]
		if !p.Tactics.Threat(brawler).Flies {
			p.tryVantage(on, board.Place{Cell: p.Body.At, Altitude: brawler.Footprint().Top() + outOfReach})
		}
		p.tryVantage(on, p.Along(brawler.At, -stride))
	}
	keep := closest
	if threat := p.Tactics.Threat(on.target); !threat.Ranged && p.Body.Altitude <= on.target.Altitude+1 {
		keep += threat.Lunge
	}
	if closer := min(stride, g.Distance(p.Body.At, on.target.At)-keep); closer > 0 && len(p.stances) < most {
		p.tryVantage(on, p.Along(on.target.At, closer))
	}
	if p.Board.Storeyed() {
		p.tryOverhead(on)
	}
	if len(p.stances) > 0 && p.level != table.Hard {
		return
	}
	first, _ := g.Toward(p.Body.At, on.target.At)
	for i := 1; i < len(g.Headings()) && len(p.stances) < most; i++ {
		// The headings go to each side in turn.
		h, at := g.Turn(first, (i+1)/2*(1-i%2*2)), p.Body.Place()
		for next := g.Step(at.Cell, h); g.Contains(next) && g.Distance(p.Body.At, next) <= stride && p.Board.Open(at, h); {
			at.Cell, next = next, g.Step(next, h)
		}
		p.tryVantage(on, at)
	}
}

func (p *Picker) tryVantage(on prospect, at board.Place) {
	eye := board.End{Footprint: p.Body.FootprintAt(at), Leans: true}
	if s, may := p.stanceAt(at, on.weapon); may && p.Board.InSight(eye, board.End{Footprint: on.target.Footprint(), Leans: true}, p.Board.Sees) {
		p.stances = append(p.stances, s)
	}
}

// exposure is the share of a strike's worth to give up for a bad place, for one where a blow is
// about to land, or for each brawler who could get to a shooter there.
func (p *Picker) exposure(on prospect, at board.Place) (share float64) {
	if p.Unsafe(at) || p.Doomed(at) {
		return 0.6
	}
	if !on.weapon.Ranged || p.level == table.Easy {
		return 0
	}
	for _, enemy := range p.Counters {
		if p.menaces(enemy, at) {
			share += 0.26
		}
	}
	return min(share, 0.4)
}

// Doomed reports whether a blow that is being wound up will land on a place. An easy bot does not notice.
func (p *Picker) Doomed(at board.Place) bool {
	return p.level != table.Easy && slices.ContainsFunc(p.Counters, func(c *table.Counter) bool {
		return c.Is(table.WindingUp) && p.Tactics.Threat(c).Lands == at
	})
}

// menaces reports whether someone is an enemy who fights only by hand, and could strike a place in their next phase.
func (p *Picker) menaces(enemy *table.Counter, at board.Place) bool {
	if enemy.Is(table.Unconscious|table.Stunned) || !p.Who.Opposes(enemy) {
		return false
	}
	threat := p.Tactics.Threat(enemy)
	return !threat.Ranged && (threat.Flies || at.Altitude <= enemy.Footprint().Top()+1) &&
		p.Board.Apart(enemy.Footprint(), p.Body.FootprintAt(at)) <= threat.Lunge+1
}
