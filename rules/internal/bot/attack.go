package bot

import (
	"cmp"
	"slices"

	"knockback/rules/command"
	"knockback/rules/internal/board"
	"knockback/rules/internal/table"
)

// A prospect is a weapon and a target, with a rough idea of their worth.
type prospect struct {
	weapon *table.Weapon
	target *table.Counter
	hope   float64
}

// A strike is an attack from a stance.
type strike struct {
	prospect
	stance
	table.Bid
	// move gets to the stance, once that has been found legal.
	move command.Command
}

// A breadth is how much a level of bot considers.
type breadth struct {
	// targets are the nearest that are thought of, prospects those weighed in full, and stances the places tried for each.
	targets, prospects, stances int
	// slack is by how much weighing in full may yet raise a prospect's hope.
	slack float64
}

func (b *turn) breadth() breadth {
	switch b.level {
	case table.Easy:
		return breadth{targets: 1, prospects: 1, stances: 1, slack: 1}
	case table.Hard:
		return breadth{targets: 6, prospects: 6, stances: 5, slack: 3}
	}
	if b.c.Path.Cost > 0 {
		// The move was made with an attack in mind.
		return breadth{targets: 6, prospects: 2, slack: 0.8}
	}
	return breadth{targets: 6, prospects: 2, stances: 2, slack: 0.9}
}

// bestStrike weighs the most hopeful prospects in full, and gives the best strike that is legal.
// It leaves those that it has found in strikes.
func (b *turn) bestStrike() (best strike) {
	b.strikes = b.strikes[:0]
	weapons := b.tactics.Weapons(b.weapons[:0], b.c)
	b.weapons = weapons
	if len(weapons) == 0 {
		return best
	}
	if quarry := b.quarry(); quarry != nil {
		b.targets = append(b.targets[:0], quarry)
		if best = b.bestAt(weapons); best.Worth > slight || b.c.Path.Cost == 0 && b.canClose() {
			return best
		}
	}
	b.findTargets(weapons)
	return b.bestAt(weapons)
}

func (b *turn) bestAt(weapons []table.Weapon) (best strike) {
	// A prospect that turns out to be out of sight or reach costs little, and does not count.
	const mostTries = 8
	b.findProspects(weapons)
	limits, found := b.breadth(), 0
	for _, p := range b.prospects[:min(len(b.prospects), mostTries)] {
		if found == limits.prospects || p.hope*limits.slack < best.Worth {
			break
		}
		if s := b.bestFor(p, best.Worth); s.Worth > 0 {
			if found++; s.Worth > best.Worth {
				best = s
			}
		}
	}
	return best
}

// findTargets lists the nearest enemies, the vehicles that they are in, and friends if there is a way to help them.
func (b *turn) findTargets(weapons []table.Weapon) {
	b.targets = b.targets[:0]
	helps := slices.ContainsFunc(weapons, func(w table.Weapon) bool { return w.Friendly })
	for _, other := range b.Counters {
		if b.hostile(other) && !other.Is(table.Dead|table.Wrecked) || helps && other.Side == b.c.Side && !other.Vehicle {
			b.targets = append(b.targets, other)
		}
	}
	if most := b.breadth().targets; len(b.targets) > most {
		far := func(c *table.Counter) int {
			if c.Is(table.Unconscious) || c == b.c {
				return board.Unlimited / 2
			}
			return b.Apart(b.c, c)
		}
		slices.SortStableFunc(b.targets, func(x, y *table.Counter) int { return far(x) - far(y) })
		b.targets = b.targets[:most]
	}
}

// hostile reports whether a counter is an enemy, or a vehicle that one is driving.
func (b *turn) hostile(other *table.Counter) bool {
	if other.Vehicle {
		other = b.Driver(other)
	}
	return other != nil && b.c.Opposes(other)
}

// findProspects lists each weapon with each target that it might reach in this phase, the most hopeful first.
func (b *turn) findProspects(weapons []table.Weapon) {
	b.prospects = b.prospects[:0]
	for _, target := range b.targets {
		apart, weight := b.Apart(b.body, target), b.weightOf(target)
		for i := range weapons {
			w := &weapons[i]
			closer := min(b.stride(w), max(0, apart-1))
			if w.Friendly == b.hostile(target) || w.Reach > 0 && apart-closer > w.Reach {
				continue
			}
			if hope := weight * b.tactics.Prospect(b.c, w, target, closer); hope > 0 {
				b.prospects = append(b.prospects, prospect{w, target, hope})
			}
		}
	}
	slices.SortStableFunc(b.prospects, func(x, y prospect) int { return cmp.Compare(y.hope, x.hope) })
}

// weightOf is how much more than usual it matters to deal with someone.
func (b *turn) weightOf(target *table.Counter) float64 {
	const menacing = 6
	weight := 1.0
	if b.wanted(target) {
		weight *= 1.5
	}
	if ward := b.ward(); ward != nil && b.Apart(ward, target) <= menacing {
		weight *= 2
	}
	return weight
}

