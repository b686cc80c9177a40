package tactics

import (
	"slices"

	"knockback/rules/command"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/hero/throw"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/sight"
)

// assist lends dice to a friend who can get through a defence that the character cannot.
func (t tactician) assist(options []table.Option, c, enemy *fight.Character) []table.Option {
	own := t.biggest(c)
	if own == nil || t.hitWorth(enemy, own) > 0.1 || !t.mayUse(c, own) {
		return options
	}
	for _, friend := range t.Present {
		if friend == c || friend.Side != c.Side || !friend.InFight() || friend.Is(table.Stunned) || friend.SPD < c.SPD-1 || len(friend.Helps) > 0 {
			continue
		}
		if t.onAnErrand(friend) {
			continue
		}
		theirs, threat := t.mainstay(friend), t.Threat(friend.Counter)
		if !threat.Ranged && t.Apart(friend.Counter, enemy.Counter) > threat.Lunge+1 || sight.Walled(t.Table, friend.Counter, table.AimOn(enemy.Counter)) {
			continue
		}
		alone := t.hitWorth(enemy, &theirs)
		theirs.Dice = effect.ScaleOf(t.Edition, theirs.Kind).WithClasses(theirs.Dice, effect.HalfPoints(t.Edition, own)/20)
		help := table.Advice(c.Does("assist", command.Name(friend.Name)).WithKeys(with(own)...), "lends "+own.Name+" to "+friend.Name)
		options = append(options, table.Option{Worth: 0.5*(t.hitWorth(enemy, &theirs)-alone) - t.endWorth(c, 5), Advice: help})
	}
	return options
}

// onAnErrand reports whether a goal is likely to keep a bot from attacking.
func (t tactician) onAnErrand(c *fight.Character) bool {
	return slices.ContainsFunc(t.Goals, func(goal table.Goal) bool {
		return goal.Side == c.Side && (goal.Kind == table.Rescue || goal.Kind == table.Reach && slices.Contains(goal.Who, c.Name))
	})
}

// firstAid tends anyone at hand who is dying, and no enemy.
func (t tactician) firstAid(options []table.Option, c *fight.Character) []table.Option {
	for _, patient := range t.Counters {
		if patient.Is(table.Dying) && patient != c.Counter && !c.Opposes(patient) && t.Touching(c.Counter, patient) {
			aid := table.Advice(c.Does("stabilize", command.Name(patient.Name)), "gives "+patient.Name+" first aid")
			options = append(options, table.Option{Worth: 0.12, Advice: aid})
		}
	}
	return options
}

// fastball throws a friend who is holding a phase at an enemy or, for someone with no attack, holds one to be thrown.
func (t tactician) fastball(options []table.Option, c *fight.Character, attack float64) []table.Option {
	for _, friend := range t.Present {
		if friend.Side != c.Side || friend == c || !friend.InFight() || !t.Touching(c.Counter, friend.Counter) {
			continue
		}
		// A person may have other plans than to throw a bot.
		throwsNext := !friend.Done && friend.HasPhase(t.Turn, t.Segment) && friend.LostTo() == "" &&
			friend.IsBot() == c.IsBot() && !t.Threat(friend.Counter).Ranged
		switch {
		case friend.Is(table.Holding):
			if enemy, worth := t.pitch(c, friend); worth > 0 {
				order := c.Does(command.Throw, command.Name(friend.Name), command.Name(enemy.Name))
				options = append(options, table.Option{Worth: worth, Advice: table.Advice(order, "throws "+friend.Name+" at "+enemy.Name)})
			}
		case attack <= 0 && throwsNext && c.Path.Cost == 0:
			if _, worth := t.pitch(friend, c); worth > 0 {
				options = append(options, table.Option{Worth: worth, Advice: table.Advice(c.Does(command.Hold), "waits for "+friend.Name+" to throw them")})
			}
		}
	}
	return options
}

// pitch gives the enemy whom a brawler could strike by being thrown, and no other way, and what that blow is worth.
func (t tactician) pitch(thrower, thrown *fight.Character) (enemy *table.Counter, worth float64) {
	const likelyHit, grounded = 0.6, table.Prone | table.Grabbed | table.Entangled
	enemy, threat := t.Nearest(thrown.Counter), t.Threat(thrown.Counter)
	if enemy == nil || threat.Ranged || thrown.Is(grounded) || thrown.Rides > 0 || enemy.Altitude != thrown.Altitude || t.Aloft(enemy) {
		return nil, 0
	}
	if far := t.Apart(thrown.Counter, enemy); far <= 2*threat.Lunge+1 || far > throw.Range(thrower.STR, thrown.Mass) {
		return nil, 0
	}
	trace, _ := throw.Prospect(t.Fight, thrower, thrown, enemy.Place(), thrower.STR)
	if len(trace.Impacts) == 0 || trace.Impacts[0].Other != enemy || !t.HardGround(thrown, trace.End) {
		return nil, 0
	}
	a := t.mainstay(thrown)
	a.Dice = effect.ScaleOf(t.Edition, a.Kind).WithClasses(a.Dice, thrower.STR/10)
	return enemy, likelyHit * t.hitWorth(t.Of(enemy), &a)
}

// mainstay is someone's biggest attack, or else their punch.
func (t tactician) mainstay(c *fight.Character) sheet.Attack {
	if own := t.biggest(c); own != nil {
		return *own
	}
	return sheet.Attack{Kind: sheet.Normal, Dice: damage.StrengthDice(c.STR)}
}
