package faserip

import (
	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/hurl"
	"knockback/rules/internal/words"
)

// burden names what a character is carrying, if anything.
func (f *Fight) burden(c *Character) string {
	if load := f.Load(c.Counter); load != nil {
		return load.Name
	}
	if c.Holds > 0 {
		return f.Board.Section(c.Holds - 1).Name
	}
	return ""
}

func (f *Fight) checkLift(c *Character, name string, mass int) error {
	strength := f.rankOf(c.Strength)
	switch {
	case c.Rides > 0:
		return refuse.Cannot("%s is being carried.", c.Name)
	case f.burden(c) != "":
		return refuse.Cannot("%s is already carrying %s.", c.Name, f.burden(c))
	case mass > strength.Lifts:
		return refuse.Cannot("%s Strength lifts %d kg, and %s weighs %d.",
			strength.name, strength.Lifts, name, mass)
	}
	return nil
}

func (f *Fight) checkHoist(c, load *Character) error {
	switch {
	case load == c || load.Rides > 0 || f.burden(load) != "":
		return refuse.Cannot("Nobody picks up themselves, the carried or a carrier.")
	case c.Opposes(load.Counter) && !load.Is(table.Unconscious) && (!load.pinned() || f.holder(load) != c):
		return refuse.Cannot("%s needs a full hold on %s to pick them up.", c.Name, load.Name)
	}
	return f.checkLift(c, load.Name, f.Lifting.Person)
}

// carry picks up an object or a person, which halves the speed.
func (f *Fight) carry(cmd *syntax.Command) error {
	c, thing := f.who(cmd), cmd.Args[1]
	aim, astray := f.AimAt(c.Counter, thing)
	section, _ := f.Object(thing.Text)
	var name string
	var heavy error
	if aim.Target == table.Nobody {
		name = f.Board.Section(section).Name
		heavy = f.checkLift(c, name, f.Board.Section(section).Mass)
	} else {
		name = f.NameOf(aim)
		heavy = f.checkHoist(c, f.All[aim.Target])
	}
	if err := refuse.First(f.checkActs(c), astray, heavy); err != nil {
		return err
	}
	if err := refuse.First(f.checkTime(c, "Picking up"), f.checkBeside(c, aim, "Picking up")); err != nil {
		return err
	}
	if err := f.busy(c, "Picking up"); err != nil || !c.able() {
		return err
	}
	if aim.Target == table.Nobody {
		f.PickUp(c.Counter, section)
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

func (f *Fight) checkBeside(c *Character, aim table.Aim, what string) error {
	if f.Beside(c.Place(), aim) {
		return nil
	}
	return f.Unless(f.NotBeside(c.Counter, aim, what))
}

// drop puts down what is carried, and ends any hold. It takes no time.
func (f *Fight) drop(cmd *syntax.Command) error {
	c := f.who(cmd)
	if err := f.checkActs(c); err != nil {
		return err
	}
	if f.burden(c) == "" && len(f.captives(c)) == 0 {
		return refuse.Cannot("%s has hold of nothing.", c.Name)
	}
	near := board.Place{Cell: c.At, Altitude: c.Altitude}
	if len(cmd.Args) > 1 {
		near.Cell = cmd.Args[1].Cells[0]
	}
	if err := f.checkBeside(c, table.Aim{Target: table.Nobody, At: near}, "Putting down"); err != nil {
		return err
	}
	f.unload(c, near.Cell)
	for _, captive := range f.captives(c) {
		f.letGo(captive)
	}
	return nil
}

// unload puts whatever a character carries in the free cell nearest to one.
func (f *Fight) unload(c *Character, near grid.Cell) {
	if load := f.Load(c.Counter); load != nil {
		f.putDown(f.of(load), near)
	}
	if c.Holds > 0 {
		object := f.Board.Section(f.SetDown(c.Counter, near))
		f.Note(event.Dropped, c, "%s puts %s down at %s.", c, object.Name, object.Cell).Public()
	}
}

// putDown gives someone who was carried a place of their own.
func (f *Fight) putDown(c *Character, near grid.Cell) {
	f.CarryAlong()
	f.Dismount(c.Counter, near)
	f.Note(event.Dropped, c, "%s is no longer carried, and is at %s.", c, c.At).Public()
	f.fall(c, true)
}

// tearLoose parts a hurled body from its carrier, even if it has gone nowhere.
func (f *Fight) tearLoose(c *Character, trace *hurl.Trace) {
	if c.Rides > 0 {
		f.Dismount(c.Counter, trace.End)
		trace.End = c.At
	}
}

// missile is the attack that a carried object makes.
func (f *Fight) missile(c *Character) Attack {
	object := f.Board.Section(c.Holds - 1)
	return Attack{
		Name: object.Name, Kind: thrown, Rank: min(c.Strength, object.Toughness),
		Range: 1 + max(0, f.rung(c.Strength)-f.rung(f.Lifting.ThrowFrom)),
	}
}

// throw is a ranged attack with the object that is carried.
func (f *Fight) throw(cmd *syntax.Command) error {
	c, name := f.who(cmd), cmd.Args[1].Text
	if err := refuse.First(f.checkActs(c), f.checkKarma(c, cmd)); err != nil {
		return err
	}
	section, isObject := f.Object(name)
	switch {
	case !isObject:
		return refuse.Cannot("Only an object can be thrown, and %s is none.", f.Named(name).Name)
	case c.Holds != section+1:
		return refuse.Cannot("%s must pick %s up before throwing it.", c.Name, f.Board.Section(section).Name)
	}
	b := f.newBlow(c, f.missile(c))
	b.modifier, b.karma = cmd.Number("modifier"), cmd.Number("karma")
	if err := f.aim(b, cmd.Args[2]); err != nil {
		return err
	}
	f.title(b)
	return f.launch(b)
}

// comeDown lands a thrown object as near as is free to where it was aimed.
func (f *Fight) comeDown(b *blow) {
	c := b.by
	object := f.Board.Section(f.SetDown(c.Counter, b.At.Cell))
	f.Note(event.Thrown, c, "%s, thrown by %s, comes down at %s.", words.Capital(object.Name), c, object.Cell).
		Public()
	f.Because("A throw is a ranged attack, for the lower of Strength and the object's strength.")
	if b.target == nil && b.Step == nil {
		f.Cue(event.Cue{Motion: event.Shoot, Who: c.Name, Path: []grid.Cell{c.At, object.Cell}})
	}
}
