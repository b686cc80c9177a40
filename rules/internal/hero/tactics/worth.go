package tactics

import (
	"cmp"

	"knockback/rules/internal/board"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/attack/shape"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/knockback"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/collateral"
	"knockback/rules/internal/table/fall"
	"knockback/rules/internal/table/hurl"
)

// worthOfHit is what a hit does to the target, to others in its area and to the attacker, short of knockback.
func (a *attempt) worthOfHit() float64 {
	if a.Maneuver.Grapples() {
		return a.grappleWorth()
	}
	worth := a.hitWorth(a.target, &a.Attack)
	if linked := a.c.Attack(a.Linked); a.Linked != "" && linked != nil {
		worth += a.hitWorth(a.target, linked)
	}
	if a.Floors && !a.target.Is(table.Prone) {
		worth += forFlooring
	}
	if a.Area || a.Fans() {
		worth += a.splashWorth()
	}
	if a.Makes != 0 && a.TerrainOf(a.target.Counter)&a.Makes == 0 && a.target.InFight() && a.Apart(a.c.Counter, a.target.Counter) > a.Radius {
		worth += forFlooring
	}
	if a.Maneuver.Moving() {
		// Some comes back, and the guard is down afterwards.
		striker, share := a.Mount(a.c), 1.2/float64(max(1, a.Rule(a.Maneuver).RecoilDivisor))
		recoil := max(0, 3.5*a.Dice.Count()*share-float64(striker.PD))
		worth -= 1.2*recoil/float64(max(1, a.c.Stun)+10) + 0.027*float64(-a.Rule(a.Maneuver).DCV)
	}
	return worth
}

// forFlooring is the worth of leaving an enemy prone, or in some like trouble.
const forFlooring = 0.05

// hitWorth is what a hit on someone is worth.
func (t tactician) hitWorth(target *fight.Character, a *sheet.Attack) float64 {
	worth := effect.Of(a).Worth
	if worth == nil || a.Dice == (dice.Dice{}) || a.Effect != "" && target.ImmuneTo(a.Effect) {
		return 0
	}
	return worth(t.Fight, target, a)
}

// joltWorth is hitWorth, for plain dice.
func (t tactician) joltWorth(target *fight.Character, d dice.Dice) float64 {
	d.Halves = min(d.Halves, 2*dice.Most)
	return effect.HarmWorth(t.Fight, target, damage.Harm{Source: damage.FromImpact, Dice: d})
}

// onOther turns the worth of hurting someone else as well into a gain for an enemy, and a loss for anyone else.
func onOther(c, other *fight.Character, worth float64) float64 {
	switch {
	case c.Opposes(other.Counter):
		return worth
	case other.Vehicle && other.Side != c.Side:
		return 0
	case other.Side == table.Bystanders:
		return -1
	}
	return -4*worth - 0.05
}

func (a *attempt) splashWorth() (worth float64) {
	cover, benign := shape.ZoneOf(a.Fight, a.c, &a.Blow), effect.Of(&a.Attack).Benign
	for _, other := range a.Present {
		enemy := a.c.Opposes(other.Counter)
		switch {
		case other == a.target, a.Selective && enemy == benign, !cover.Catches(other):
		case benign && enemy:
			worth -= a.hitWorth(other, &a.Attack)
		case benign:
			worth += a.hitWorth(other, &a.Attack)
		case a.Explosion:
			worth += onOther(a.c, other, 0.6*a.hitWorth(other, &a.Attack))
		default:
			worth += onOther(a.c, other, a.hitWorth(other, &a.Attack))
		}
	}
	if a.Board.Has(board.Crowd) && !a.Selective && !benign {
		worth -= 0.1 * float64(collateral.PeopleIn(a.Table, cover.Places()))
	}
	return worth
}

