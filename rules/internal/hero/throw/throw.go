// Package throw picks up and throws people and things.
package throw

import (
	"fmt"

	"knockback/rules/event"
	"knockback/rules/internal/hero/attack/blow"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/grip"
	"knockback/rules/internal/hero/phase"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/object"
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
