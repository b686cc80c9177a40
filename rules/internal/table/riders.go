package table

import (
	"slices"
)

// Load is whoever a character is carrying, or nil.
func (r *Roster) Load(c *Counter) *Counter {
	for _, other := range r.Counters {
		if other.Rides == c.ID+1 && !other.Aboard() {
			return other
		}
	}
	return nil
}

// Carrier is whoever is carrying a character, or nil.
func (r *Roster) Carrier(c *Counter) *Counter {
	if c.Rides == 0 || c.Aboard() {
		return nil
	}
	return r.Seats[c.Rides-1]
}

// Aboard reports whether the character is inside a vehicle.
func (c *Counter) Aboard() bool { return c.Boarded > 0 && c.Rides > 0 }

// VehicleOf is the one that a character is aboard, or nil.
func (r *Roster) VehicleOf(c *Counter) *Counter {
	if !c.Aboard() {
		return nil
	}
	return r.Seats[c.Rides-1]
}

// Passengers lists those aboard a vehicle, in the order in which they boarded.
func (r *Roster) Passengers(vehicle *Counter) (aboard []*Counter) {
	if !vehicle.Vehicle {
		return nil
	}
	for _, c := range r.Counters {
		if r.VehicleOf(c) == vehicle {
			aboard = append(aboard, c)
		}
	}
	slices.SortStableFunc(aboard, func(a, b *Counter) int { return a.Boarded - b.Boarded })
	return aboard
}

// Driver is whoever is conscious and has been aboard a vehicle longest, or nil.
func (r *Roster) Driver(vehicle *Counter) *Counter {
	for _, c := range r.Passengers(vehicle) {
		if !c.Is(Unconscious) {
			return c
		}
	}
	return nil
}

// Driven is the vehicle that a character is driving, or nil.
func (r *Roster) Driven(c *Counter) *Counter {
	if vehicle := r.VehicleOf(c); vehicle != nil && r.Driver(vehicle) == c {
		return vehicle
	}
	return nil
}

// Embark puts someone inside a vehicle.
func (r *Roster) Embark(c, vehicle *Counter) {
	last := 0
	for _, other := range r.Passengers(vehicle) {
		last = other.Boarded
	}
	c.Rides, c.Boarded = vehicle.ID+1, last+1
	c.Cease(Flying)
	c.MoveTo(vehicle.Place())
}

// GetOff ends being carried or aboard, and leaves the character where they are.
func (c *Counter) GetOff() { c.Rides, c.Boarded = 0, 0 }

// CarryAlong keeps the carried with their carriers, and those aboard with their vehicles, which may be carried too.
func (r *Roster) CarryAlong() {
	for _, c := range r.Counters {
		if carrier := r.Carrier(c); carrier != nil {
			c.MoveTo(carrier.Place())
		}
	}
	for _, c := range r.Counters {
		if vehicle := r.VehicleOf(c); vehicle != nil {
			c.MoveTo(vehicle.Place())
		}
	}
}
