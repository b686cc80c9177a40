package grid

import (
	"fmt"
	"strconv"
	"strings"
)

// A Place is a cell at an altitude, which is in cells above the ground. It is written F5@2.
type Place struct {
	Cell     Cell
	Altitude int
}

func (p Place) String() string { return p.Cell.String() + "@" + strconv.Itoa(p.Altitude) }

// MarshalText writes the place's name.
func (p Place) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads a place's name. A bare cell is on the ground.
func (p *Place) UnmarshalText(name []byte) error {
	cell, altitude, raised := strings.Cut(string(name), "@")
	var err error
	p.Altitude = 0
	if raised {
		p.Altitude, err = strconv.Atoi(altitude)
	}
	if err != nil || p.Altitude < 0 {
		return fmt.Errorf("%q is not a place: write a cell and an altitude, like F5@2", name)
	}
	return p.Cell.UnmarshalText([]byte(cell))
}
