package tactics

import (
	"knockback/rules/command"
	"knockback/rules/internal/faserip/attack"
	"knockback/rules/internal/faserip/blow"
	"knockback/rules/internal/faserip/book"
	"knockback/rules/internal/faserip/feat"
	"knockback/rules/internal/faserip/fight"
	"knockback/rules/internal/faserip/harm"
	"knockback/rules/internal/faserip/sheet"
	"knockback/rules/internal/faserip/slam"
	"knockback/rules/internal/faserip/turn"
	"knockback/rules/internal/faserip/universal"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/sight"
)

// natural counts the attacks that everyone has: a punch and a charge.
const natural = 2

// arsenal gives the i-th of a character's own attacks, and after them the natural ones.
func arsenal(b *book.Book, c *fight.Character, i int) sheet.Attack {
	switch i - len(c.Attacks) {
	case 0:
		return c.Punch()
	case 1:
		return fight.Charge(b, c)
	}
	return c.Attacks[i]
}

func (t tactician) blowAt(c *fight.Character, a sheet.Attack, target *fight.Character) *blow.Blow {
	b := blow.New(t.Fight, c, a)
	b.Foe, b.Aim = target, table.AimOn(target.Counter)
	return b
}

func share(damage int, of *fight.Character) float64 {
	return min(1, float64(damage)/float64(max(1, of.Health)))
}

// wallHarm is the share of a body's Health that the walls in its way would take.
func (t tactician) wallHarm(r slam.Rush) (taken float64) {
	for _, knock := range r.Knocks(t.Fight, slam.Trace(t.Fight, r)) {
		taken += share(knock.Bruise(t.Book, r.Who), r.Who)
	}
	return taken
}

var byCharge = table.Keys("maneuver", command.Word(string(sheet.Charge)))

func (t tactician) Weapons(weapons []table.Weapon, counter *table.Counter) []table.Weapon {
	c := t.Of(counter)
	hurried := t.hurried(c)
	for i := range len(c.Attacks) + natural {
		a := arsenal(t.Book, c, i)
		w := table.Weapon{Name: a.Name, Ranged: a.Ranged(), Index: i}
		if !w.Ranged && len(c.MissedBy) == 0 {
			w.Reach = 1
		}
		switch {
		case c.Escaped == universal.Yellow, hurried && a.Kind != sheet.Charge:
			continue
		case a.Kind == sheet.Charge:
			w.Name, w.Keys, w.RunUp = "a charge", byCharge, max(1, t.LeastRunUp())
		case i < len(c.Attacks):
			w.Own = true
		}
		weapons = append(weapons, w)
	}
	return weapons
}

// hurried reports whether someone has gone too far for anything but a charge.
func (t tactician) hurried(c *fight.Character) bool {
	return c.Path.Cost > 0 && c.Path.Cost > turn.HalfSpeed(t.Fight, c, t.ModeOf(c))
}

// menace is how much someone matters, around 1: those who hit hardest matter most.
func menace(c *fight.Character) float64 {
	rank := c.Strength
	for i := range c.Attacks {
		rank = max(rank, c.Attacks[i].Rank)
	}
	return min(1.5, 0.5+float64(rank)/80)
}

// stakes are what a blow's results are worth.
type stakes struct{ hit, stun, slam, miss float64 }

func (t tactician) stakesOf(b *blow.Blow) stakes {
	wound := blow.Wound(t.Fight, b).Total()
	s := stakes{hit: share(wound, b.Foe)}
	if harm.Fells(b.Foe, wound) {
		s.hit += 0.3
	} else if blow.Tells(t.Fight, b) && !b.Foe.Is(table.Stunned) {
		s.stun, s.slam = 0.4, 0.1
	}
	s.hit *= menace(b.Foe)
	if b.Foe.Is(table.Stunned) {
		s.hit *= 0.8
	}
	if b.Kind == sheet.Charge {
		s.hit -= 1.1 * share(blow.Recoil(t.Fight, b), b.By)
	}
	return s
}

func (s *stakes) worth(ft *feat.Feat) (worth float64) {
	for color, odds := range ft.Column.Chances(ft.Karma) {
		switch ft.Results[color] {
		case universal.Miss:
			worth += odds * s.miss
		case universal.Stun, universal.Kill:
			worth += odds * (s.hit + s.stun)
		case universal.Slam:
			worth += odds * (s.hit + s.slam)
		default:
			worth += odds * s.hit
		}
	}
	return worth - karmaPrice*float64(ft.Karma)
}

