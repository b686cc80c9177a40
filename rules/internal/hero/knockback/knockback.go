// Package knockback rolls knockback, follows it through whatever it hits, and gives its odds.
package knockback

import (
	"fmt"
	"slices"

	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/check"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/wall"
	"knockback/rules/internal/hero/wound"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/fall"
	"knockback/rules/internal/table/hurl"
	"knockback/rules/internal/table/rebuild"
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
	roll := f.Cup.Total(ask, against)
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
		wound.Spoil(f, c, "knocked down")
		fall.Prone(f.Table, c.Counter)
		wound.Fall(f, c, flying)
		return false
	}
	wound.Spoil(f, c, "knocked back")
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

// ledgeFor finds an edge that is near enough to catch. The GM may allow one from further out by typing the roll.
func ledgeFor(f *fight.Fight, c *fight.Character, trace *hurl.Trace) (ledge board.Place, near bool) {
	footing := func(i int) bool {
		body := c.FootprintAt(trace.Way[i])
		return f.Board.Supports(body) && f.Board.TerrainOf(body)&board.Pit == 0
	}
	end := slices.Index(trace.Way, trace.End)
	edge := end
	for edge >= 0 && !footing(edge) {
		edge--
	}
	if edge < 0 || edge == end || trace.Way[edge].Altitude != trace.End.Altitude {
		return ledge, false
	}
	body := c.FootprintAt(trace.End)
	if c.Is(table.Flying) && !f.Board.Supports(body) || c.Is(table.Unconscious) || c.Vehicle || fall.Height(f.Table, body, true) == 0 {
		return ledge, false
	}
	ledge = trace.Way[edge]
	return ledge, (end-edge <= f.Knockback.LedgeReach || f.Cup.Has(dice.PlainRoll)) && space.Free(f.Table, ledge, c.Counter)
}

// CatchLedge lets someone who would come down just past an edge try to catch it.
func CatchLedge(f *fight.Fight, c *fight.Character, trace *hurl.Trace) {
	ledge, near := ledgeFor(f, c, trace)
	if !near {
		return
	}
	trace.Caught = check.Roll(f, c, check.DexTest(c, "to catch the edge"))
	if trace.Caught {
		trace.End, trace.Distance = ledge, f.Board.Distance(trace.Way[0], ledge)
	}
}

// collide resolves the i-th impact of a trace.
func collide(f *fight.Fight, c *fight.Character, trace *hurl.Trace, i int) {
	impact := trace.Impacts[i]
	d := ImpactDice(impact)
	f.Enters(c.Counter, trace.Way[:impact.Steps+1]...)
	TellImpact(f, c, impact, d)
	if !f.Quiet {
		f.Cue(trace.Cues(c.Counter, event.Tumble, i)...)
	}
	if impact.Through {
		rebuild.Break(f.Table, impact.Obstacle.Sections)
	}
	what := "the collision"
	if impact.Other == nil {
		what = "hitting " + impact.Name(f.Table)
	}
	h := f.RollImpact(c, damage.FromImpact, what, d)
	wound.Jolt(f, c, h)
	for _, other := range impact.Others {
		wound.Jolt(f, f.Of(other), h)
	}
	if len(impact.Obstacle.Sections) > 0 && !impact.Through && f.Knockback.HurtsWalls {
		wall.Wreck(f, impact.Obstacle, &h)
	}
}

// ImpactDice is a die for each point of force, and for a wall no more than its toughness.
func ImpactDice(impact hurl.Impact) dice.Dice {
	if impact.Other != nil {
		return dice.Whole(impact.Cells)
	}
	return dice.Whole(min(impact.Cells, impact.Obstacle.Toughness))
}

// hitGround ends a knockback over open ground, where Acrobatics may help.
func hitGround(f *fight.Fight, c *fight.Character, trace *hurl.Trace, force int) {
	reeling := c.Is(table.Flying) && c.Is(table.Stunned)
	saved := landsWell(f, c, force)
	fall.Prone(f.Table, c.Counter)
	if saved && f.Knockback.AcrobaticsKeepsFooting && !reeling {
		c.Cease(table.Prone)
	}
	hurl.TellLanded(f.Table, c.Counter, trace, event.Tumble)
	if d := dice.Whole(force / f.Knockback.ForcePerGroundDie); !saved && d.Halves > 0 {
		TellGround(f, c, d)
		wound.Jolt(f, c, f.RollImpact(c, damage.FromImpact, "hitting the ground", d))
	}
}

// landsWell makes an Acrobatics roll, for someone who has the skill and the wits to use it.
func landsWell(f *fight.Fight, c *fight.Character, force int) bool {
	if c.Acrobatics <= 0 || c.Is(table.Unconscious) || c.Is(table.Stunned) && !f.Knockback.AcrobaticsWhenStunned {
		return false
	}
	return check.Roll(f, c, check.Test{
		Name: dice.AcrobaticsRoll, Kind: "acrobatics", Purpose: "to land well",
		Needs: toTumble(f.Edition, c, force), Skill: true,
	})
}

func toTumble(e *edition.Edition, c *fight.Character, force int) event.Terms {
	return event.Terms{}.Add(c.Acrobatics, "Acrobatics").
		AddIf(e.Knockback.AcrobaticsPenalty == "down", -(force/2), "knockback").
		AddIf(e.Knockback.AcrobaticsPenalty == "up", -((force + 1) / 2), "knockback")
}

// Floor throws someone down where they are, unhurt.
func Floor(f *fight.Fight, c *fight.Character) {
	if c.Is(table.Prone) || c.Vehicle || c.Aboard() {
		return
	}
	flying := c.Is(table.Flying)
	fall.Prone(f.Table, c.Counter)
	wound.Spoil(f, c, "knocked down")
	f.Announce(c, "Prone", "%s is thrown down.", c).Public()
	wound.Fall(f, c, flying)
}
