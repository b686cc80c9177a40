package movement

import (
	"slices"

	"knockback/rules/event"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/pace"
	"knockback/rules/internal/hero/phase"
	"knockback/rules/internal/hero/wound"
	"knockback/rules/internal/path"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/space"
)

// Board gets into a vehicle from beside it, for half a phase. Anyone who is being carried takes a seat too.
func Board(f *fight.Fight, cmd *syntax.Command) error {
	c, vehicle := f.Who(cmd), f.Of(f.Named(cmd.Args[1].Text))
	party := partyOf(f, c)
	if err := refuse.First(f.CheckReady(c), pace.CheckFree(c), checkSeats(f, vehicle, party)); err != nil {
		return err
	}
	if err := changeSeat(f, c, "Boarding"); err != nil {
		return err
	}
	if !f.Touching(c.Counter, vehicle.Counter) {
		if err := f.Unless(refuse.OutOfReach("%s must be next to %s to board it.", c.Name, vehicle.Name)); err != nil {
			return err
		}
	}
	for _, passenger := range party {
		from := passenger.Place()
		f.Embark(passenger, vehicle.Counter)
		f.Shelter(f.Of(passenger))
		seat := "as a passenger"
		if f.Driven(passenger) != nil {
			seat = "and takes the wheel"
		}
		f.Note(event.Boarded, passenger, "%s boards %s, %s.", passenger, vehicle, seat).Public()
		f.Cue(table.CueOf(event.Leap, passenger.Name, from, vehicle.Place()))
	}
	f.Because("Boarding takes half a phase. " + f.Explain("aboard"))
	if driver := f.Driver(vehicle.Counter); driver != nil && driver.Hidden && !c.Hidden && driver.Side != c.Side {
		driver.Hidden = false
		f.Announce(driver, "Revealed", "%s finds %s at the wheel.", c, driver).Public()
	}
	return nil
}

// Seat is the GM putting someone in a vehicle, from anywhere and in no time.
func Seat(f *fight.Fight, cmd *syntax.Command) error {
	c, vehicle := f.Who(cmd), f.Of(f.Named(cmd.Args[1].Text))
	party := partyOf(f, c)
	if f.VehicleOf(c.Counter) == vehicle.Counter {
		return refuse.Cannot("%s is already aboard %s.", c.Name, vehicle.Name)
	}
	if err := checkSeats(f, vehicle, party); err != nil {
		return err
	}
	for _, passenger := range party {
		from := passenger.Place()
		f.Embark(passenger, vehicle.Counter)
		f.Shelter(f.Of(passenger))
		f.GM(passenger, "%s is put aboard %s.", passenger, vehicle).Public()
		f.Cue(table.CueOf(event.Blink, passenger.Name, from, vehicle.Place()))
	}
	closePath(f, c)
	return nil
}

// partyOf is a character, and anyone whom they carry.
func partyOf(f *fight.Fight, c *fight.Character) []*table.Counter {
	if load := f.Load(c.Counter); load != nil {
		return []*table.Counter{c.Counter, load}
	}
	return []*table.Counter{c.Counter}
}

func checkSeats(f *fight.Fight, vehicle *fight.Character, party []*table.Counter) error {
	free := vehicle.Sheet.Seats - len(f.Passengers(vehicle.Counter))
	big := slices.IndexFunc(party, func(c *table.Counter) bool { return c.Vehicle || c.Shape.Extent() > 0 })
	switch {
	case !vehicle.Vehicle:
		return refuse.Cannot("%s is not a vehicle.", vehicle.Name)
	case big >= 0:
		return refuse.Cannot("%s is too big to ride in %s.", party[big].Name, vehicle.Name)
	case free < len(party) && free > 0:
		return refuse.Cannot("%s has one seat left, and none for %s.", vehicle.Name, party[1].Name)
	case free < len(party):
		return refuse.Cannot("%s has no seat left.", vehicle.Name)
	}
	return nil
}

// changeSeat spends half a phase, and closes the path so far, which was at another rate.
func changeSeat(f *fight.Fight, c *fight.Character, what string) error {
	if err := phase.TakeHalf(f, c, what); err != nil {
		return err
	}
	closePath(f, c)
	return nil
}

func closePath(f *fight.Fight, c *fight.Character) {
	c.Phase.Used += pace.PathHalves(f, c)
	c.Mode, c.Path, c.Phase.PathEND, c.Phase.Push, c.Phase.RunUpLost = "", path.Path{}, 0, 0, 0
}

// Leave gets out of a vehicle, to a place beside it, for half a phase.
func Leave(f *fight.Fight, cmd *syntax.Command) error {
	c := f.Who(cmd)
	vehicle, from, to := f.Mount(c), c.Place(), cmd.Args[1].Place(c.Altitude)
	var may error
	switch body := c.FootprintAt(to); {
	case vehicle == c:
		may = refuse.Cannot("%s is not aboard a vehicle.", c.Name)
	case c.Is(table.Entangled | table.Grabbed):
		may = refuse.Cannot("%s is held, and must escape first.", c.Name)
	case !f.Board.Fits(body):
		may = refuse.Blocked("%s is filled by %s.", to.Cell, f.WallName(f.Board.Piercing(body)[0]))
	case !space.Free(f.Table, to, c.Counter) && !f.Occupant(body, c.Counter).Hidden:
		may = refuse.Blocked("%s is at %s.", f.Occupant(body, c.Counter).Name, to.Cell)
	}
	if err := refuse.First(f.CheckReady(c), may); err != nil {
		return err
	}
	if err := changeSeat(f, c, "Leaving a vehicle"); err != nil {
		return err
	}
	if !f.Board.Touching(vehicle.Footprint(), c.FootprintAt(to)) {
		if err := f.Unless(refuse.OutOfReach("%s can get out only into a cell next to %s.", c.Name, vehicle.Name)); err != nil {
			return err
		}
	}
	space.Dismount(f.Table, c.Counter, to)
	if f.Aloft(c.Counter) && c.Flight > 0 && !c.Is(table.Prone) {
		c.Become(table.Flying)
	}
	f.Note(event.Boarded, c, "%s leaves %s, and is at %s.", c, vehicle, f.Where(c.Place())).Public()
	f.Because("Leaving a vehicle takes half a phase.")
	f.Cue(table.CueOf(event.Leap, c.Name, from, c.Place()))
	wound.Arrive(f, c, from, 0)
	return nil
}
