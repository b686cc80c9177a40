// Package tactics is what a bot knows of HERO.
package tactics

import (
	"fmt"
	"slices"
	"strings"

	"knockback/rules/command"
	"knockback/rules/internal/board"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/attack/blow"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/grip"
	"knockback/rules/internal/hero/guard"
	"knockback/rules/internal/hero/limit"
	"knockback/rules/internal/hero/movement"
	"knockback/rules/internal/hero/pace"
	"knockback/rules/internal/hero/phase"
	"knockback/rules/internal/hero/power"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/hero/wall"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
)

// A tactician is what a bot knows of HERO.
type tactician struct {
	*fight.Fight
	// worths has the last hit that was weighed with each weapon, as the same one is from many cells.
	worths *[8]weighed
}

func (t tactician) Mover(mine func(*table.Counter) bool) *table.Counter {
	if id := t.Timing.Actor; id != table.Nobody && mine(t.All[id].Counter) {
		return t.All[id].Counter
	}
	return nil
}

func (t tactician) Prepare(counter *table.Counter) (command.Command, bool) {
	c := t.Of(counter)
	switch {
	case c.Phase.Struck || c.Path.Cost > 0 || phase.HalvesLeft(t.Fight, c) == 0:
		return command.Command{}, false
	case c.Is(table.Grabbed|table.Entangled) && c.STR >= 15:
		return table.Advice(c.Does("escape"), "struggles to get free"), true
	case c.Is(table.Prone) && (c.Rides == 0 || c.Aboard()) && t.recoveryWorth(c) < 0.3:
		return table.Advice(c.Does("stand"), "gets up, for a full DCV"), true
	}
	if switched, needed := t.switchPowers(c); needed {
		return switched, true
	}
	enemy := t.Nearest(counter)
	if c.Levels == 0 || enemy == nil {
		return command.Command{}, false
	}
	// Levels go to OCV until a hit is likely, and the rest to DCV.
	const likely = 13
	ocv := max(0, min(likely-(t.ToHit.Base+c.OCV-t.Of(enemy).DCV-t.Of(enemy).DCVLevels), c.Levels))
	if ocv == c.OCVLevels && c.Levels-ocv == c.DCVLevels {
		return command.Command{}, false
	}
	reason := fmt.Sprintf("sets skill levels to +%d OCV and +%d DCV", ocv, c.Levels-ocv)
	return table.Advice(power.LevelsOrder(c, fight.Allotment{OCV: ocv, DCV: c.Levels - ocv}), reason), true
}

// switchPowers puts on what can be paid for and leaves room for an attack, and puts off what cannot be paid for.
func (t tactician) switchPowers(c *fight.Character) (command.Command, bool) {
	for _, p := range c.Powers {
		on := slices.Contains(c.On, p.Name)
		lifts := slices.ContainsFunc(p.Adds, func(add board.Amount) bool { return add.Of == "flight" })
		if on && c.End < p.END && !c.Minion && (!lifts || !c.Is(table.Flying)) {
			off := c.Does("power", command.Name(p.Name), command.Word("off"))
			return table.Advice(off, "has no END left for "+p.Name), true
		}
		awkward := p.Time != "" || slices.Contains(p.Grants, "desolid") || len(c.Pending) > 0 || strings.EqualFold(p.Name, p.Group)
		if on || awkward || c.End < 4*p.END && !c.Minion || limit.Check(c, limit.OfPower(&p)) != nil {
			continue
		}
		with := append(slices.Clip(c.On), p.Name)
		armed := func(a sheet.Attack) bool { return a.Dice.Halves > 0 && c.CheckPool(with, a.Name, a.Slot) == nil }
		if len(c.Attacks) == 0 || p.Pool == "" || slices.ContainsFunc(c.Attacks, armed) {
			return table.Advice(c.Does("power", command.Name(p.Name), command.Word("on")), "switches on "+p.Name), true
		}
	}
	return command.Command{}, false
}

