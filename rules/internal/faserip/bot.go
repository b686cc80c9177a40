package faserip

import (
	"math"
	"slices"

	"knockback/rules/command"
	"knockback/rules/internal/board"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/play"
	"knockback/rules/view"
)

// A tactician is what a bot knows of FASERIP.
type tactician struct{ *Fight }

// Tactics advises bots.
func (f *Fight) Tactics() table.Tactics { return tactician{f} }

func (t tactician) Mover(mine func(*table.Counter) bool) *table.Counter {
	for _, c := range t.Present {
		if t.ready(c) && mine(c.Counter) {
			return c.Counter
		}
	}
	return nil
}

func (t tactician) Prepare(counter *table.Counter) (command.Command, bool) {
	c := t.of(counter)
	inTime := t.checkTime(c, "") == nil
	switch {
	case c.Is(table.Grabbed) && inTime:
		return table.Advice(c.Does("escape"), "tries to break the hold"), true
	case c.pinned():
		return table.Advice(c.Does("end"), "is held fast"), true
	}
	return table.Advice(c.Does("stand"), "gets up"), c.Is(table.Prone) && inTime && c.Rides == 0
}

func (t tactician) Gaits(counter *table.Counter, _ bool) (gaits []table.BotGait) {
	c := t.of(counter)
	if t.checkMobile(c) != nil {
		return nil
	}
	wet, aloft := t.Board.Terrain(c.Place())&board.Wet != 0, c.Altitude > 0 && c.Is(table.Flying)
	for _, m := range modes {
		if gait, err := t.gait(c, m); err == nil && gait.Allowed > gait.SoFar.Cost && (!aloft || m.Dives) {
			gaits = append(gaits, table.BotGait{Gait: gait, Keys: table.Keys("by", command.Word(m.Name)), Striking: gait.Half})
		}
	}
	slices.SortStableFunc(gaits, func(a, b table.BotGait) int {
		speed := func(g table.BotGait) int {
			if g.Mode != table.Flight && wet != (g.Mode == table.Swimming) {
				return 0
			}
			return g.Rate
		}
		return speed(b) - speed(a)
	})
	return gaits
}

// natural counts the attacks that everyone has: a punch and a charge.
const natural = 2

// arsenal gives the i-th of a character's own attacks, and after them the natural ones.
func (b *Book) arsenal(c *Character, i int) Attack {
	switch i - len(c.Attacks) {
	case 0:
		return c.punch()
	case 1:
		return b.charge(c)
	}
	return c.Attacks[i]
}

func (t tactician) Weapons(counter *table.Counter) (weapons []table.Weapon) {
	c := t.of(counter)
	for i := range len(c.Attacks) + natural {
		a := t.arsenal(c, i)
		w := table.Weapon{Name: a.Name, Ranged: a.ranged(), Index: i}
		switch {
		case t.checkAttackTime(c, &a) != nil:
			continue
		case a.Kind == charge:
			w.Name, w.Keys, w.RunUp = "a charge", table.Keys("maneuver", command.Word("charge")), max(1, t.Charge.LeastAreas*t.Scene.Area)
		case i < len(c.Attacks):
			w.Keys = table.Keys("with", command.Name(a.Name))
		}
		weapons = append(weapons, w)
	}
	return weapons
}

func (t tactician) blowAt(c *Character, a Attack, target *Character) *blow {
	b := t.newBlow(c, a)
	b.target, b.Aim = target, table.Aim{Target: target.ID, At: target.Place()}
	return b
}

func share(damage int, of *Character) float64 {
	return min(1, float64(damage)/float64(max(1, of.Health)))
}

