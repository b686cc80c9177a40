package mat

import (
	"image/color"

	"knockback/render/internal/art/ink"
	"knockback/rules/view"
)

// A material is how a wall of some stuff looks. The tougher, the thicker.
type material struct {
	color uint32
	// width is in inches.
	width float64
	grain grain
}

// A grain is the marks along a wall.
type grain int

const (
	plain grain = iota
	courses
	ashlar
	boards
	glint
	rivets
	pitted
	rods
)

var materials = map[string]material{
	"glass":               {0x8fd3ec, 0.1, glint},
	"wooden door":         {0xb9834e, 0.12, boards},
	"interior":            {0x8e94aa, 0.11, plain},
	"wood":                {0xb98a50, 0.14, boards},
	"brick":               {0xc2593c, 0.2, courses},
	"metal door":          {0x98a3b6, 0.14, rivets},
	"concrete":            {0xb5b2b0, 0.21, pitted},
	"stone":               {0xb3ab9a, 0.23, ashlar},
	"reinforced concrete": {0x9a9ca6, 0.23, rods},
	"steel":               {0x7c93b0, 0.18, rivets},
	"armored":             {0x66788a, 0.23, rivets},
	"vault":               {0xc7cedb, 0.27, rivets},
}

func materialOf(s *view.Section) material {
	if m, ok := materials[s.Material]; ok {
		return m
	}
	switch {
	case s.Unbreakable:
		return material{0x565d80, 0.22, plain}
	case s.Kind == "door":
		return materials["wooden door"]
	case s.Kind == "window":
		return materials["glass"]
	}
	return material{0xa79c8a, 0.17, plain}
}

// Color is a section's own colour, or else that of its look or its material.
func Color(s view.Section) color.NRGBA {
	if p, isProp := Prop(s); isProp {
		return p.Paint()
	}
	return ink.Parse(s.Color, ink.RGB(materialOf(&s).color))
}

// drawGrain marks the face of a wall from one point to another.
func drawGrain(c *ink.Canvas, g grain, base color.NRGBA, from, to ink.Pt, width float64) {
	way := to.Sub(from)
	// at is a share of the way along, and from −1 to 1 across.
	at := func(along, across float64) ink.Pt {
		return from.Add(way.Mul(along)).Add(way.Unit().Left().Mul(across * width / 2))
	}
	hair, count := max(c.Px(0.7), 0.018), max(1, int(way.Len()/0.27+0.5))
	var lines [][]ink.Pt
	for i := range count {
		early, late := (float64(i)+0.25)/float64(count), (float64(i)+0.75)/float64(count)
		switch g {
		case courses, ashlar:
			lines = append(lines, []ink.Pt{at(early, 0), at(early, 1)}, []ink.Pt{at(late, 0), at(late, -1)})
		case rivets:
			c.Disc(ink.Shade(base, -0.45), at((early+late)/2, 0), 0.13*width)
		case pitted:
			c.Fill(ink.Shade(base, -0.3), c.Round(at(early, 0.4), 0.09*width), c.Round(at(late, -0.35), 0.11*width))
		case rods:
			c.Stroke(ink.Shade(base, -0.5), hair, []ink.Pt{at(early, -0.6), at(late, 0.6)},
				[]ink.Pt{at(early, 0.6), at(late, -0.6)})
		default:
		}
	}
	switch g {
	case courses:
		c.Stroke(ink.Fade(ink.Shade(base, 0.6), 0.8), hair, append(lines, []ink.Pt{from, to})...)
	case ashlar:
		c.Stroke(ink.Shade(base, -0.4), hair, append(lines, []ink.Pt{from, to})...)
	case boards:
		c.Stroke(ink.Shade(base, -0.35), hair, []ink.Pt{at(0, 0.3), at(0.7, 0.3)}, []ink.Pt{at(0.3, -0.3), at(1, -0.3)})
	case glint:
		c.Stroke(white, 0.3*width, []ink.Pt{at(0.15, 0), at(0.5, 0)}, []ink.Pt{at(0.65, 0), at(0.72, 0)})
	default:
	}
}
