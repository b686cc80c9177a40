package ink

// Bounds is an upright rectangle. Its zero value holds nothing.
type Bounds struct {
	Min, Max Pt
	filled   bool
}

// Around is the least Bounds that hold the points.
func Around(points ...Pt) Bounds { return Bounds{}.With(points...) }

// With is b stretched to hold the points.
func (b Bounds) With(points ...Pt) Bounds {
	for _, p := range points {
		if !b.filled {
			b = Bounds{p, p, true}
		}
		b.Min, b.Max = P(min(b.Min.X, p.X), min(b.Min.Y, p.Y)), P(max(b.Max.X, p.X), max(b.Max.Y, p.Y))
	}
	return b
}

// Grown is b with a margin all round.
func (b Bounds) Grown(margin float64) Bounds {
	return Bounds{b.Min.Off(-margin, -margin), b.Max.Off(margin, margin), b.filled}
}

// Meets reports whether the two have a point in common.
func (b Bounds) Meets(c Bounds) bool {
	return b.filled && c.filled && b.Min.X <= c.Max.X && c.Min.X <= b.Max.X && b.Min.Y <= c.Max.Y && c.Min.Y <= b.Max.Y
}

// Clamp is the point of b nearest to p.
func (b Bounds) Clamp(p Pt) Pt {
	return P(max(b.Min.X, min(p.X, b.Max.X)), max(b.Min.Y, min(p.Y, b.Max.Y)))
}

// Holds reports whether p is in b.
func (b Bounds) Holds(p Pt) bool { return b.filled && b.Clamp(p) == p }

// Size is the width and height.
func (b Bounds) Size() Pt { return b.Max.Sub(b.Min) }

// Middle is the centre.
func (b Bounds) Middle() Pt { return b.Min.Lerp(b.Max, 0.5) }

// Seen is what the canvas shows, in its own units.
func (c *Canvas) Seen() Bounds {
	size := c.Image.Rect.Size()
	return Around(c.Shift.Mul(-1/c.Scale), P(float64(size.X), float64(size.Y)).Sub(c.Shift).Mul(1/c.Scale))
}
