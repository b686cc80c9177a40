package hurl

import (
	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/internal/table"
)

// A Stop is what kind of thing an impact is with, as its event says.
type Stop string

// The stops. The map's ceiling is a floor, and so is a block that is met going straight up or down.
const (
	Wall      Stop = "wall"
	Floor     Stop = "floor"
	Ground    Stop = "ground"
	Character Stop = "character"
)

// An Impact is a wall, a floor or a character in the way.
type Impact struct {
	Into Stop
	// Others are all whom it hits, and Other the first of them or nil.
	Other  *table.Counter
	Others []*table.Counter
	// Obstacle has no sections for the ground or the map's ceiling.
	Obstacle board.Obstacle
	Through  bool
	// Steps and Travelled are how far the body had come, and Cells how far it could go then.
	Steps, Travelled, Cells int
	// Beyond is the place that it was about to enter.
	Beyond board.Place
}

// Bounds reports whether it is the ground or the map's ceiling, which never break.
func (i *Impact) Bounds() bool { return i.Other == nil && len(i.Obstacle.Sections) == 0 }

// Name names what is hit in a sentence.
func (i *Impact) Name(t *table.Table) string {
	switch {
	case i.Other != nil:
		names := make([]string, len(i.Others))
		for n, other := range i.Others {
			names[n] = other.Name
		}
		return form.Listed(names, "and")
	case i.Into == Ground:
		return "the ground"
	case i.Bounds():
		return "the ceiling"
	}
	return t.WallName(i.Obstacle.Toughest)
}