// bestFor gives the best legal strike of a prospect. One that cannot beat a rival's worth is not checked.
func (b *turn) bestFor(p prospect, rival float64) strike {
	// content is the share of its hope at which an attack from here is not worth looking beyond.
	const content, mostRefusals = 0.62, 3
	from := len(b.strikes)
	here := b.weigh(p, stance{at: b.body.Place(), cost: b.c.Path.Cost})
	settled := here > 0 && b.level == table.Easy || here >= content*p.hope && b.level != table.Hard && b.exposure(p, b.body.Place()) == 0
	if !settled && b.stride(p.weapon) > 0 && restless*p.hope*b.breadth().slack >= rival {
		for _, s := range b.findStances(p) {
			if b.weigh(p, s) >= restless*p.hope && p.weapon.Ranged && b.level != table.Hard {
				break
			}
		}
	}
	found := b.strikes[from:]
	slices.SortStableFunc(found, func(x, y strike) int { return cmp.Compare(y.Worth, x.Worth) })
	var refused []board.Place
	for i := range found {
		switch s := &found[i]; {
		case s.Worth <= rival:
			return *s
		case slices.Contains(refused, s.at), s.gait != nil && len(refused) == mostRefusals:
		case b.confirm(s):
			return *s
		case s.gait != nil:
			refused = append(refused, s.at)
		}
	}
	return strike{}
}

// restless is the share of its worth that an attack keeps if a move must come first, so that nobody fidgets for a trifle.
const restless = 0.9

// weigh adds the strikes from a stance, and gives the best worth among them.
func (b *turn) weigh(p prospect, from stance) (best float64) {
	if !b.inReach(p, from) {
		return 0
	}
	c, body := b.c, b.body
	at, mode, cost := body.Place(), c.Mode, c.Path.Cost
	share := b.weightOf(p.target) * (1 - b.exposure(p, from.at))
	if from.gait != nil {
		body.MoveTo(from.at)
		c.MoveTo(from.at)
		c.Mode, c.Path.Cost, share = from.gait.Name, from.cost, restless*share
	}
	b.bids = b.tactics.Weigh(b.bids[:0], c, p.weapon, p.target)
	body.MoveTo(at)
	c.MoveTo(at)
	c.Mode, c.Path.Cost = mode, cost
	for i, bid := range b.bids {
		if bid.Worth *= share; bid.Worth > 0 && (i == 0 || b.level != table.Easy) {
			b.strikes, best = append(b.strikes, strike{prospect: p, stance: from, Bid: bid}), max(best, bid.Worth)
		}
	}
	return best
}

// inReach is a quick test that spares weighing what could not be struck.
func (b *turn) inReach(p prospect, from stance) bool {
	w := p.weapon
	return from.cost >= w.RunUp &&
		(w.Reach == 0 || b.Board.Apart(b.body.FootprintAt(from.at), p.target.Footprint()) <= w.Reach)
}

func (b *turn) unsafe(p board.Place) bool {
	const airless = board.Smoke | board.Vacuum | board.Pit
	return b.Board.Has(airless|board.Harmful) && b.Board.TerrainOf(b.body.FootprintAt(p))&(airless|board.Harmful) != 0
}

// exposure is the share of a strike's worth to give up for a bad place, or for each brawler who could get to a shooter there.
func (b *turn) exposure(p prospect, at board.Place) (share float64) {
	if b.unsafe(at) {
		return 0.6
	}
	if !p.weapon.Ranged || b.level == table.Easy {
		return 0
	}
	for _, enemy := range b.Counters {
		if b.menaces(enemy, at) {
			share += 0.26
		}
	}
	return min(share, 0.4)
}

// menaces reports whether someone is an enemy who fights only by hand, and could strike a place in their next phase.
func (b *turn) menaces(enemy *table.Counter, at board.Place) bool {
	if enemy.Is(table.Unconscious|table.Stunned) || !b.c.Opposes(enemy) {
		return false
	}
	threat := b.tactics.Threat(enemy)
	return !threat.Ranged && (threat.Flies || at.Altitude <= enemy.Footprint().Top()+1) &&
		b.Board.Apart(enemy.Footprint(), b.body.FootprintAt(at)) <= threat.Lunge+1
}

// confirm reports whether a strike's first command is legal, and finds the way to its stance.
func (b *turn) confirm(s *strike) bool {
	if s.gait == nil {
		return !s.Unusual || b.legal(b.attackOf(s))
	}
	for i := range b.gaits {
		gait := &b.gaits[i]
		limit := limitOf(gait, s.weapon)
		if limit < s.cost || !b.suits(gait, s.at) {
			continue
		}
		if move, cost := b.moveTo(gait, s.at); cost >= max(1, s.weapon.RunUp) && cost <= limit {
			s.move = move
			return true
		}
	}
	return false
}

func (b *turn) attackOf(s *strike) command.Command {
	attack := b.c.Does(command.Attack, command.Name(s.target.Name))
	attack.Keys = slices.Concat(s.weapon.Keys, s.Keys)
	return attack
}

// planOf words a strike that has been confirmed.
func (b *turn) planOf(s *strike) plan {
	clause := func(words string) string {
		if words == "" {
			return ""
		}
		return ", " + words
	}
	verb, approach := "attacks ", "moves in to hit "
	switch w := s.weapon; {
	case w.Friendly:
		verb, approach = "helps ", "moves to help "
	case w.RunUp > 0:
		approach = "takes a run at "
	case w.Ranged:
		approach = "finds a better shot at "
	}
	if s.gait == nil {
		reason := verb + s.target.Name + " with " + s.weapon.Name + clause(s.Manner) + clause(s.Purpose)
		return plan{first: table.Advice(b.attackOf(s), reason)}
	}
	p := plan{first: table.Advice(s.move, approach+s.target.Name+clause(s.Purpose))}
	if b.level == table.Hard {
		p.then = b.attackOf(s)
	}
	return p
}
