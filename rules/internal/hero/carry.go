package hero

import (
	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
)

// lift is the most that STR lifts, in kg: 100 at STR 10, twice as much for each 5 more, and half as much again for 3 or 4 over.
func lift(str int) int {
	mass := usualMass / 4 << min(str/5, 24)
	return mass + str%5/3*mass/2
}

func (f *Fight) checkLift(c *Character, name string, mass, push int) error {
	switch str := c.STR + push; {
	case c.Rides > 0:
		return refuse.Cannot("%s is being carried.", c.Name)
	case mass > lift(str):
		return refuse.Cannot("STR %d lifts %d kg, and %s weighs %d.", str, lift(str), name, mass)
	}
	return nil
}

// burden names what a character is carrying, if anything.
func (f *Fight) burden(c *Character) string {
	if load := f.Load(c.Counter); load != nil {
		return load.Name
	}
	if c.Holds > 0 {
		return f.WallName(c.Holds - 1)
	}
	return ""
}

// carry picks up a person or an object, for half a phase. Someone unwilling must be grabbed first, or now.
func (f *Fight) carry(cmd *syntax.Command) error {
	c, push := f.who(cmd), cmd.Number("push")
	aim, err := f.AimAt(c.Counter, cmd.Args[1])
	section, _ := f.Object(cmd.Args[1].Text)
	var mass int
	switch {
	case f.burden(c) != "":
		err = refuse.Cannot("%s is already carrying %s.", c.Name, f.burden(c))
	case err != nil:
	case aim.Target == table.Nobody:
		mass = f.Board.Section(section).Mass
	case aim.Target == c.ID || f.All[aim.Target].Rides > 0 || f.burden(f.All[aim.Target]) != "":
		err = refuse.Cannot("%s cannot pick %s up: nobody carries themselves, the carried or a carrier.", c.Name, f.NameOf(aim))
	default:
		mass = f.All[aim.Target].Mass
	}
	if err := refuse.First(f.checkReady(c), err, f.checkPush(push)); err != nil {
		return err
	}
	if err := refuse.First(f.checkLift(c, f.NameOf(aim), mass, push), f.takeHalf(c, "Picking up")); err != nil {
		return err
	}
	if err := f.checkBeside(c, aim, "Picking up"); err != nil {
		return err
	}
	f.spend(c, event.Terms{}.Add(push, "for pushing"), "Pushing costs 1 END for each point.")
	name := f.NameOf(aim)
	if aim.Target == table.Nobody {
		f.PickUp(c.Counter, section)
	} else if !f.hoist(c, aim) {
		return nil
	}
	f.Note(event.Carried, c, "%s picks up %s.", c, name).About(f.Aimed(aim)).Public()
	f.Because("Picking up takes half a phase. STR 10 lifts 100 kg, each 5 more doubles it, and 3 or 4 over add half.")
	return nil
}

// hoist takes a person up, and reports whether it worked.
func (f *Fight) hoist(c *Character, aim table.Aim) bool {
	load := f.All[aim.Target]
	if c.Opposes(load.Counter) && !load.Is(table.Unconscious|table.Grabbed) {
		c.Fought = true
		Strike(f, c, &Blow{Attack: punch, Maneuver: grab, Aim: aim, ambush: c.Hidden})
		if c.Grip != load.ID {
			return false
		}
	}
	load.Rides, load.Drift = c.ID+1, Drift{}
	load.Cease(table.Flying)
	f.CarryAlong()
	return true
}

// letGo puts down what is carried, or else ends a grab. It takes no time.
func (f *Fight) letGo(cmd *syntax.Command) error {
	c := f.who(cmd)
	if err := f.checkReady(c); err != nil {
		return err
	}
	if c.Grip == table.Nobody && f.burden(c) == "" {
		return refuse.Cannot("%s has hold of nothing.", c.Name)
	}
	near := c.At
	var far error
	if len(cmd.Args) > 1 {
		near = cmd.Args[1].Cells[0]
		if !f.Board.Adjacent(c.Place(), board.Place{Cell: near, Altitude: c.Altitude}) {
			far = refuse.OutOfReach("%s can put things down only in a cell next to them.", c.Name)
		}
	}
	if err := f.Unless(far); err != nil {
		return err
	}
	f.unload(c, near)
	f.release(c)
	return nil
}

// unload puts whatever a character carries in the free cell nearest to one.
func (f *Fight) unload(c *Character, near grid.Cell) {
	if load := f.Load(c.Counter); load != nil {
		f.CarryAlong()
		f.Dismount(load, near)
		f.Note(event.Dropped, c, "%s puts %s down at %s.", c, load, load.At).Public()
		f.fall(f.of(load), true)
	}
	if c.Holds > 0 {
		section := f.SetDown(c.Counter, near)
		f.Note(event.Dropped, c, "%s puts %s down at %s.", c, f.WallName(section), f.Board.Section(section).Cell).
			Public()
	}
}

// hostage is the grabbed person whom a character is carrying, or nil.
func (f *Fight) hostage(c *Character) *Character {
	if c.Grip != table.Nobody && f.All[c.Grip].Rides == c.ID+1 {
		return f.All[c.Grip]
	}
	return nil
}

func (f *Fight) checkBeside(c *Character, aim table.Aim, deed string) error {
	if f.Beside(c.Place(), aim) {
		return nil
	}
	return f.Unless(f.NotBeside(c.Counter, aim, deed))
}