func (t tactician) Weigh(counter *table.Counter, w *table.Weapon, enemy *table.Counter, rough bool) (float64, string) {
	c, target := t.of(counter), t.of(enemy)
	b := t.blowAt(c, t.arsenal(c, w.Index), target)
	if target.Is(table.Unconscious) || !b.ranged() && !t.within(c.Place(), b) || !rough && t.checkBlow(b) != nil {
		return 0, ""
	}
	ft := t.featOf(b)
	hit := 1 - ft.chance(miss)
	worth := hit * (share(t.wound(b).Total(), target) - 1.1*share(t.recoil(b), c))
	if t.tells(b) && !target.Is(table.Stunned) {
		worth += 0.4*ft.chance(stun) + 0.1*ft.chance(slam)
	}
	if rough {
		return worth, ""
	}
	remark := ""
	if slams := ft.chance(slam); slams > 0 && t.tells(b) {
		if harm := t.wallHarm(t.slamOf(target, oneArea, c, t.slamLine(b))); harm > 0 {
			worth, remark = worth+0.5*slams*harm, "to slam them into a wall"
		}
	}
	if b.Kind == charge {
		worth -= (1 - hit) * t.wallHarm(t.overrunOf(b, 0))
	}
	return worth, remark
}

// wallHarm is the share of a body's Health that the walls in its way would take.
func (t tactician) wallHarm(r rush) (harm float64) {
	for _, impact := range t.trace(r).Impacts {
		if impact.Other == nil {
			harm += share(t.bruise(r.who, r.force(impact.Travelled).Total(), impact.Obstacle.Toughness), r.who)
		}
	}
	return harm
}

func (t tactician) Breach(counter *table.Counter, section int) (keys []command.Key, likely bool) {
	c := t.of(counter)
	most := c.Strength
	for _, a := range c.Attacks {
		if a.Rank > most {
			most, keys = a.Rank, table.Keys("with", command.Name(a.Name))
		}
	}
	return keys, most > t.Board.Toughness(section)
}

func (t tactician) Rest(counter *table.Counter) (command.Command, float64) {
	c := t.of(counter)
	if t.checkTime(c, "") == nil && t.Nearest(counter) != nil {
		return table.Advice(c.Does("dodge"), "has no good attack, and dodges"), 0
	}
	return table.Advice(c.Does("end"), "has nothing more to do"), 0
}

// Guard gives up the action to dodge a shot or a charge that would knock the target out.
func (t tactician) Guard(attack *syntax.Command, counter *table.Counter) (command.Command, bool) {
	target := t.of(counter)
	if t.checkAbort(target) != nil {
		return command.Command{}, false
	}
	b, err := t.declare(t.who(attack), attack)
	grave := err == nil && (b.ranged() || b.Kind == charge) && t.wound(b).Total() >= target.Health
	return table.Advice(target.Does(command.Abort("dodge")), "gives up the action to dodge, as a hit would be the end"), grave
}

func (tactician) Bridge(*table.Counter) ([]command.Key, bool) { return nil, false }

func (t tactician) Lifts(counter, load *table.Counter) bool {
	return play.Allows(t.Table, counter.Does(command.Carry, command.Name(load.Name))) == nil
}

func (t tactician) Unused(counter *table.Counter) []string {
	if t.of(counter).Karma > 0 {
		return []string{"Karma"}
	}
	return nil
}

func (t tactician) Threat(counter *table.Counter) table.Threat {
	c := t.of(counter)
	return table.Threat{
		Ranged: slices.ContainsFunc(c.Attacks, func(a Attack) bool { return a.ranged() }),
		Flies:  c.Flight > 0, Lunge: max(c.Running, c.Flight) * t.Scene.Area,
	}
}

// Duel gives the attack that takes the most Health. A charge has its full run-up.
func (t tactician) Duel(counter, enemy *table.Counter) (best view.Duel) {
	c, target := t.of(counter), t.of(enemy)
	defer func(moved int) { c.Path.Cost = moved }(c.Path.Cost)
	c.Path.Cost = max(c.Running, c.Flight) * t.Scene.Area
	for i := range len(c.Attacks) + natural {
		a := t.arsenal(c, i)
		b := t.blowAt(c, a, target)
		b.At = c.Place()
		o, wound := t.odds(b), float64(t.wound(b).Total())
		if best.Attack != "" && o.Hit*wound <= best.MeanStun || a.Kind == charge && c.Path.Cost == 0 {
			continue
		}
		best = view.Duel{Attack: a.Name, Hit: o.Hit, Stunned: o.Stunned, MeanStun: o.Hit * wound}
		if wound > 0 {
			best.HitsToKnockOut = math.Ceil(float64(target.Health) / wound)
		}
	}
	return best
}
