// Package tactics is what a bot knows of FASERIP.
package tactics

import (
	"math"
	"slices"

	"knockback/rules/command"
	"knockback/rules/internal/board"
	"knockback/rules/internal/faserip/attack"
	"knockback/rules/internal/faserip/blow"
	"knockback/rules/internal/faserip/book"
	"knockback/rules/internal/faserip/defence"
	"knockback/rules/internal/faserip/fight"
	"knockback/rules/internal/faserip/harm"
	"knockback/rules/internal/faserip/movement"
	"knockback/rules/internal/faserip/sheet"
	"knockback/rules/internal/faserip/slam"
	"knockback/rules/internal/faserip/turn"
	"knockback/rules/internal/faserip/universal"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/play"
	"knockback/rules/view"
)

// A tactician is what a bot knows of FASERIP.
type tactician struct{ *fight.Fight }

func (t tactician) Mover(mine func(*table.Counter) bool) *table.Counter {
	for _, c := range t.Present {
		if t.Ready(c) && mine(c.Counter) {
			return c.Counter
		}
	}
	return nil
}

func (t tactician) Prepare(counter *table.Counter) (command.Command, bool) {
	c := t.Of(counter)
	inTime := turn.CheckTime(t.Fight, c, "") == nil
	switch {
	case c.Is(table.Grabbed) && inTime:
		return table.Advice(c.Does("escape"), "tries to break the hold"), true
	case c.Pinned():
		return table.Advice(c.Does("end"), "is held fast"), true
	}
	return table.Advice(c.Does("stand"), "gets up"), c.Is(table.Prone) && inTime && c.Rides == 0
}

