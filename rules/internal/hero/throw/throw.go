// Package throw picks up and throws people and things.
package throw

import (
	"fmt"

	"knockback/rules/event"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/attack/blow"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/grip"
	"knockback/rules/internal/hero/knockback"
	"knockback/rules/internal/hero/phase"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/hero/wall"
	"knockback/rules/internal/hero/wound"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/fall"
	"knockback/rules/internal/table/hurl"
	"knockback/rules/internal/table/object"
	"knockback/rules/internal/table/space"
)

// Range is how far that STR throws that mass: 2 cells less for each doubling of 100 kg,
// and 2 more for each halving.
func Range(str, mass int) int {
	cells := str*2/5 - 4 - 2*sheet.Doublings(mass)
	for mass = max(1, mass); 2*mass <= sheet.UsualMass; mass *= 2 {
		cells += 2
	}
	return cells
}

// throwingSTR is that of the grab if there is one, which may be telekinetic.
func throwingSTR(c, thrown *fight.Character) int {
	if c.Grip == thrown.ID {
		return c.GripStrength()
	}
	return c.STR
}

// arrivesReady reports whether someone thrown is an ally who holds a phase, to use on landing beside the target.
func arrivesReady(c, thrown *fight.Character) bool {
	return thrown.Is(table.Holding) && !c.Opposes(thrown.Counter)
}

// Check refuses a throw, wherever it is aimed.
func Check(f *fight.Fight, c, thrown *fight.Character, push int) error {
	var may error
	switch {
	case thrown == c:
		may = refuse.Cannot("%s cannot throw themselves.", c.Name)
	case c.Is(table.Desolid) || thrown.Is(table.Desolid):
		may = refuse.Cannot("Nobody who is desolid can throw or be thrown.")
	case c.Opposes(thrown.Counter) && c.Grip != thrown.ID && thrown.Rides != c.ID+1:
		may = refuse.Cannot("%s must grab %s before throwing them.", c.Name, thrown.Name)
	default:
		may = refuse.First(checkFooting(c, thrown), checkStrength(throwingSTR(c, thrown)+push, thrown))
	}
	return refuse.First(f.CheckReady(c), f.CheckPush(push), may,
		phase.CheckTime(f, c, 1, "A throw"), phase.CheckPeace(f, c), f.Unless(checkNear(f, c, thrown)))
}

func checkFooting(c, thrown *fight.Character) error {
	if c.Rides == thrown.ID+1 && !c.Aboard() {
		return refuse.Cannot("%s cannot throw %s while being carried by them.", c.Name, thrown.Name)
	}
	return nil
}

func checkStrength(str int, thrown *fight.Character) error {
	if Range(str, thrown.Mass) < 1 {
		return refuse.Cannot("STR %d is too little to throw %s, who weighs %d kg.", str, thrown.Name, thrown.Mass)
	}
	return nil
}

func checkNear(f *fight.Fight, c, thrown *fight.Character) error {
	if c.Grip != thrown.ID && !f.Touching(c.Counter, thrown.Counter) {
		return refuse.OutOfReach("%s must be next to %s to throw them.", c.Name, thrown.Name)
	}
	return nil
}

// A bodyThrow is a legal throw of a person.
type bodyThrow struct {
	f         *fight.Fight
	c, thrown *fight.Character
	*toss
}

func (b bodyThrow) Foresee(p *table.Foresight) { preview(b.f, p, b.c, b.thrown, b.toss) }

func (b bodyThrow) Do() {
	f, c, thrown, t := b.f, b.c, b.thrown, b.toss
	f.Credit(c.Counter)
	defer f.Credit(nil)
	thrown.Fought = true
	begin(f, c, t)
	if t.grip != nil && blow.RollToHit(f, c, t.grip, blow.ToHit(f, c, t.grip)).Hits == 0 {
		if thrown.Rides == c.ID+1 {
			grip.Unload(f, c, c.Place())
		}
		grip.Release(f, c)
		phase.Finish(f, c)
		return
	}
	heave(f, c, thrown, t)
	phase.Finish(f, c)
	// The clock waits for a thrown ally, whose held phase it might otherwise run past.
	if thrown.ThrownAt() && thrown.Is(table.Holding) && f.Timing.Actor == table.Nobody {
		thrown.Cease(table.Holding)
		f.Activate(thrown)
	}
}

// heave throws someone who has not slipped away.
func heave(f *fight.Fight, c, thrown *fight.Character, t *toss) {
	f.Note(event.Thrown, c, "%s throws %s toward %s.", c, thrown, f.Where(t.to)).Public()
	f.Because(fmt.Sprintf("STR %d throws %s up to %s. They and whatever they hit take STR's dice.",
		t.str, thrown.Name, f.Length(t.furthest)))
	if c.Grip == thrown.ID {
		grip.Release(f, c)
	}
	trace := letFly(f, c, t)
	fling(f, c, thrown, &trace, t.dice)
}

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
	wound.Spoil(f, thrown, "thrown")
	if ready {
		thrown.HelpedBy(c, &sheet.Attack{Kind: sheet.Normal, Dice: d}, true)
		trace.Impacts = nil
		hurl.TellLanded(f.Table, thrown.Counter, trace, event.Glide)
		wound.Arrive(f, thrown, from, 0)
		return
	}
	// The roll goes by either name, as it is both a blow and an impact.
	h := f.RollHarm(c.Counter, f.Cup.Either(dice.DamageRoll, dice.ImpactRoll), damage.Plain(d))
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

// Command sends a grabbed enemy or a willing ally toward a target.
func Command(f *fight.Fight, cmd *syntax.Command) error {
	c, push := f.Who(cmd), cmd.Number("push")
	if f.Named(cmd.Args[1].Text) == nil {
		section, _ := object.Named(f.Table, cmd.Args[1].Text)
		return throwObject(f, c, section, cmd)
	}
	thrown := f.Of(f.Named(cmd.Args[1].Text))
	to := markOf(f, thrown, cmd.Args[2])
	if err := Check(f, c, thrown, push); err != nil {
		return err
	}
	if to == thrown.Place() {
		return refuse.Cannot("%s is already at %s.", thrown.Name, to.Cell)
	}
	str := throwingSTR(c, thrown)
	t := &toss{
		name: thrown.Name, to: to, dice: damage.StrengthDice(str + push), furthest: Range(str+push, thrown.Mass),
	}
	aimThrow(f, c, thrown, t)
	t.str, t.cost = str+push, f.StrengthCost(c, str, push)
	f.Perform(bodyThrow{f, c, thrown, t})
	return nil
}
