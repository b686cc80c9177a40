package plan

import (
	"math"
	"slices"
)

// These are in inches.
const (
	// crack is the widest gap between two ends that is taken for a slip of the hand.
	crack = 1.0 / 32
	// graze is so near a centre that snapping might put a wall on it.
	graze = 1.0 / 256
	// bulge is the most by which a merged leg may stray from the curve that it replaces.
	bulge = 1.0 / 32
)

// weld joins ends that all but touch, so that no step or glance slips between
// them. Doors, which come last, stay where they are.
func weld(lines []line) {
	ends := map[[2]int]point{}
	join := func(p point) point {
		x, y := int(p.x/crack), int(p.y/crack)
		for i := range 9 {
			if other, found := ends[[2]int{x + i%3 - 1, y + i/3 - 1}]; found && p.distance(other) <= crack {
				return other
			}
		}
		ends[[2]int{x, y}] = p
		return p
	}
	for _, l := range slices.Backward(lines) {
		last := len(l.points) - 1
		l.points[0], l.points[last] = join(l.points[0]), join(l.points[last])
	}
}

// moveAside shifts by a hair each leg that runs through a cell's centre. A point
// moves in every line that has it, so that joints hold.
func moveAside(lines []line, size point) {
	// A leg may lie along one hair, or be moved onto another centre by it.
	hairs := [...]point{{0.01, 0.02}, {0.02, -0.005}, {-0.015, 0.01}}
	for round := range 3 * len(hairs) {
		moving := map[point]bool{}
		for _, l := range lines {
			for i, to := range l.points[1:] {
				if from := l.points[i]; spoils(from, to) {
					moving[from], moving[to] = true, true
				}
			}
		}
		if len(moving) == 0 {
			return
		}
		for _, l := range lines {
			for i, p := range l.points {
				if moving[p] {
					l.points[i] = p.plus(hairs[round%len(hairs)]).tidy().within(size)
				}
			}
		}
	}
}

// spoils reports whether a leg runs through a cell's centre.
func spoils(from, to point) bool {
	strides := max(1, math.Ceil(2*from.distance(to)))
	for i := 0.0; i <= strides; i++ {
		if from.plus(to.minus(from).times(i/strides)).centre().off(from, to) < graze {
			return true
		}
	}
	return false
}

// simplify merges the crumbs of a curve into sections of up to an inch, which
// break as a wall should, wherever the same steps are stopped as before.
func simplify(points []point) []point {
	const mostCrumbs = 64
	points = slices.CompactFunc(points, func(a, b point) bool { return a.snapped() == b.snapped() })
	kept := []point{points[0]}
	for from := 0; from < len(points)-1; {
		to := from + 1
		for to+1 < len(points) && to-from < mostCrumbs && straight(points[from:to+2]) {
			to++
		}
		for to > from+1 && !sameSteps(points[from:to+1]) {
			to = (from + to + 1) / 2
		}
		kept, from = append(kept, points[to]), to
	}
	return kept
}

// straight reports whether one section could stand for a run of legs.
func straight(run []point) bool {
	from, to := run[0], run[len(run)-1]
	return from.distance(to) <= 1 && from.snapped() != to.snapped() &&
		!slices.ContainsFunc(run, func(p point) bool { return p.off(from, to) > bulge })
}

// sameSteps reports whether a run of legs and the line between its ends stop the same steps.
func sameSteps(run []point) bool {
	from, to := run[0], run[len(run)-1]
	stops := func(points []point, a, b point) bool {
		for i, p := range points[1:] {
			if meet(points[i].snapped(), p.snapped(), a, b) {
				return true
			}
		}
		return false
	}
	middle := from.plus(to).times(0.5).centre()
	for i := range 25 {
		centre := middle.plus(point{float64(i%5 - 2), float64(i/5 - 2)})
		for _, step := range [...]point{{1, 0}, {0, 1}, {1, 1}, {1, -1}} {
			if stops(run, centre, centre.plus(step)) != stops([]point{from, to}, centre, centre.plus(step)) {
				return false
			}
		}
	}
	return !spoils(from, to)
}
