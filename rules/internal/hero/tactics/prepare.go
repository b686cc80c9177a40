package tactics

import (
	"math"
	"slices"

	"knockback/rules/command"
	"knockback/rules/internal/board"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/limit"
	"knockback/rules/internal/hero/phase"
	"knockback/rules/internal/hero/power"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/play"
	"knockback/rules/internal/table/touch"
)

func (t tactician) Prepare(counter *table.Counter) (command.Command, bool) {
	c := t.Of(counter)
	switch {
	case c.Phase.Struck || c.Path.Cost > 0 || phase.HalvesLeft(t.Fight, c) == 0:
		return command.Command{}, false
	case c.Is(table.Grabbed | table.Entangled):
		if struggle, worthwhile := t.escape(c); worthwhile {
			return struggle, true
		}
	case c.Is(table.Prone) && (c.Rides == 0 || c.Aboard()) && t.recoveryWorth(c) < 0.3:
		stand := c.Does("stand")
		if c.Acrobatics > 0 {
			stand = stand.With("quick", command.Word("yes"))
		}
		return table.Advice(stand, "gets up, for a full DCV"), true
	}
	for _, lost := range c.Dropped {
		if touch.Beside(t.Table, c.Footprint(), table.Spot(t.Board.Surface(board.Place{Cell: lost.At, Altitude: lost.Altitude}))) {
			return table.Advice(c.Does("pickup").With("focus", command.Name(lost.Focus)), "takes back "+lost.Focus), true
		}
	}
	if switched, needed := t.switchPowers(c); needed {
		return switched, true
	}
	return t.setLevels(c)
}

// contest is about the chance that one STR counts more BODY than another.
func contest(mine, theirs int) float64 {
	spread := 0.35*math.Sqrt(float64(mine+theirs)/5) + 0.1
	return 1 / (1 + math.Exp((0.5-float64(mine-theirs)/5)/spread))
}

// escape gives the best way to struggle, unless it is so hopeless that fighting on is better.
func (t tactician) escape(c *fight.Character) (command.Command, bool) {
	struggle, str := c.Does("escape"), c.STR
	for i := range c.Attacks {
		if a := &c.Attacks[i]; effect.Of(a).Escapes && a.STR > str && t.inStock(c, a) && a.Time == "" {
			struggle, str = c.Does("escape").WithKeys(with(a)...), a.STR
		}
	}
	if t.mayPush(c) {
		struggle, str = struggle.With("push", command.Number(t.Effort.MostPush)), str+t.Effort.MostPush
	}
	hopeful := str/5 > c.Tangle.Def
	if i := slices.IndexFunc(t.Present, func(other *fight.Character) bool { return other.Grip == c.ID }); i >= 0 {
		hopeful = contest(str, t.Present[i].GripStrength()) > 0.4
	} else if !hopeful && c.Is(table.Entangled) && !c.Is(table.Grabbed) {
		if a := t.biggest(c); a != nil && !a.Area && !a.Fans() && t.mayUse(c, a) && a.Dice.Halves/2 >= c.Tangle.Def {
			return table.Advice(c.Does(command.Attack, command.Name(c.Name)).WithKeys(with(a)...), "attacks the entangle"), true
		}
	}
	return table.Advice(struggle, "struggles to get free"), hopeful || !c.Is(table.Entangled) && t.Nearest(c.Counter) == nil
}

// biggest is the attack of the most points that does BODY, or nil.
func (t tactician) biggest(c *fight.Character) (best *sheet.Attack) {
	for i := range c.Attacks {
		if a := &c.Attacks[i]; effect.Wounds(a) && (best == nil || effect.HalfPoints(t.Edition, a) > effect.HalfPoints(t.Edition, best)) {
			best = a
		}
	}
	return best
}

// setLevels puts levels on OCV until a hit is likely, and the rest on DCV.
func (t tactician) setLevels(c *fight.Character) (command.Command, bool) {
	if c.Levels == 0 && len(c.Skills) == 0 {
		return command.Command{}, false
	}
	enemy := t.Nearest(c.Counter)
	if enemy == nil {
		return command.Command{}, false
	}
	const likely = 13
	short := likely - (t.ToHit.Base + c.OCV - t.Of(enemy).DCV - t.Of(enemy).DCVLevels)
	for i := range len(c.Skills) + 1 {
		skill := sheet.Skill{Count: c.Levels}
		if i < len(c.Skills) {
			skill = c.Skills[i]
		}
		if skill.Against != "" {
			continue
		}
		set := fight.Allotment{Skill: skill.Name, OCV: max(0, min(short, skill.Count))}
		// Levels with a few attacks may not serve the one that is used, so they do not make up for others.
		set.DCV = skill.Count - set.OCV
		if len(skill.Attacks) == 0 {
			short -= set.OCV
		}
		if set != c.Allotment(skill.Name) {
			return table.Advice(power.LevelsOrder(c, set), "sets skill levels to "+power.DescribeLevels(set)), true
		}
	}
	return command.Command{}, false
}

// switchPowers puts on what is wanted and can be paid for, and puts off what is not.
func (t tactician) switchPowers(c *fight.Character) (command.Command, bool) {
	for i := range c.Powers {
		p := &c.Powers[i]
		order := func(state string) command.Command { return c.Does("power", command.Name(p.Name), command.Word(state)) }
		lifts := slices.ContainsFunc(p.Adds, func(add board.Amount) bool { return add.Of == "flight" })
		switch on := slices.Contains(c.On, p.Name); {
		case on && c.End < p.END && p.Reserve == "" && !p.ENDOnce && !c.PaysNoEND() && (!lifts || !c.Is(table.Flying)):
			return table.Advice(order("off"), "has no END left for "+p.Name), true
		case on && ghostly(p) && t.Health(c.Counter) > 0.6 && t.Board.Fits(c.Footprint()) && t.Nearest(c.Counter) != nil:
			return table.Advice(order("off"), "turns solid, to fight"), true
		case !on && t.wants(c, p) && power.CheckOn(t.Fight, c, p.Name) == nil:
			return table.Advice(order("on"), "switches on "+p.Name), true
		}
	}
	return command.Command{}, false
}

func ghostly(p *sheet.Power) bool { return slices.Contains(p.Grants, "desolid") }

// wants reports whether a power that is off is worth its END, its time and its room in a pool.
func (t tactician) wants(c *fight.Character, p *sheet.Power) bool {
	const breathingSpace = 10
	if len(c.Pending) > 0 || c.End < 4*p.END && p.Reserve == "" && !c.PaysNoEND() || limit.Check(c, limit.OfPower(p)) != nil {
		return false
	}
	enemy := t.Nearest(c.Counter)
	switch {
	case ghostly(p):
		// It is a refuge to recover in.
		return enemy != nil && t.Health(c.Counter) < 0.3 && c.Stun+c.REC < c.FullStun && c.REC > p.END
	case p.Time != "" && enemy != nil && t.Apart(c.Counter, enemy) < breathingSpace && t.Turn > 1:
		return false
	}
	with := append(slices.Clip(c.On), p.Name)
	armed := func(a sheet.Attack) bool { return a.Dice.Halves > 0 && c.CheckPool(with, a.Name, a.Slot) == nil }
	return len(c.Attacks) == 0 || p.Pool == "" || slices.ContainsFunc(c.Attacks, armed)
}

func (t tactician) allows(order command.Command) bool { return play.Goes(t.Table, order) }
