package way

import (
	"slices"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
)

// The prices of what is in the way, in cells.
const (
	forDoor    = 2
	forWater   = 2
	forSmoke   = 3
	forBlocker = 3
	forBridge  = 4
	forHarm    = 6
	forWall    = 10
	impassable = -1
)

// step prices one step, level or straight up or down.
func (f *pathfinder) step(from stage, h grid.Heading) (next stage, passable bool) {
	next.Place = f.Step(from.Place, h)
	body := f.at(next.Place)
	if !f.Grid.Contains(next.Cell) || body.Shape != nil && !f.OnMap(body) {
		return next, false
	}
	ground, airborne := f.groundPrice(body)
	if airborne {
		// A drop needs no leap, but one of more than a storey or two is not risked.
		const safeDrop = 4
		next.air = from.air + 1
		if most := f.bound; int(next.air) >= most && (h != grid.Down || most == 0 || int(next.air) >= most+safeDrop) {
			return next, false
		}
	}
	wall := f.wallPrice(from, h)
	next.cost = from.cost + int32(1+wall+ground)
	if slices.ContainsFunc(f.blockers, func(other board.Footprint) bool { return f.Overlap(body, other) }) {
		next.cost += forBlocker
	}
	return next, wall != impassable && ground != impassable
}

// A crossing is one step of a body.
type crossing struct {
	from  int32
	h     grid.Heading
	shape *board.Shape
}

// hindrance is the toughest section that stops a step, or -1. A board never changes, so it is asked only once.
func (f *pathfinder) hindrance(from board.Place, h grid.Heading) int {
	if f.body.Shape == nil && h.Rise() == 0 && f.Open(from, h) {
		return -1
	}
	key := crossing{int32(f.key(from)), h, f.body.Shape}
	toughest, known := f.met[key]
	if !known {
		obstacle, met := f.Hindrance(f.at(from), h, nil)
		toughest = -1
		if met {
			toughest = obstacle.Toughest
		}
		f.met[key] = toughest
	}
	return toughest
}

func (f *pathfinder) wallPrice(from stage, h grid.Heading) int {
	toughest := f.hindrance(from.Place, h)
	if toughest < 0 {
		return 0
	}
	section := f.Section(toughest)
	switch {
	case f.blinks, !section.Unbreakable && !section.Floor && section.Hardness < f.burrows:
		return 1
	case from.air > 0, h == grid.Up && from.Altitude >= f.top:
		return impassable
	case section.Kind == board.Door && !f.body.Vehicle:
		return forDoor
	}
	breakable, known := f.breakable[section.Wall]
	if !known {
		breakable = f.breaks(toughest)
		f.breakable[section.Wall] = breakable
	}
	if !breakable {
		return impassable
	}
	return forWall
}

// groundPrice is that of being at a place, and says whether it can only be passed in the course of a leap.
func (f *pathfinder) groundPrice(body board.Footprint) (price int, airborne bool) {
	terrain := f.TerrainOf(body)
	for _, toll := range [...]struct {
		kinds board.Kind
		price int
	}{{board.Harmful, forHarm}, {board.Smoke | board.Vacuum, forSmoke}} {
		if terrain&toll.kinds != 0 {
			price += toll.price
		}
	}
	switch {
	case f.floats:
	case terrain&board.Pit != 0 && f.bridges:
		price += forBridge
	case terrain&board.Pit != 0, body.Altitude > 0 && !f.Supports(body) && (!f.body.Clings || !f.Holds(body)) && terrain&board.Wet == 0:
		return price + 1, true
	case terrain&board.Wet != 0 && f.body.Vehicle:
		return impassable, false
	case terrain&board.Wet != 0:
		price += forWater
	case terrain&(board.Rubble|board.Crowd) != 0:
		price++
	}
	return price, false
}