func (t tactician) Gaits(counter *table.Counter, _ bool) (gaits []table.BotGait) {
	c := t.Of(counter)
	if movement.CheckMobile(t.Fight, c) != nil {
		return nil
	}
	wet, aloft := t.Board.Terrain(c.Place())&board.Wet != 0, t.Aloft(counter) && c.Is(table.Flying)
	for _, m := range sheet.Modes {
		gait, err := movement.Gait(t.Fight, c, m)
		if err == nil && gait.Allowed > gait.SoFar.Cost && (!aloft || m.Dives) {
			by := table.Keys("by", command.Word(m.Name))
			gaits = append(gaits, table.BotGait{Gait: gait, Keys: by, Striking: gait.Half})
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
func arsenal(b *book.Book, c *fight.Character, i int) sheet.Attack {
	switch i - len(c.Attacks) {
	case 0:
		return c.Punch()
	case 1:
		return fight.Charge(b, c)
	}
	return c.Attacks[i]
}

func (t tactician) Weapons(counter *table.Counter) (weapons []table.Weapon) {
	c := t.Of(counter)
	for i := range len(c.Attacks) + natural {
		a := arsenal(t.Book, c, i)
		w := table.Weapon{Name: a.Name, Ranged: a.Ranged(), Index: i}
		switch {
		case turn.CheckAttackTime(t.Fight, c, &a) != nil:
			continue
		case a.Kind == sheet.Charge:
			w.Name, w.Keys = "a charge", table.Keys("maneuver", command.Word(string(sheet.Charge)))
			w.RunUp = max(1, t.LeastRunUp())
		case i < len(c.Attacks):
			w.Keys = table.Keys("with", command.Name(a.Name))
		}
		weapons = append(weapons, w)
	}
	return weapons
}

func (t tactician) blowAt(c *fight.Character, a sheet.Attack, target *fight.Character) *blow.Blow {
	b := blow.New(t.Fight, c, a)
	b.Foe, b.Aim = target, table.Aim{Target: target.ID, At: target.Place()}
	return b
}

func share(damage int, of *fight.Character) float64 {
	return min(1, float64(damage)/float64(max(1, of.Health)))
}

func (t tactician) Weigh(counter *table.Counter, w *table.Weapon, enemy *table.Counter, rough bool) (float64, string) {
	c, target := t.Of(counter), t.Of(enemy)
	b := t.blowAt(c, arsenal(t.Book, c, w.Index), target)
	outOfReach := !b.Ranged() && !blow.Within(t.Fight, c.Place(), b)
	if target.Is(table.Unconscious) || outOfReach || !rough && attack.Check(t.Fight, b) != nil {
		return 0, ""
	}
	ft := blow.ToHit(t.Fight, b)
	hit := 1 - ft.Chance(universal.Miss)
	worth := hit * (share(blow.Wound(t.Fight, b).Total(), target) - 1.1*share(blow.Recoil(t.Fight, b), c))
	if blow.Tells(t.Fight, b) && !target.Is(table.Stunned) {
		worth += 0.4*ft.Chance(universal.Stun) + 0.1*ft.Chance(universal.Slam)
	}
	if rough {
		return worth, ""
	}
	remark := ""
	if slams := ft.Chance(universal.Slam); slams > 0 && blow.Tells(t.Fight, b) {
		rush := slam.Of(t.Fight, target, universal.OneArea, c, blow.SlamLine(t.Fight, b))
		if taken := t.wallHarm(rush); taken > 0 {
			worth, remark = worth+0.5*slams*taken, "to slam them into a wall"
		}
	}
	if b.Kind == sheet.Charge {
		worth -= (1 - hit) * t.wallHarm(blow.Overrun(t.Fight, b, 0))
	}
	return worth, remark
}

// wallHarm is the share of a body's Health that the walls in its way would take.
func (t tactician) wallHarm(r slam.Rush) (taken float64) {
	for _, knock := range r.Knocks(t.Fight, slam.Trace(t.Fight, r)) {
		taken += share(knock.Bruise(t.Book, r.Who), r.Who)
	}
	return taken
}

func (t tactician) Breach(counter *table.Counter, section int) (keys []command.Key, likely bool) {
	c := t.Of(counter)
	most := c.Strength
	for _, a := range c.Attacks {
		if a.Rank > most {
			most, keys = a.Rank, table.Keys("with", command.Name(a.Name))
		}
	}
	return keys, harm.Breaks(most, t.Board.Toughness(section))
}

func (t tactician) Rest(counter *table.Counter) (command.Command, float64) {
	c := t.Of(counter)
	if turn.CheckTime(t.Fight, c, "") == nil && t.Nearest(counter) != nil {
		return table.Advice(c.Does("dodge"), "has no good attack, and dodges"), 0
	}
	return table.Advice(c.Does("end"), "has nothing more to do"), 0
}

// Guard gives up the action to dodge a shot or a charge that would knock the target out.
func (t tactician) Guard(own *syntax.Command, counter *table.Counter) (command.Command, bool) {
	target := t.Of(counter)
	if defence.CheckAbort(t.Fight, target) != nil {
		return command.Command{}, false
	}
	b, err := attack.Declare(t.Fight, t.Who(own), own)
	grave := err == nil && (b.Ranged() || b.Kind == sheet.Charge) && harm.Fells(target, blow.Wound(t.Fight, b).Total())
	dodge := target.Does(command.Abort("dodge"))
	return table.Advice(dodge, "gives up the action to dodge, as a hit would be the end"), grave
}

func (tactician) Bridge(*table.Counter) ([]command.Key, bool) { return nil, false }

func (t tactician) Lifts(counter, load *table.Counter) bool {
	return play.Allows(t.Table, counter.Does(command.Carry, command.Name(load.Name))) == nil
}

func (t tactician) Unused(counter *table.Counter) []string {
	if t.Of(counter).Karma > 0 {
		return []string{"Karma"}
	}
	return nil
}

func (t tactician) Threat(counter *table.Counter) table.Threat {
	c := t.Of(counter)
	return table.Threat{
		Ranged: slices.ContainsFunc(c.Attacks, func(a sheet.Attack) bool { return a.Ranged() }),
		Flies:  c.Flight > 0, Lunge: max(c.Running, c.Flight) * t.Scene.Area,
	}
}

// Duel gives the attack that takes the most Health. A charge has its full run-up.
func (t tactician) Duel(counter, enemy *table.Counter) (best view.Duel) {
	c, target := t.Of(counter), t.Of(enemy)
	defer func(moved int) { c.Path.Cost = moved }(c.Path.Cost)
	c.Path.Cost = max(c.Running, c.Flight) * t.Scene.Area
	for i := range len(c.Attacks) + natural {
		a := arsenal(t.Book, c, i)
		b := t.blowAt(c, a, target)
		b.At = c.Place()
		o, wound := blow.Odds(t.Fight, b), float64(blow.Wound(t.Fight, b).Total())
		if best.Attack != "" && o.Hit*wound <= best.MeanStun || a.Kind == sheet.Charge && c.Path.Cost == 0 {
			continue
		}
		best = view.Duel{Attack: a.Name, Hit: o.Hit, Stunned: o.Stunned, MeanStun: o.Hit * wound}
		if wound > 0 {
			best.HitsToKnockOut = math.Ceil(float64(target.Health) / wound)
		}
	}
	return best
}

// For advises bots.
func For(f *fight.Fight) table.Tactics { return tactician{f} }