// grappleWorth is that of a manoeuvre that does no damage of its own.
func (a *attempt) grappleWorth() float64 {
	c, target := a.c, a.target
	if !target.InFight() {
		return 0
	}
	switch menace := effect.Menace(a.Fight, target); a.Maneuver {
	case edition.Grab:
		if c.Grip != table.Nobody || target.Is(table.Grabbed|table.Entangled) || c.Holds > 0 {
			return 0
		}
		// The victim is half as hard to hit and may waste phases, but the holder is as open to everyone else.
		worth := menace * 0.16 * (1 - contest(target.STR+a.Effort.MostPush, a.Force))
		for _, other := range a.Present {
			if other != target && other.InFight() && c.Opposes(other.Counter) {
				worth -= 0.04
			}
		}
		return worth
	case edition.Trip:
		if target.Is(table.Prone | table.Flying) {
			return 0
		}
		return menace * forFlooring
	case edition.Disarm:
		return a.disarmWorth()
	}
	shove := hurl.Swept(a.Table, target.Counter, hurl.Level(a.Table, c.At, target.At, c.Facing), a.Force/10-target.Resistance().Total())
	worth, _ := a.landingWorth(target, &shove)
	return worth
}

// disarmWorth is something if the target's biggest attack needs what they have in hand.
func (a *attempt) disarmWorth() float64 {
	focus, armed := effect.FocusAtStake(a.target, &a.Blow)
	if best := a.biggest(a.target); !armed || best == nil || best.Focus != focus {
		return 0
	}
	return 0.1 * effect.Menace(a.Fight, a.target) * (1 - contest(a.target.STR, a.Force))
}

// knockbackWorth follows a little more than the average knockback, into whatever it would hit.
func (a *attempt) knockbackWorth() (worth float64, purpose string) {
	// What lies in the last cells is hit only on a good roll.
	const luck, lucky = 2, 0.35
	c, target := a.c, a.target
	if !effect.KnocksBack(&a.Attack) || a.Area || a.Fans() || target.Rides > 0 {
		return 0, ""
	}
	h := effect.HarmOf(&a.Attack)
	body := a.Profile(target, h).Body
	if a.DoubleKnockback {
		body *= 2
	}
	force := int(body-3.5*float64(knockback.Dice(a.Fight, &h, target).Total())+0.5) - target.Resistance().Total()
	if force <= 0 {
		return 0, ""
	}
	trace := knockback.Follow(a.Fight, target, force+luck, hurl.Away(a.Table, a.Mount(c).Footprint(), target.Footprint(), c.Facing))
	for _, impact := range trace.Impacts {
		share := 0.7
		if impact.Travelled >= force {
			share = lucky
		}
		impact.Cells = max(1, impact.Cells-luck)
		crash := knockback.ImpactDice(impact)
		worth += share * a.joltWorth(target, crash)
		if impact.Other == nil {
			purpose = cmp.Or(purpose, into(a.Board, impact))
			continue
		}
		worth += share / 0.7 * onOther(c, a.Of(impact.Other), a.joltWorth(a.Of(impact.Other), crash))
		if c.Opposes(impact.Other) {
			purpose = "to knock them into " + impact.Other.Name
		}
	}
	landing, where := a.landingWorth(target, &trace)
	if where != "" {
		purpose = "to send them " + where
	}
	return worth + 0.7*landing + 0.04, purpose
}

func into(b *board.Board, impact hurl.Impact) string {
	switch {
	case len(impact.Obstacle.Sections) == 0 && impact.Beyond.Altitude > 0:
		return "to knock them skyward"
	case len(impact.Obstacle.Sections) == 0:
		return "to drive them into the ground"
	case b.Section(impact.Obstacle.Toughest).Floor:
		return "to drive them through the floor"
	}
	return "to knock them into a wall"
}

// landingWorth is that of the place where a trace leaves someone, and of the crowds on the way.
func (t tactician) landingWorth(target *fight.Character, trace *hurl.Trace) (worth float64, whither string) {
	if trace.End == target.Place() {
		return 0, ""
	}
	if t.Board.Has(board.Crowd) {
		worth -= 0.1 * float64(collateral.PeopleIn(t.Table, trace.Way))
	}
	end := target.FootprintAt(trace.End)
	if t.Board.TerrainOf(end)&board.Harmful != 0 {
		worth += forFlooring
	}
	if drop := fall.Height(t.Table, end, true); drop > 1 && !target.Is(table.Flying) {
		return worth + t.joltWorth(target, t.FallDice(drop)) + 2*forFlooring, "over the edge"
	}
	return worth, ""
}
