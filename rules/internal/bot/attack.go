package bot

import (
	"cmp"
	"iter"
	"slices"
	"sync"

	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/path"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/move"
)

// A stance is somewhere to attack from, and the way there. Without a gait it is where the counter stands.
type stance struct {
	at   board.Place
	cost int
	gait *table.BotGait
}

// A strike is an attack from a stance.
type strike struct {
	stance
	weapon *table.Weapon
	target *table.Counter
	worth  float64
	remark string
	advice command.Command
}

// A room is memory to think in, which is handed on from turn to turn.
type room struct {
	stances []stance
	strikes []strike
}

var rooms = sync.Pool{New: func() any { return new(room) }}

const (
	// shortlist is how many of the roughly best strikes are weighed in full.
	shortlist = 6
	// vantages is how many cells are tried for a shot at each target.
	vantages = 5
	// nearestTargets bounds the work in a crowded battle.
	nearestTargets = 6
)

// bestAttack weighs strikes roughly, then the best few in full, and gives the first command of the best that is legal.
func (b *turn) bestAttack() strike {
	weapons := b.tactics.Weapons(b.c)
	if len(weapons) == 0 {
		return strike{}
	}
	b.room, _ = rooms.Get().(*room)
	defer rooms.Put(b.room)
	stances := b.stances(weapons)
	strikes := b.room.strikes[:0]
	for _, target := range b.targets() {
		strikes = b.roughStrikes(strikes, weapons, stances, target)
	}
	b.room.stances, b.room.strikes = stances, strikes
	byWorth := func(x, y strike) int { return cmp.Compare(y.worth, x.worth) }
	slices.SortStableFunc(strikes, byWorth)
	strikes = strikes[:min(len(strikes), shortlist)]
	for i := range strikes {
		s := &strikes[i]
		b.weigh(s, false)
		s.worth *= 1 - b.exposure(s)
	}
	slices.SortStableFunc(strikes, byWorth)
	for _, s := range strikes {
		if s.worth > 0 && b.advise(&s) {
			return s
		}
	}
	return strike{}
}

func (b *turn) targets() []*table.Counter {
	targets := slices.DeleteFunc(slices.Clone(b.Counters), func(c *table.Counter) bool {
		return !b.c.Opposes(c) || c.Is(table.Dead)
	})
	if len(targets) > nearestTargets {
		far := func(c *table.Counter) int {
			if c.Is(table.Unconscious) {
				return 1000
			}
			return b.Apart(b.c, c)
		}
		slices.SortStableFunc(targets, func(x, y *table.Counter) int { return far(x) - far(y) })
	}
	return targets[:min(len(targets), nearestTargets)]
}

// stances lists the places within a move. For speed it lets flyers turn freely; advise checks the one that is chosen.
func (b *turn) stances(weapons []table.Weapon) []stance {
	stances := b.room.stances[:0]
	stances = append(stances, stance{at: b.c.Place(), cost: b.c.Path.Cost})
	nearest := b.Nearest(b.c)
	if b.c.Path.Cost > 0 || nearest == nil {
		return stances
	}
	charges := slices.ContainsFunc(weapons, func(w table.Weapon) bool { return w.RunUp > 0 })
	gaits := b.tactics.Gaits(b.c, false)
	for i := range gaits[:min(len(gaits), 1)] {
		gait := &gaits[i]
		limit := gait.Striking
		if charges && b.Apart(b.c, nearest) <= gait.Allowed+1 {
			limit = gait.Allowed
		}
		for _, altitude := range b.altitudes(gait, nearest) {
			for cell, cost := range b.within(gait, altitude, limit) {
				if at := (board.Place{Cell: cell, Altitude: altitude}); cost > 0 {
					stances = append(stances, stance{at, cost, gait})
				}
			}
		}
	}
	return stances
}

// altitudes lists those worth being at: the present one, the enemy's, and one out of a brawler's reach.
func (b *turn) altitudes(gait *table.BotGait, enemy *table.Counter) []int {
	const outOfReach = 2
	here, theirs := b.c.Altitude, b.tactics.Threat(enemy)
	switch {
	case !gait.Climbs || gait.Jump != table.NoJump:
	case !b.tactics.Threat(b.c).Ranged:
		if max(here-enemy.Altitude, enemy.Altitude-here) > 1 {
			return []int{enemy.Altitude}
		}
	case here < outOfReach && b.Scene.Ceiling >= outOfReach &&
		!theirs.Ranged && !theirs.Flies && !b.Aloft(enemy):
		return []int{here, outOfReach}
	}
	return []int{here}
}

// within yields the cells that a gait gets to for no more than limit, whoever is in them.
func (b *turn) within(gait *table.BotGait, altitude, limit int) iter.Seq2[grid.Cell, int] {
	if gait.Jump != table.NoJump {
		short := gait.Gait
		short.Allowed = min(limit, longestJump)
		reach, _ := move.Reach(b.Table, b.c, short, move.Order{Altitude: altitude})
		return func(yield func(grid.Cell, int) bool) {
			for _, cell := range b.Board.Grid.Within(b.c.At, short.Allowed) {
				if cost, reached := reach.Cells[cell]; reached && !yield(cell, cost) {
					return
				}
			}
		}
	}
	mover := move.Mover(b.Table, b.c, gait.Gait, altitude)
	mover.Steering = path.Steering{}
	return func(yield func(grid.Cell, int) bool) {
		field := mover.Search(nil, limit)
		defer field.Release()
		field.All()(yield)
	}
}

