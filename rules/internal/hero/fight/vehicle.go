package fight

import "knockback/rules/internal/refuse"

// A Cabin is what a vehicle adds to the defences of those aboard.
type Cabin struct {
	PD int `json:"pd,omitempty"`
	ED int `json:"ed,omitempty"`
}

// Shelter gives someone the Cabin of the vehicle that they are aboard, if any.
func (f *Fight) Shelter(c *Character) {
	c.Cabin = Cabin{}
	if vehicle := f.VehicleOf(c.Counter); vehicle != nil {
		c.Cabin = Cabin{PD: f.Of(vehicle).PD, ED: f.Of(vehicle).ED}
	}
}

// Mount is whatever moves when a character does: the vehicle that they are aboard, or else themselves.
func (f *Fight) Mount(c *Character) *Character {
	if vehicle := f.VehicleOf(c.Counter); vehicle != nil {
		return f.Of(vehicle)
	}
	return c
}

// Striker is whatever strikes a blow of a character's, and takes its recoil: for a ram, the vehicle.
func (f *Fight) Striker(c *Character, b *Blow) *Character {
	if b.Rams {
		return f.Mount(c)
	}
	return c
}

// NoPhase refuses a vehicle something that needs a phase.
func NoPhase(vehicle *Character) error {
	return refuse.Cannot("%s is a vehicle, and has no phase: it moves when its driver does.", vehicle.Name)
}
