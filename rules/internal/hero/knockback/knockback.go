// Package knockback rolls knockback, follows it through whatever it hits, and gives its odds.
package knockback

import (
	"fmt"

	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/wound"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/fall"
	"knockback/rules/internal/table/hurl"
	"knockback/rules/internal/table/space"
)

// Dice counts the dice taken from the BODY that an attack rolled.
func Dice(f *fight.Fight, h *damage.Harm, target *fight.Character) event.Terms {
	terrain := f.TerrainOf(target.Counter)
	const usualTerms = 3
	terms := make(event.Terms, 0, usualTerms).
		Add(f.Knockback.Dice, "base").
		AddIf(target.Is(table.Flying), f.Knockback.Flying, "target is flying").
		AddIf(terrain&board.ZeroG != 0, f.Knockback.ZeroG, "zero-g").
		AddIf(terrain&board.Underwater != 0, f.Knockback.Underwater, "target is under water").
		AddIf(h.Killing, f.Knockback.Killing, "killing attack").
		AddIf(h.Martial, f.Knockback.Martial, "martial attack").
		AddIf(target.Clinging && f.HeldUp(target.Counter), 1, "target is clinging").
		AddIf(h.Softened, -1, "target rolled with it")
	return terms.AtLeast(0, "never below none")
}

// Roll rolls against the BODY of a hit, and reports whether the target was moved.
func Roll(f *fight.Fight, c, target *fight.Character, h *damage.Harm, away hurl.Line) bool {
	if target.Aboard() {
		return false
	}
	count := Dice(f, h, target)
	against := dice.Whole(count.Total())
	ask := c.Ask(dice.KnockbackRoll, "to take off "+target.Name+"'s knockback")
	ask.Unseen = target.Hidden
	roll := f.Roller.Total(ask, against)
	force := damage.KnockbackSum(h.Finds, h).Add(-roll.Total, "rolled against it").Less(f.ResistanceTo(target, away))
	if f.Knockback.KnockdownOnly {
		force = force.AtMost(0, "knockdown only")
	}
	Tell(f, target, count.Total(), force.Total())
	f.Working(func() ([]event.Sum, []event.Roll) {
		return []event.Sum{{Label: "Dice to roll against it", Terms: count}, {Label: "Knockback", Terms: force}},
			[]event.Roll{table.Shown("against knockback", against, roll, fmt.Sprint(roll.Total))}
	})
	return Send(f, target, force.Total(), away)
}

// Follow traces a knockback of that force. A wall gives way to a force greater
// than its toughness, and takes that much off it.
func Follow(f *fight.Fight, target *fight.Character, force int, away hurl.Line) hurl.Trace {
	return hurl.Follow(f.Table, hurl.Body{
		Who: target.Counter, Line: away, Cells: force, Extra: target.KnockbackExtra, Hurled: true,
		Passes: func(c *table.Counter) bool { return PassesOver(f, c) },
		Wall: func(hit hurl.Impact) (bool, int) {
			return hit.Cells > hit.Obstacle.Toughness, hit.Cells - hit.Obstacle.Toughness
		},
	})
}

// PassesOver reports whether a hurled body goes over someone without hitting them.
func PassesOver(f *fight.Fight, c *table.Counter) bool {
	return c.Is(table.Prone) && f.Knockback.PassesTheProne
}

// Send knocks a character down or back, and reports whether they were moved.
func Send(f *fight.Fight, c *fight.Character, force int, away hurl.Line) bool {
	if force < 0 {
		return false
	}
	space.Dismount(f.Table, c.Counter, c.Place())
	c.Drift = fight.Drift{}
	from, flying := c.Place(), c.Is(table.Flying)
	if force == 0 {
		wound.Upset(f, c, "knocked down")
		fall.Prone(f.Table, c.Counter)
		wound.Fall(f, c, flying)
		return false
	}
	wound.Upset(f, c, "knocked back")
	trace := Follow(f, c, force, away)
	c.MoveTo(trace.End)
	for i := range trace.Impacts {
		collide(f, c, &trace, i)
	}
	CatchLedge(f, c, &trace)
	c.MoveTo(trace.End)
	if len(trace.Impacts) > 0 || !f.HardGround(c, c.Place()) || trace.Caught {
		fall.Prone(f.Table, c.Counter)
		hurl.TellLanded(f.Table, c.Counter, &trace, event.Tumble)
	} else {
		hitGround(f, c, &trace, force)
	}
	for _, p := range trace.Way[1:] {
		wound.SufferTerrain(f, c, c.FootprintAt(p))
	}
	wound.Fall(f, c, flying || c.Place() != from)
	return trace.Distance > 0
}

// Down throws someone down where they are, unhurt.
func Down(f *fight.Fight, c *fight.Character) {
	if c.Is(table.Prone) || c.Vehicle || c.Aboard() {
		return
	}
	flying := c.Is(table.Flying)
	fall.Prone(f.Table, c.Counter)
	wound.Upset(f, c, "knocked down")
	f.Announce(c, "Prone", "%s is thrown down.", c).Public()
	wound.Fall(f, c, flying)
}
