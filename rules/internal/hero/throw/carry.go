package throw

import (
	"knockback/rules/event"
	"knockback/rules/internal/hero/attack/blow"
	"knockback/rules/internal/hero/attack/shape"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/grip"
	"knockback/rules/internal/hero/phase"
	"knockback/rules/internal/hero/wound"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/object"
	"knockback/rules/internal/table/parse"
	"knockback/rules/internal/table/touch"
)

// Carry picks up a person or an object, for half a phase. Someone unwilling must be grabbed first, or now.
func Carry(f *fight.Fight, cmd *syntax.Command) error {
	c, push := f.Who(cmd), cmd.Number("push")
	aim, err := parse.Aim(f.Table, c.Counter, cmd.Args[1])
	section, _ := object.Named(f.Table, cmd.Args[1].Text)
	var mass int
	switch {
	case grip.Burden(f, c) != "":
		err = refuse.Cannot("%s is already carrying %s.", c.Name, grip.Burden(f, c))
	case err != nil:
	case aim.Target == table.Nobody:
		mass = f.Board.Section(section).Mass
	case f.All[aim.Target].Aboard():
		err = refuse.OutOfReach("%s is inside a vehicle.", f.NameOf(aim))
	case aim.Target == c.ID || f.All[aim.Target].Rides > 0 || grip.Burden(f, f.All[aim.Target]) != "":
		err = refuse.Cannot("%s cannot pick %s up: nobody carries themselves, the carried or a carrier.",
			c.Name, f.NameOf(aim))
	case f.All[aim.Target].Is(table.Desolid):
		err = refuse.Cannot("%s is desolid, and cannot be picked up.", f.NameOf(aim))
	default:
		mass = f.All[aim.Target].Mass
	}
	if err := refuse.First(f.CheckReady(c), err, f.CheckPush(push)); err != nil {
		return err
	}
	err = refuse.First(grip.CheckLift(c, f.NameOf(aim), mass, push), phase.TakeHalf(f, c, "Picking up"))
	if err == nil && aim.Target != table.Nobody && resists(c, f.All[aim.Target]) {
		err = phase.CheckPeace(f, c)
	}
	if err := refuse.First(err, touch.CheckBeside(f.Table, c.Counter, aim, "Picking up")); err != nil {
		return err
	}
	wound.SpendPush(f, c, push)
	name := f.NameOf(aim)
	if aim.Target == table.Nobody {
		object.PickUp(f.Table, c.Counter, section)
	} else if !hoist(f, c, aim) {
		return nil
	}
	f.Note(event.Carried, c, "%s picks up %s.", c, name).About(f.Aimed(aim)).Public()
	f.Because("Picking up takes half a phase. STR 10 lifts 100 kg, each 5 more doubles it, and 3 or 4 over add half.")
	return nil
}

// resists reports whether someone must be grabbed to be picked up.
func resists(c, load *fight.Character) bool {
	return c.Opposes(load.Counter) && !load.Is(table.Unconscious|table.Grabbed)
}

// hoist takes a person up, and reports whether it worked.
func hoist(f *fight.Fight, c *fight.Character, aim table.Aim) bool {
	load := f.All[aim.Target]
	if resists(c, load) {
		c.Fought = true
		grab := blow.Plain(f.Edition, edition.Grab)
		grab.Aim = aim
		shape.Deliver(f, c, &grab, nil)
		if c.Grip != load.ID {
			return false
		}
	}
	load.Rides, load.Drift = c.ID+1, fight.Drift{}
	load.Cease(table.Flying)
	f.CarryAlong()
	return true
}