func (t tactician) Gaits(counter *table.Counter, hurry bool) (gaits []table.BotGait) {
	c := t.Of(counter)
	if c.Is(table.Prone|table.Grabbed|table.Entangled) || c.Rides > 0 || c.Phase.Struck {
		return nil
	}
	p, keys := pace.Of(c), []command.Key(nil)
	if most := t.Movement.MostPush; hurry && p.Push == 0 && c.End >= 2*most*t.Movement.PushEND {
		p.Push, keys = most, table.Keys("push", command.Number(most))
	}
	wet, aloft := t.TerrainOf(counter)&board.Wet != 0, t.Aloft(counter) && c.Is(table.Flying)
	order := []*table.Mode{table.Running, table.Flight, sheet.Teleport, sheet.Gliding, table.Swimming}
	switch {
	case t.Weightless(c):
		order = []*table.Mode{sheet.PushOff, sheet.Teleport}
	case wet && c.Swimming >= c.Flight:
		order = []*table.Mode{table.Swimming, table.Flight, sheet.Teleport, table.Running}
	case aloft || wet || c.Flight > c.Running:
		order[0], order[1] = table.Flight, table.Running
	}
	for _, m := range order {
		dry := m == table.Swimming && !wet && !t.Board.Has(board.Wet)
		if c.Metres(m) < 2 || aloft && !m.Dives || m == sheet.Gliding && !aloft || dry {
			continue
		}
		if gait, err := movement.Gait(t.Fight, c, m, p); err == nil && gait.Allowed > gait.SoFar.Cost {
			striking := gait.Half
			if phase.HalvesLeft(t.Fight, c) < fight.HalvesInPhase {
				striking = 0
			}
			by := append(table.Keys("by", command.Word(m.Name)), keys...)
			gaits = append(gaits, table.BotGait{Gait: gait, Keys: by, Striking: striking})
		}
	}
	return gaits
}

func (t tactician) Breach(counter *table.Counter, section int) (keys []command.Key, likely bool) {
	c, standing := t.Of(counter), t.Board.Section(section)
	most := damage.StrengthDice(c.STR).Halves/2 - standing.Def
	for i := range c.Attacks {
		a := &c.Attacks[i]
		if !effect.Wounds(a) || a.Area || a.NoDefense || a.Against != "" || a.Charges > 0 || a.Pool != "" ||
			a.Limits != (sheet.Limits{}) || a.Linked != "" {
			continue
		}
		if body := int(t.Profile(c, effect.HarmOf(a)).Body) - wall.Defence(standing.Wall, a.Energy); body > most {
			most, keys = body, table.Keys("with", command.Name(a.Name))
		}
	}
	// Two blows at most should do it.
	return keys, !standing.Unbreakable && !c.Is(table.Desolid) && 2*most >= standing.Body-t.Board.State(section).Damage
}

func (t tactician) Bridge(counter *table.Counter) (keys []command.Key, has bool) {
	for _, a := range t.Of(counter).Attacks {
		if effect.Of(&a).Builds != nil && t.mayUse(t.Of(counter), &a) {
			return table.Keys("with", command.Name(a.Name)), true
		}
	}
	return nil, false
}

// recoveryWorth is what a Recovery would give back, less the risk of standing open for it.
func (t tactician) recoveryWorth(c *fight.Character) float64 {
	if phase.HalvesLeft(t.Fight, c) < fight.HalvesInPhase || c.Phase.Struck || t.Breathless(c) || c.Minion {
		return 0
	}
	worth := 0.6 * float64(max(0, min(c.REC, c.FullStun-c.Stun))) / float64(max(1, c.Stun)+2*c.REC)
	if c.End < c.REC {
		worth += 0.1
	}
	enemy := t.Nearest(c.Counter)
	if enemy != nil && t.Apart(c.Counter, enemy) < 20 && !t.Board.Walled(c.Place(), enemy.Place()) {
		worth *= 0.4
	}
	return worth
}