// longestJump bounds the cells that are tried for a leap or a teleport.
const longestJump = 20

// roughStrikes appends the best rough strike at a target from each stance worth trying.
func (b *turn) roughStrikes(
	strikes []strike, weapons []table.Weapon, stances []stance, target *table.Counter,
) []strike {
	shoots := slices.ContainsFunc(weapons, func(w table.Weapon) bool { return w.Ranged })
	// Vantages are spread over the stances, which come nearest first, and fall on different ones for each target.
	turn, segment := b.System.Now()
	stride, offset := len(stances)/vantages+1, turn+segment+b.Board.Grid.Distance(b.c.At, target.At)
	for i, from := range stances {
		beside := false
		if uint(from.at.Cell.Column-target.At.Column+1) < 3 && uint(from.at.Cell.Row-target.At.Row+1) < 3 {
			beside = b.Board.Touching(b.c.FootprintAt(from.at), target.Footprint())
		}
		inTime := from.gait == nil || from.cost <= from.gait.Striking
		vantage := shoots && inTime && (i == 0 || (i+offset)%stride == 0 || len(strikes) == 0)
		if i > 0 && (!beside && !vantage || !b.Free(from.at, b.c)) {
			continue
		}
		// A step to beside the target is for a blow, not a shot.
		seen := shoots && (i == 0 || vantage) && (beside || b.Board.Sees(from.at, target.Place()))
		best := strike{}
		for w := range weapons {
			weapon := &weapons[w]
			untimely := weapon.RunUp > from.cost || weapon.RunUp == 0 && !inTime
			outOfReach := weapon.Ranged && !seen || !weapon.Ranged && !beside && i > 0
			if untimely || outOfReach {
				continue
			}
			s := strike{stance: from, weapon: weapon, target: target}
			b.weigh(&s, true)
			if s.worth > best.worth {
				best = s
			}
		}
		if best.worth > 0 {
			strikes = append(strikes, best)
		}
	}
	return strikes
}

// weigh stands the counter at a strike's stance for a moment.
func (b *turn) weigh(s *strike, rough bool) {
	c, was := b.c, *b.c
	if s.gait != nil {
		c.At, c.Altitude, c.Mode, c.Path.Cost = s.at.Cell, s.at.Altitude, s.gait.Name, s.cost
	}
	s.worth, s.remark = b.tactics.Weigh(c, s.weapon, s.target, rough)
	*c = was
	if b.wanted(s.target) {
		s.worth *= 1.5
	}
	if s.gait != nil {
		s.worth *= 0.97
	}
	if b.unsafe(s.at) {
		s.worth *= 0.4
	}
}

func (b *turn) unsafe(p board.Place) bool {
	const airless = board.Smoke | board.Vacuum | board.Pit
	return b.Board.TerrainOf(b.c.FootprintAt(p))&(airless|board.Harmful) != 0
}

// exposure is the share of a strike's worth to give up for being open to enemies there:
// a little for each gun that sees the place, and more for each brawler who could get to a shooter.
func (b *turn) exposure(s *strike) (share float64) {
	for _, enemy := range b.Counters {
		if !b.c.Opposes(enemy) || enemy.Is(table.Unconscious) {
			continue
		}
		switch threat := b.tactics.Threat(enemy); {
		case threat.Ranged:
			if enemy != s.target && !b.Board.Walled(enemy.Place(), s.at) {
				share += 0.03
			}
		case s.weapon.Ranged && (threat.Flies || s.at.Altitude <= enemy.Altitude+1) &&
			b.Board.Apart(enemy.Footprint(), b.c.FootprintAt(s.at)) <= threat.Lunge+1:
			share += 0.12
		}
	}
	return min(share, 0.4)
}

// advise writes a strike's first command, and reports whether it is legal.
func (b *turn) advise(s *strike) bool {
	remark := ""
	if s.remark != "" {
		remark = ", " + s.remark
	}
	if s.gait == nil {
		attack := b.c.Does(command.Attack, command.Name(s.target.Name)).WithKeys(s.weapon.Keys...)
		s.advice = table.Advice(attack, "attacks "+s.target.Name+" with "+s.weapon.Name+remark)
		return true
	}
	limit, purpose := s.gait.Striking, "moves in to hit "
	switch {
	case s.weapon.RunUp > 0:
		limit, purpose = s.gait.Allowed, "takes a run at "
	case s.weapon.Ranged:
		purpose = "finds a better shot at "
	}
	move, cost := b.moveTo(s.gait, s.at)
	s.advice = table.Advice(move, purpose+s.target.Name+remark)
	return cost > 0 && cost <= limit
}

// moveTo writes a legal move to a place and gives its cost, which is 0 if there is none.
func (b *turn) moveTo(gait *table.BotGait, to board.Place) (cmd command.Command, cost int) {
	leg, err := move.Plan(b.Table, b.c, gait.Gait, move.To(to))
	if err != nil {
		return cmd, 0
	}
	if len(leg.Steps) > 0 {
		cmd = b.c.Does(command.Move).With("path", command.Steps(leg.Steps))
	} else {
		cmd = b.c.Does(command.Move, command.Cells(to.Cell))
	}
	if to.Altitude != b.c.Altitude {
		cmd = cmd.With("altitude", command.Number(to.Altitude))
	}
	return cmd.WithKeys(gait.Keys...), leg.Path.Cost
}
