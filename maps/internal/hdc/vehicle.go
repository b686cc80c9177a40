package hdc

// The limits of the rules.
const (
	longestVehicle = 30
	mostSeats      = 500
)

func (ph *physique) vehicleLength() int {
	return within(enlarged(ph.vehicleSize), 1, longestVehicle)
}

// seats are two to each square inch of a floor that is half as wide as it is long.
func (ph *physique) seats() int { return within(enlarged(2*ph.vehicleSize), 1, mostSeats) }

func (ph *physique) writeVehicle(t *table) {
	t.flag("vehicle", ph.vehicle)
	if ph.vehicle {
		t.number("length", ph.vehicleLength())
		t.number("seats", ph.seats())
	}
}

func (ph *physique) reportVehicle(armed bool) {
	if !ph.vehicle {
		return
	}
	size := ph.vehicleSize
	ph.report.skip("Seats: the file does not count them, so %d are taken from its Size", ph.seats())
	if wide := enlarged(size - 3); wide > 1 {
		ph.report.skip("Its shape: it is %d″ long and %d″ wide, but fills %d″ by 1″", enlarged(size), wide, ph.vehicleLength())
	}
	if armed {
		ph.report.skip("Using its attacks: a vehicle has no phase, so put them on the sheet of whoever fires them")
	}
}
