package plan

import "math"

// A point is in inches from the picture's top left corner.
type point struct{ x, y float64 }

func (p point) plus(q point) point       { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point      { return point{p.x - q.x, p.y - q.y} }
func (p point) times(k float64) point    { return point{p.x * k, p.y * k} }
func (p point) dot(q point) float64      { return p.x*q.x + p.y*q.y }
func (p point) cross(q point) float64    { return p.x*q.y - p.y*q.x }
func (p point) distance(q point) float64 { return math.Sqrt(p.minus(q).dot(p.minus(q))) }

// rounded is the nearest point of a lattice with that many steps to the inch.
func (p point) rounded(steps float64) point {
	return point{math.Round(p.x*steps) / steps, math.Round(p.y*steps) / steps}
}

// tidy drops the noise that arithmetic leaves in the last digits.
func (p point) tidy() point { return p.rounded(1e6) }

// snapped is where the rules will put the point. Arithmetic on such points is exact.
func (p point) snapped() point { return p.rounded(256) }

func (p point) within(size point) point {
	return point{min(max(p.x, 0), size.x), min(max(p.y, 0), size.y)}
}

// centre is that of the cell which holds the point.
func (p point) centre() point { return point{math.Floor(p.x) + 0.5, math.Floor(p.y) + 0.5} }

// off is the distance from the point to a leg.
func (p point) off(from, to point) float64 {
	way, along := to.minus(from), 0.0
	if from != to {
		along = min(max(p.minus(from).dot(way)/way.dot(way), 0), 1)
	}
	return p.distance(from.plus(way.times(along)))
}

// meet reports whether two legs have a point in common and are not parallel.
func meet(a, b, c, d point) bool {
	ab, cd := b.minus(a), d.minus(c)
	return ab.cross(cd) != 0 && ab.cross(c.minus(a))*ab.cross(d.minus(a)) <= 0 && cd.cross(a.minus(c))*cd.cross(b.minus(c)) <= 0
}

// clip gives the stretches of a line that lie in the picture, edges included,
// without any leg of no length.
func clip(points []point, size point) (parts [][]point) {
	for i := 1; i < len(points); i++ {
		from, to := clipLeg(points[i-1].tidy(), points[i].tidy(), size)
		switch last := len(parts) - 1; {
		case from == to:
		case last >= 0 && parts[last][len(parts[last])-1] == from:
			parts[last] = append(parts[last], to)
		default:
			parts = append(parts, []point{from, to})
		}
	}
	return parts
}

// clipLeg gives the same point twice for a leg that is wholly outside.
func clipLeg(from, to, size point) (point, point) {
	way, enter, leave := to.minus(from), 0.0, 1.0
	for _, side := range [...]struct{ outward, room float64 }{
		{-way.x, from.x}, {way.x, size.x - from.x}, {-way.y, from.y}, {way.y, size.y - from.y},
	} {
		switch {
		case side.outward < 0:
			enter = max(enter, side.room/side.outward)
		case side.outward > 0:
			leave = min(leave, side.room/side.outward)
		case side.room < 0:
			return from, from
		}
	}
	if enter >= leave {
		return from, from
	}
	at := func(share float64) point { return from.plus(way.times(share)).tidy().within(size) }
	return at(enter), at(leave)
}
