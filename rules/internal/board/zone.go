package board

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A Zone is somewhere to get to: rectangles, each at one altitude or at any.
type Zone []Room

// A Room is a rectangle of a zone, written "C3:D5@2" or, for any altitude, "C3:D5".
type Room struct {
	Rectangle
	// Altitude counts only if the room is Level.
	Altitude int
	Level    bool
}

func (r Room) String() string {
	if r.Level {
		return fmt.Sprint(r.Rectangle, "@", r.Altitude)
	}
	return r.Rectangle.String()
}

// MarshalText writes the room as files do.
func (r Room) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (r *Room) UnmarshalText(text []byte) (err error) {
	cells, altitude, level := strings.Cut(string(text), "@")
	r.Level = level
	if level {
		r.Altitude, err = strconv.Atoi(altitude)
	}
	return cmp.Or(err, r.Rectangle.UnmarshalText([]byte(cells)))
}

// Has reports whether a place is in the zone.
func (z Zone) Has(p Place) bool {
	return slices.ContainsFunc(z, func(r Room) bool {
		return (!r.Level || r.Altitude == p.Altitude) && Region{r.Rectangle}.Has(p.Cell)
	})
}

// Region is the zone's cells, whatever their altitudes.
func (z Zone) Region() (region Region) {
	for _, room := range z {
		region = append(region, room.Rectangle)
	}
	return region
}

// In reports whether any of a body is in a zone.
func (m *Mat) In(f Footprint, z Zone) bool { return m.AnyPlace(f, z.Has) }
