package throw

import (
	"knockback/rules/event"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/knockback"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/hero/wall"
	"knockback/rules/internal/hero/wound"
	"knockback/rules/internal/table/fall"
	"knockback/rules/internal/table/hurl"
	"knockback/rules/internal/table/space"
)

// fling lands someone who was thrown. An ally who holds a phase arrives unhurt, ready to use it.
func fling(f *fight.Fight, c, thrown *fight.Character, trace *hurl.Trace, d dice.Dice) {
	from, ready := thrown.Place(), arrivesReady(c, thrown)
	if len(trace.Impacts) == 0 && !ready {
		knockback.CatchLedge(f, thrown, trace)
	}
	thrown.GetOff()
	thrown.Drift = fight.Drift{}
	thrown.MoveTo(trace.End)
	space.Put(f.Table, thrown.Counter, thrown.Place())
	trace.End = thrown.Place()
	if ready {
		wound.Spoil(f, thrown, "thrown")
		thrown.HelpedBy(c, &sheet.Attack{Kind: sheet.Normal, Dice: d}, true)
		trace.Impacts = nil
		hurl.TellLanded(f.Table, thrown.Counter, trace, event.Glide)
		wound.Arrive(f, thrown, from, 0)
		return
	}
	wound.Upset(f, thrown, "thrown")
	// The roll goes by either name, as it is both a blow and an impact.
	h := f.RollHarm(c.Counter, f.Roller.Either(dice.DamageRoll, dice.ImpactRoll), damage.Plain(d))
	h.Source = damage.FromImpact
	fall.Prone(f.Table, thrown.Counter)
	if len(trace.Impacts) == 0 {
		hurl.TellLanded(f.Table, thrown.Counter, trace, event.Tumble)
		if f.HardGround(thrown, thrown.Place()) && !trace.Caught {
			knockback.TellGround(f, thrown, d)
			wound.Jolt(f, thrown, h)
		}
	} else {
		crash(f, thrown, trace, h)
	}
	wound.Arrive(f, thrown, from, 0)
}

// crash resolves a thrown body hitting someone, or a wall, which takes it as an attack.
func crash(f *fight.Fight, thrown *fight.Character, trace *hurl.Trace, h damage.Harm) {
	impact := &trace.Impacts[0]
	impact.Through = impact.Other == nil && wall.Breaks(f, impact.Obstacle, &h)
	beyond := thrown.FootprintAt(impact.Beyond)
	if impact.Through && f.Board.OnMap(beyond) && f.Occupant(beyond, thrown.Counter) == nil {
		trace.Way, trace.End, trace.Distance = append(trace.Way, beyond.Place), beyond.Place, impact.Travelled+1
		thrown.MoveTo(trace.End)
	}
	knockback.TellImpact(f, thrown, *impact, h.Dice)
	f.Working(func() ([]event.Sum, []event.Roll) { return nil, nil })
	f.Because("Someone thrown and whatever they hit both take the thrower's STR dice.")
	f.Cue(trace.Cues(thrown.Counter, event.Tumble, 0)...)
	wound.Jolt(f, thrown, h)
	for _, other := range impact.Others {
		wound.Jolt(f, f.Of(other), h)
	}
	if impact.Other == nil {
		wall.Wear(f, impact.Obstacle, &h)
	}
	trace.End = space.Nearest(f.Table, trace.End, thrown.Counter)
	knockback.CatchLedge(f, thrown, trace)
	thrown.MoveTo(trace.End)
	hurl.TellLanded(f.Table, thrown.Counter, trace, event.Tumble)
}