func (t tactician) Rest(counter *table.Counter) (command.Command, float64) {
	c := t.Of(counter)
	if worth := t.recoveryWorth(c); worth > 0 {
		return table.Advice(c.Does("recover"), "takes a breather"), worth
	}
	inTime := phase.HalvesLeft(t.Fight, c) > 0 && !c.Phase.Struck
	if inTime && t.Nearest(counter) != nil && c.End >= t.Effort.DefenseEND {
		return table.Advice(c.Does("dodge"), "has no good attack, and dodges"), 0
	}
	return table.Advice(c.Does("end"), "has nothing more to do"), 0
}

// Guard aborts to a Dodge when that is likelier to save a phase than to waste one.
func (t tactician) Guard(attack *syntax.Command, counter *table.Counter) (command.Command, bool) {
	c, target := t.Who(attack), t.Of(counter)
	const unable = table.Dodging | table.Aborted | table.Stunned | table.Unconscious | table.Entangled
	if target.Is(unable) || target.ActedAt == t.Moment() || c.Hidden {
		return command.Command{}, false
	}
	b, e := blow.Declare(t.Fight, c, attack)
	base, _, err := blow.Power(t.Fight, c, b, e)
	b.Aim = table.Aim{Target: target.ID, At: target.Place()}
	if err != nil || !effect.Wounds(&b.Attack) || b.Area || b.Maneuver == edition.Grab || t.Late(b) {
		return command.Command{}, false
	}
	if b.Maneuver.Moving() {
		b.Velocity = pace.Velocity(t.Fight, c)
	}
	b.Dice = blow.Dice(t.Fight, c, b, base)
	p, needs := t.Profile(target, effect.HarmOf(&b.Attack)), blow.NeedsInTheOpen(t.Fight, c, b)
	saved := (dice.Under(needs) - dice.Under(needs-blow.DodgeGains(t.Fight, target))) * (p.AtLeast(target.CON+1) + 3*p.AtLeast(target.Stun))
	if saved < 0.8 || target.End < t.Effort.DefenseEND || guard.CheckAbort(t.Fight, target) != nil {
		return command.Command{}, false
	}
	dodge := target.Does(command.Abort(command.Dodge))
	return table.Advice(dodge, "gives up a phase to dodge, as a hit could be the end"), true
}

func (t tactician) Lifts(counter, load *table.Counter) bool {
	c := t.Of(counter)
	return grip.Burden(t.Fight, c) == "" && grip.Burden(t.Fight, t.Of(load)) == "" &&
		grip.CheckLift(c, load.Name, t.Of(load).Mass, 0) == nil &&
		phase.CheckTime(t.Fight, c, 1, "") == nil
}

func (t tactician) Threat(counter *table.Counter) table.Threat {
	c := t.Of(counter)
	threat := table.Threat{Flies: c.Flight > 0, Lunge: max(c.Running, c.Flight) / 4}
	for i := range c.Attacks {
		threat.Ranged = threat.Ranged || !effect.ByHand(&c.Attacks[i]) && c.Attacks[i].Dice.Halves > 0
	}
	return threat
}

// used reports whether bots attack with it.
func used(a *sheet.Attack) bool {
	return a.Dice.Halves > 0 && effect.Of(a).Worth != nil
}

func (t tactician) Unused(counter *table.Counter) (unused []string) {
	c := t.Of(counter)
	for i := range c.Attacks {
		if a := &c.Attacks[i]; effect.Of(a).Builds != nil {
			unused = append(unused, a.Name+" as a wall")
		} else if !used(a) {
			unused = append(unused, a.Name)
		}
	}
	if c.Tunneling > 0 {
		unused = append(unused, "tunnelling")
	}
	if c.Leaping > c.Running {
		unused = append(unused, "leaping")
	}
	return unused
}

// For advises bots.
func For(f *fight.Fight) table.Tactics { return tactician{f, new([8]weighed)} }
