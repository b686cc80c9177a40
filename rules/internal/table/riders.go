package table

import (
	"slices"

	"knockback/rules/internal/board"
)

// Load is whoever a character is carrying, or nil.
func (t *Table) Load(c *Counter) *Counter {
	for _, other := range t.Counters {
		if other.Rides == c.ID+1 && !other.Aboard() {
			return other
		}
	}
	return nil
}

// Carrier is whoever is carrying a character, or nil.
func (t *Table) Carrier(c *Counter) *Counter {
	if c.Rides == 0 || c.Aboard() {
		return nil
	}
	return t.Seats[c.Rides-1]
}

// Aboard reports whether the character is inside a vehicle.
func (c *Counter) Aboard() bool { return c.Boarded > 0 && c.Rides > 0 }

// VehicleOf is the one that a character is aboard, or nil.
func (t *Table) VehicleOf(c *Counter) *Counter {
	if !c.Aboard() {
		return nil
	}
	return t.Seats[c.Rides-1]
}

// Passengers lists those aboard a vehicle, in the order in which they boarded.
func (t *Table) Passengers(vehicle *Counter) (aboard []*Counter) {
	if !vehicle.Vehicle {
		return nil
	}
	for _, c := range t.Counters {
		if t.VehicleOf(c) == vehicle {
			aboard = append(aboard, c)
		}
	}
	slices.SortStableFunc(aboard, func(a, b *Counter) int { return a.Boarded - b.Boarded })
	return aboard
}

// Driver is whoever is conscious and has been aboard a vehicle longest, or nil.
func (t *Table) Driver(vehicle *Counter) *Counter {
	for _, c := range t.Passengers(vehicle) {
		if !c.Is(Unconscious) {
			return c
		}
	}
	return nil
}

// Driven is the vehicle that a character is driving, or nil.
func (t *Table) Driven(c *Counter) *Counter {
	if vehicle := t.VehicleOf(c); vehicle != nil && t.Driver(vehicle) == c {
		return vehicle
	}
	return nil
}

// Embark puts someone inside a vehicle.
func (t *Table) Embark(c, vehicle *Counter) {
	last := 0
	for _, other := range t.Passengers(vehicle) {
		last = other.Boarded
	}
	c.Rides, c.Boarded = vehicle.ID+1, last+1
	c.Cease(Flying)
	c.MoveTo(vehicle.Place())
}

// GetOff ends being carried or aboard, and leaves the character where they are.
func (c *Counter) GetOff() { c.Rides, c.Boarded = 0, 0 }

// Dismount gives someone who was carried or aboard a place of their own, as near to one as is free.
func (t *Table) Dismount(c *Counter, near board.Place) {
	if c.Rides > 0 {
		c.GetOff()
		t.Put(c, near)
	}
}

// CarryAlong keeps the carried with their carriers, and those aboard with their vehicles, which may be carried too.
func (t *Table) CarryAlong() {
	for _, c := range t.Counters {
		if carrier := t.Carrier(c); carrier != nil {
			c.MoveTo(carrier.Place())
		}
	}
	for _, c := range t.Counters {
		if vehicle := t.VehicleOf(c); vehicle != nil {
			c.MoveTo(vehicle.Place())
		}
	}
}
