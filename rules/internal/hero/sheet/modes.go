package sheet

import (
	"knockback/rules/internal/path"
	"knockback/rules/internal/table"
)

// HERO's own modes of movement, and the list of all that it has.
var (
	Gliding = &table.Mode{Name: "gliding", Verb: "glide", Does: "glides", Footing: path.Airborne, Dives: true}
	Leaping = &table.Mode{
		Name: "leaping", Verb: "leap", Does: "leaps", Footing: path.Airborne, Jump: table.Leaps, Lands: true,
	}
	Swinging = &table.Mode{
		Name: "swinging", Verb: "swing", Does: "swings", Footing: path.Airborne, Jump: table.Leaps, Lands: true, Hangs: true,
	}
	Reverse  = &table.Mode{Name: "reverse", Verb: "back up", Does: "backs up"}
	Teleport = &table.Mode{
		Name: "teleport", Verb: "teleport", Does: "teleports", Footing: path.Airborne, Jump: table.Teleports,
		Climbs: true, Dives: true,
	}
	PushOff = &table.Mode{
		Name: "push-off", Verb: "push off", Does: "pushes off", Footing: path.Airborne, Jump: table.Leaps,
	}
	Tunneling = &table.Mode{Name: "tunneling", Verb: "tunnel", Does: "tunnels"}

	Modes = []*table.Mode{
		table.Flight, table.Running, table.Swimming, Gliding, Leaping, Swinging, Teleport, Tunneling, PushOff, Reverse,
	}
)

// ModeNamed finds a mode of movement, or nil.
func ModeNamed(name string) *table.Mode { return table.ModeNamed(Modes, name) }

// Metres is the plain rate of a mode.
func (s *Sheet) Metres(m *table.Mode) int {
	switch m {
	case table.Running:
		return s.Running
	case table.Swimming:
		return s.Swimming
	case table.Flight:
		return s.Flight
	case Gliding:
		return s.Gliding
	case Leaping, PushOff:
		return s.Leaping
	case Teleport:
		return s.Teleport
	case Swinging:
		return s.Swinging
	case Reverse:
		if !s.Wheeled {
			return 0
		}
		return s.Running / 4 * 2
	}
	return s.Tunneling
}

// Flies reports whether a mode keeps its mover in the air.
func Flies(m *table.Mode) bool { return m == table.Flight || m == Gliding }
