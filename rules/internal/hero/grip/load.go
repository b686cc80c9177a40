package grip

import (
	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/hero/wound"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/object"
	"knockback/rules/internal/table/space"
	"knockback/rules/internal/table/touch"
)

// Lift is the most that STR lifts, in kg: 100 at STR 10, twice as much for each 5 more,
// and half as much again for 3 or 4 over.
func Lift(str int) int {
	mass := sheet.UsualMass / 4 << min(str/5, 24)
	return mass + str%5/3*mass/2
}

// CheckLift refuses a load that is too heavy, or a lifter who is being carried.
func CheckLift(c *fight.Character, name string, mass, push int) error {
	switch str := c.STR + push; {
	case c.Is(table.Desolid):
		return refuse.Cannot("%s is desolid, and cannot lift anything.", c.Name)
	case c.Aboard():
		return refuse.Cannot("%s is inside a vehicle.", c.Name)
	case c.Rides > 0:
		return refuse.Cannot("%s is being carried.", c.Name)
	case mass > Lift(str):
		return refuse.Cannot("STR %d lifts %d kg, and %s weighs %d.", str, Lift(str), name, mass)
	}
	return nil
}

// Burden names what a character is carrying, if anything.
func Burden(f *fight.Fight, c *fight.Character) string { return object.Burden(f.Table, c.Counter) }

// LetGo puts down what is carried, or else ends a grab. It takes no time.
func LetGo(f *fight.Fight, cmd *syntax.Command) error {
	c := f.Who(cmd)
	if err := f.CheckReady(c); err != nil {
		return err
	}
	if c.Grip == table.Nobody && Burden(f, c) == "" {
		return refuse.Cannot("%s has hold of nothing.", c.Name)
	}
	near := c.Place()
	var far error
	if len(cmd.Args) > 1 {
		near = cmd.Args[1].Place(c.Altitude)
		if !touch.Beside(f.Table, c.Footprint(), table.Spot(near)) {
			far = refuse.OutOfReach("%s can put things down only in a cell next to them.", c.Name)
		}
	}
	if err := f.Unless(far); err != nil {
		return err
	}
	Unload(f, c, near)
	Release(f, c)
	return nil
}

// Unload puts whatever a character carries in the free place nearest to one.
func Unload(f *fight.Fight, c *fight.Character, near board.Place) {
	if load := f.Load(c.Counter); load != nil {
		f.CarryAlong()
		space.Dismount(f.Table, load, near)
		f.Note(event.Dropped, c, "%s puts %s down at %s.", c, load, load.At).Public()
		wound.Fall(f, f.Of(load), true)
	}
	if c.Holds > 0 {
		section := object.SetDown(f.Table, c.Counter, near)
		at := f.Board.Section(section).Cell
		f.Note(event.Dropped, c, "%s puts %s down at %s.", c, f.WallName(section), at).Public()
	}
}

// Hostage is the grabbed person whom a character is carrying, or nil.
func Hostage(f *fight.Fight, c *fight.Character) *fight.Character {
	if c.Grip != table.Nobody && f.All[c.Grip].Rides == c.ID+1 {
		return f.All[c.Grip]
	}
	return nil
}
