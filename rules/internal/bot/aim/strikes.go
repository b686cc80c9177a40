package aim

import (
	"cmp"
	"slices"

	"knockback/rules/command"
	"knockback/rules/internal/board"
	"knockback/rules/internal/table"
)

// A Strike is an attack from a stance.
type Strike struct {
	prospect
	stance
	table.Bid
	// move gets to the stance, once that has been found legal.
	move command.Command
}

// best weighs the most hopeful prospects in full.
func (p *Picker) best() (best Strike) {
	// A prospect that turns out to be out of sight or reach costs little, and does not count.
	const mostTries = 8
	p.findProspects()
	limits, found := p.breadth(), 0
	for _, on := range p.prospects[:min(len(p.prospects), mostTries)] {
		if found == limits.prospects || on.hope*limits.slack < best.Worth {
			break
		}
		if s := p.bestFor(on, best.Worth); s.Worth > 0 {
			found++
			if s.Worth > best.Worth {
				best = s
			}
		}
	}
	return best
}

// bestFor gives the best legal strike of a prospect. One that cannot beat a rival's worth is not checked.
func (p *Picker) bestFor(on prospect, rival float64) Strike {
	// content is the share of its hope at which an attack from here is not worth looking beyond.
	const content, mostRefusals = 0.62, 3
	from := len(p.strikes)
	here := p.weigh(on, stance{at: p.Body.Place(), cost: p.Who.Path.Cost})
	settled := here > 0 && p.level == table.Easy || here >= content*on.hope && p.level != table.Hard && p.exposure(on, p.Body.Place()) == 0
	if !settled && p.stride(on.weapon) > 0 && restless*on.hope*p.breadth().slack >= rival {
		for _, s := range p.findStances(on) {
			if p.weigh(on, s) >= restless*on.hope && on.weapon.Ranged && p.level != table.Hard {
				break
			}
		}
	}
	found := p.strikes[from:]
	slices.SortStableFunc(found, func(x, y Strike) int { return cmp.Compare(y.Worth, x.Worth) })
	var refused []board.Place
	for i := range found {
		switch s := &found[i]; {
		case s.Worth <= rival:
			return *s
		case slices.Contains(refused, s.at), s.gait != nil && len(refused) == mostRefusals:
		case p.Confirm(s):
			return *s
		case s.gait != nil:
			refused = append(refused, s.at)
		}
	}
	return Strike{}
}

// restless is the share of its worth that an attack keeps if a move must come first, so that nobody fidgets for a trifle.
const restless = 0.9

// weigh adds the strikes from a stance, and gives the best worth among them.
func (p *Picker) weigh(on prospect, from stance) (best float64) {
	if !p.inReach(on, from) {
		return 0
	}
	c, body := p.Who, p.Body
	at, mode, cost := body.Place(), c.Mode, c.Path.Cost
	share := p.weightOf(on.target) * (1 - p.exposure(on, from.at))
	if from.gait != nil {
		body.MoveTo(from.at)
		c.MoveTo(from.at)
		c.Mode, c.Path.Cost, share = from.gait.Name, from.cost, restless*share
	}
	p.bids = p.Tactics.Weigh(p.bids[:0], c, on.weapon, on.target)
	body.MoveTo(at)
	c.MoveTo(at)
	c.Mode, c.Path.Cost = mode, cost
	for i, bid := range p.bids {
		bid.Worth *= share
		if bid.Worth > 0 && (i == 0 || p.level != table.Easy) {
			p.strikes, best = append(p.strikes, Strike{prospect: on, stance: from, Bid: bid}), max(best, bid.Worth)
		}
	}
	return best
}

// inReach is a quick test that spares weighing what could not be struck.
func (p *Picker) inReach(on prospect, from stance) bool {
	w := on.weapon
	return from.cost >= w.RunUp &&
		(w.Reach == 0 || p.Board.Apart(p.Body.FootprintAt(from.at), on.target.Footprint()) <= w.Reach)
}

// Confirm reports whether a strike's first command is legal, and finds the way to its stance.
func (p *Picker) Confirm(s *Strike) bool {
	if s.gait == nil {
		return !s.Unusual || p.Legal(p.attackOf(s))
	}
	for i := range p.Gaits() {
		gait := &p.Gaits()[i]
		limit := limitOf(gait, s.weapon)
		if limit < s.cost || !p.Suits(gait, s.at) {
			continue
		}
		if move, cost := p.MoveTo(gait, s.at); cost >= max(1, s.weapon.RunUp) && cost <= limit {
			s.move = move
			return true
		}
	}
	return false
}
