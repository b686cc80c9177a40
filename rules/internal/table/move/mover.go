package move

import (
	"cmp"
	"iter"
	"slices"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/path"
	"knockback/rules/internal/table"
)

// Mover readies a character to take steps. In the air, a climb comes before them and a dive after.
func Mover(t *table.Table, c *table.Counter, gait table.Gait, altitude int) *path.Mover {
	if gait.Footing == path.OnFoot {
		altitude = c.Altitude
	}
	m := &path.Mover{
		Board: t.Board, From: c.At, Altitude: max(c.Altitude, altitude), Footing: gait.Footing,
		Shape: c.Shape.Head(), Clings: c.Clings, Ceiling: t.Scene.Ceiling, Stairless: c.Vehicle,
		Steering: gait.Steering, SoFar: gait.SoFar, Through: passage(t, c, gait),
	}
	if m.SoFar.Steps == 0 {
		m.SoFar.Start = c.At
	}
	switch {
	case gait.Backs:
		m.Shape, m.Rail = c.Shape, new(board.Opposite(c.Facing))
	case c.Vehicle && m.SoFar.Steps == 0:
		// A first step off its facing is a turn.
		m.SoFar.Steps, m.SoFar.Heading = 1, c.Facing
	}
	if gait.Jump == table.NoJump {
		// A dive costs half, rounded up over the whole path.
		dived := m.SoFar.Dived + max(0, c.Altitude-altitude)
		m.SoFar.Cost += gait.ClimbCost*max(0, altitude-c.Altitude) + (dived+1)/2 - (m.SoFar.Dived+1)/2
		m.SoFar.Dived = dived
	}
	for _, other := range t.Counters {
		if barredBy(t, c, other) && !t.Overlooks(c, other) {
			if m.Barred == nil {
				m.Barred = make([]board.Footprint, 0, len(t.Counters)/2+1)
			}
			m.Barred = append(m.Barred, other.Footprint())
		}
	}
	return m
}

// passage says which sections a mover goes through, or is nil.
func passage(t *table.Table, c *table.Counter, gait table.Gait) func(section int) bool {
	switch b := t.Board; {
	case c.Is(table.Desolid):
		return func(int) bool { return true }
	case gait.Tunnels:
		hardest := gait.Hardness
		return func(i int) bool {
			return !b.Section(i).Unbreakable && !b.Section(i).Floor && b.Section(i).Hardness <= hardest
		}
	}
	return nil
}

// barredBy reports whether a mover may not pass through another. A vehicle's enemies are its driver's.
func barredBy(t *table.Table, c, other *table.Counter) bool {
	if other == c || other.Rides > 0 || c.Is(table.Desolid) || other.Is(table.Desolid) {
		return false
	}
	if c.Vehicle {
		c = cmp.Or(t.Driver(c), c)
	}
	return other.Vehicle || c.Opposes(other) && !other.Is(table.Unconscious)
}

// A finder has searched for ways.
type finder struct {
	steps   func(board.Place) ([]grid.Heading, bool)
	all     iter.Seq2[board.Place, int]
	release func()
}

// search finds ways through some waypoints, on one level or through several storeys as the mover needs.
func search(m *path.Mover, via []board.Place, limit int, wanted ...board.Place) finder {
	if m.Climbs() {
		climb := m.Climb(via, limit, wanted...)
		return finder{climb.Steps, climb.All(), func() {}}
	}
	astray := func(p board.Place) bool { return m.Footing == path.OnFoot && p.Altitude != m.Altitude }
	lost := slices.ContainsFunc(via, astray)
	field := m.Search(cellsOf(via), limit, cellsOf(wanted)...)
	return finder{
		steps: func(p board.Place) ([]grid.Heading, bool) {
			if lost || astray(p) {
				return nil, false
			}
			return field.Steps(p.Cell)
		},
		all: func(yield func(board.Place, int) bool) {
			for cell, cost := range field.All() {
				if lost || !yield(board.Place{Cell: cell, Altitude: m.Altitude}, cost) {
					return
				}
			}
		},
		release: field.Release,
	}
}
