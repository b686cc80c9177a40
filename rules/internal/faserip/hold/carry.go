package hold

import (
	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/faserip/fight"
	"knockback/rules/internal/faserip/harm"
	"knockback/rules/internal/faserip/turn"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/object"
	"knockback/rules/internal/table/parse"
	"knockback/rules/internal/table/space"
	"knockback/rules/internal/table/touch"
)

func checkLift(f *fight.Fight, c *fight.Character, name string, mass int) error {
	strength := f.RankOf(c.Strength)
	switch {
	case c.Rides > 0:
		return refuse.Cannot("%s is being carried.", c.Name)
	case f.Burden(c) != "":
		return refuse.Cannot("%s is already carrying %s.", c.Name, f.Burden(c))
	case mass > strength.Lifts:
		return refuse.Cannot("%s Strength lifts %d kg, and %s weighs %d.",
			strength.Name, strength.Lifts, name, mass)
	}
	return nil
}

func checkHoist(f *fight.Fight, c, load *fight.Character) error {
	switch {
	case load == c || load.Rides > 0 || f.Burden(load) != "":
		return refuse.Cannot("Nobody picks up themselves, the carried or a carrier.")
	case c.Opposes(load.Counter) && !load.Is(table.Unconscious) && (!load.Pinned() || f.Holder(load) != c):
		return refuse.Cannot("%s needs a full hold on %s to pick them up.", c.Name, load.Name)
	}
	return checkLift(f, c, load.Name, f.Lifting.Person)
}

// Carry picks up an object or a person, which halves the speed.
func Carry(f *fight.Fight, cmd *syntax.Command) error {
	c, thing := f.Who(cmd), cmd.Args[1]
	aim, astray := parse.Aim(f.Table, c.Counter, thing)
	section, _ := object.Named(f.Table, thing.Text)
	var name string
	var heavy error
	if aim.Target == table.Nobody {
		name = f.Board.Section(section).Name
		heavy = checkLift(f, c, name, f.Board.Section(section).Mass)
	} else {
		name = f.NameOf(aim)
		heavy = checkHoist(f, c, f.All[aim.Target])
	}
	if err := refuse.First(turn.CheckActs(f, c), astray, heavy); err != nil {
		return err
	}
	if err := refuse.First(turn.CheckTime(f, c, "Picking up"), touch.CheckBeside(f.Table, c.Counter, aim, "Picking up")); err != nil {
		return err
	}
	if err := turn.Busy(f, c, "Picking up"); err != nil || !c.Able() {
		return err
	}
	if aim.Target == table.Nobody {
		object.PickUp(f.Table, c.Counter, section)
	} else {
		load := f.All[aim.Target]
		load.Rides = c.ID + 1
		load.Cease(table.Flying)
		f.CarryAlong()
	}
	f.Note(event.Carried, c, "%s picks up %s.", c, name).About(f.Aimed(aim)).Public()
	f.Because("Strength's rank says what can be lifted. Picking up halves the speed for the round.")
	return nil
}

// Drop puts down what is carried, and ends any hold. It takes no time.
func Drop(f *fight.Fight, cmd *syntax.Command) error {
	c := f.Who(cmd)
	if err := turn.CheckActs(f, c); err != nil {
		return err
	}
	if f.Burden(c) == "" && len(f.Captives(c)) == 0 {
		return refuse.Cannot("%s has hold of nothing.", c.Name)
	}
	near := c.Place()
	if len(cmd.Args) > 1 {
		near = cmd.Args[1].Place(c.Altitude)
	}
	if err := touch.CheckBeside(f.Table, c.Counter, table.Spot(near), "Putting down"); err != nil {
		return err
	}
	unload(f, c, near)
	for _, captive := range f.Captives(c) {
		letGo(f, captive)
	}
	return nil
}

// unload puts whatever a character carries in the free cell nearest to one.
func unload(f *fight.Fight, c *fight.Character, near board.Place) {
	if load := f.Load(c.Counter); load != nil {
		putDown(f, f.Of(load), near)
	}
	if c.Holds > 0 {
		object := f.Board.Section(object.SetDown(f.Table, c.Counter, near))
		f.Note(event.Dropped, c, "%s puts %s down at %s.", c, object.Name, object.Cell).Public()
	}
}

// putDown gives someone who was carried a place of their own.
func putDown(f *fight.Fight, c *fight.Character, near board.Place) {
	f.CarryAlong()
	space.Dismount(f.Table, c.Counter, near)
	f.Note(event.Dropped, c, "%s is no longer carried, and is at %s.", c, c.At).Public()
	harm.Fall(f, c, true)
}
