package hdc

// The limits of the rules.
const (
	longestVehicle = 30
	mostSeats      = 500
)

func (r *reader) vehicleLength() int {
	return within(enlarged(r.standing.vehicleSize), 1, longestVehicle)
}

// seats are two to each square inch of a floor that is half as wide as it is long.
func (r *reader) seats() int { return within(enlarged(2*r.standing.vehicleSize), 1, mostSeats) }

func (r *reader) writeVehicle(t *table) {
	t.flag("vehicle", r.vehicle)
	if r.vehicle {
		t.number("length", r.vehicleLength())
		t.number("seats", r.seats())
	}
}

func (r *reader) reportVehicle() {
	if !r.vehicle {
		return
	}
	size := r.standing.vehicleSize
	r.skip("Seats: the file does not count them, so %d are taken from its Size", r.seats())
	if wide := enlarged(size - 3); wide > 1 {
		r.skip("Its shape: it is %d″ long and %d″ wide, but fills %d″ by 1″", enlarged(size), wide, r.vehicleLength())
	}
	if len(r.attacks) > 0 {
		r.skip("Using its attacks: a vehicle has no phase, so put them on the sheet of whoever fires them")
	}
}