func (t tactician) Prospect(counter *table.Counter, w *table.Weapon, enemy *table.Counter, closer int) float64 {
	c, target := t.Of(counter), t.Of(enemy)
	if target.Is(table.Unconscious) || w.RunUp > c.Path.Cost+closer+1 {
		return 0
	}
	b, moved := t.blowAt(c, arsenal(t.Book, c, w.Index), target), c.Path.Cost
	if b.Ranged() && !b.Beam() {
		b.Modifier = t.Areas(closer)
	}
	c.Path.Cost = max(moved+closer, w.RunUp)
	ft, s := blow.ToHit(t.Fight, b), t.stakesOf(b)
	c.Path.Cost = moved
	if w.Index == len(c.Attacks) {
		// Bare hands may hold someone whom they cannot hurt.
		return max(s.worth(&ft), 0.3*t.holdWorth(c, target))
	}
	return s.worth(&ft)
}

func (t tactician) Weigh(bids []table.Bid, counter *table.Counter, w *table.Weapon, enemy *table.Counter) []table.Bid {
	c, target := t.Of(counter), t.Of(enemy)
	b := t.blowAt(c, arsenal(t.Book, c, w.Index), target)
	// A refusal is slow to word, so the usual reasons are looked at first.
	if b.Ranged() && !sight.Sees(t.Table, counter, b.Aim) || !b.Ranged() && !blow.Within(t.Fight, c.Place(), b) || attack.Check(t.Fight, b) != nil {
		return bids
	}
	ft, s, purpose := blow.ToHit(t.Fight, b), t.stakesOf(b), ""
	if s.slam > 0 && ft.Chance(universal.Slam) > 0 {
		if taken := t.wallHarm(slam.Of(t.Fight, target, universal.OneArea, c, blow.SlamLine(t.Fight, b))); taken > 0 {
			s.slam, purpose = s.slam+0.5*taken, "to slam them into a wall"
		}
	}
	if b.Kind == sheet.Charge {
		s.miss = -t.wallHarm(blow.Overrun(t.Fight, b, 0))
	}
	bids = append(bids, table.Bid{Worth: s.worth(&ft), Purpose: purpose})
	if c.Ordered().Level == table.Easy {
		return bids
	}
	for _, karma := range t.karmaChoices(c) {
		ft.Karma = karma
		bids = append(bids, table.Bid{Worth: s.worth(&ft), Keys: karmaKey(karma), Manner: "spending Karma", Purpose: purpose})
	}
	if b.Kind != sheet.Charge && !b.Certain() {
		bids = t.twice(bids, b, &s)
	}
	if w.Index == len(c.Attacks) {
		bids = t.grapple(bids, c, target)
	}
	return bids
}

// twice bids for two attacks on the one target, if the Fighting FEAT is likely.
func (t tactician) twice(bids []table.Bid, b *blow.Blow, s *stakes) []table.Bid {
	attempt := blow.TwiceFeat(t.Fight, b.By)
	made := attempt.Chance(universal.Success)
	if made < 0.3 {
		return bids
	}
	hasty := func(shift int) float64 {
		b.Haste = shift
		ft := blow.ToHit(t.Fight, b)
		b.Haste = 0
		return s.worth(&ft)
	}
	// The first blow may fell the target, or slam them out of reach.
	worth := made*hasty(t.TwoAttacks.Success)*(1+0.8*max(0, 1-s.hit)) + (1-made)*hasty(t.TwoAttacks.Failure)
	return append(bids, table.Bid{Worth: worth, Keys: table.Keys("also", command.Name(b.Foe.Name)), Manner: "twice"})
}

// holdWorth is that of a full hold on someone, which takes their actions until they escape.
func (t tactician) holdWorth(c, target *fight.Character) float64 {
	if c.Is(table.Grabbing) || target.Is(table.Grabbed|table.Stunned) || t.Burden(c) != "" {
		return 0
	}
	chances := t.RankOf(target.Strength).Chances(0)
	return 0.1 * menace(target) / max(0.2, chances[universal.Yellow]+chances[universal.Red])
}

func (t tactician) grapple(bids []table.Bid, c, target *fight.Character) []table.Bid {
	held := t.holdWorth(c, target)
	if held == 0 || !t.Touching(c.Counter, target.Counter) {
		return bids
	}
	ft := blow.ToHit(t.Fight, t.blowAt(c, sheet.Grappling, target))
	return append(bids, table.Bid{
		Worth: held * (ft.Chance(universal.FullHold) + 0.5*ft.Chance(universal.PartialHold)),
		Keys:  byGrapple, Manner: "to get a hold", Unusual: true,
	})
}

var byGrapple = table.Keys("maneuver", command.Word(string(sheet.Grapple)))
