package paint

import (
	"image"
	"image/color"
	"math"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/art/ink"
	"knockback/rules/view"
)

// A Shape is a side's outline, so that colour is not its only sign.
type Shape int

const (
	circle Shape = iota
	square
	pentagon
	diamond
	hexagon
	shield
	octagon // for bystanders
)

// Points is the shape's outline, about radius from its centre.
func (s Shape) Points(centre Pt, radius float64) []Pt {
	var corners []Pt
	switch s {
	case circle:
		return ink.Regular(centre, radius, 4*pieces(2*radius), 0)
	case square:
		return ink.Rounded(ink.Regular(centre, 1.33*radius, 4, math.Pi/4), 0.46*radius)
	case pentagon:
		corners = ink.Regular(centre, 1.16*radius, 5, -math.Pi/2)
	case diamond:
		corners = ink.Regular(centre, 1.27*radius, 4, 0)
	case hexagon:
		corners = ink.Regular(centre, 1.1*radius, 6, math.Pi/2)
	case shield:
		for _, p := range ink.Pts(-0.92, -0.88, 0.92, -0.88, 0.92, 0.45, 0, 1.15, -0.92, 0.45) {
			corners = append(corners, centre.Add(p.Mul(radius)))
		}
	case octagon:
		corners = ink.Regular(centre, radius, 8, math.Pi/8)
	}
	return ink.Rounded(corners, 0.22*radius)
}

// Cornered reports whether the shape reaches well beyond its radius.
func (s Shape) Cornered() bool { return s != circle && s != octagon }

type shapeKey struct {
	Shape
	diameter int
}

var shapeSprites sprites[shapeKey]

// Stamp fills the shape. In a crowd it is much quicker than a Polygon.
func (s Shape) Stamp(dst *ebiten.Image, centre Pt, radius float64, c color.Color) {
	diameter := max(2, int(math.Round(2*radius)))
	var tint ebiten.ColorScale
	tint.ScaleWithColor(c)
	stamp(dst, shapeSprites.get(shapeKey{s, diameter}, func() *ebiten.Image {
		half := diameter*5/8 + 2
		canvas := ink.New(2*half, 2*half)
		canvas.Fill(White, s.Points(P(half, half), float64(diameter)/2))
		return ebiten.NewImageFromImage(canvas.Image)
	}), centre, tint)
}

// A Counter is how a character looks, on the map and off it.
type Counter struct {
	Shape Shape
	Color color.NRGBA
	// Emblem is the sign on its face. With none, or "initials", it has its Initials.
	Emblem   view.Emblem
	Initials string
	// Mark tells it from others that look the same: an agent's number.
	Mark string
	// Portrait takes the place of the emblem, on a counter large enough for it.
	Portrait *ink.Pyramid
	// Ghostly is someone whom only the GM sees.
	Ghostly bool
	grey    bool
	// ringed has a gauge round its rim, which is so many ringSteps full.
	ringed bool
	ring   int
}

const bystanders = "bystanders"

// Side gives the shape and colour of one of the table's sides.
func Side(sides []string, side string) Counter {
	if side == bystanders {
		return Counter{Shape: octagon, Color: ink.RGB(0x858a96)}
	}
	index := lookOf(sides, side)
	colors := [...]uint32{0x2273e8, 0xe03a3e, 0x1f9254, 0x8e4bd0, 0xd27c0c, 0x10909c, 0xcf3d8b}
	return Counter{Shape: Shape(index) % octagon, Color: ink.RGB(colors[index%len(colors)])}
}

// lookOf numbers a side's look. Heroes have the first and villains the second
// wherever they stand, and the other sides take what is left, in order.
func lookOf(sides []string, side string) int {
	own := func(side string) int { return slices.Index([]string{"heroes", "villains"}, strings.ToLower(side)) }
	if own(side) >= 0 {
		return own(side)
	}
	taken := func(look int) bool {
		return slices.ContainsFunc(sides, func(other string) bool { return own(other) == look })
	}
	freeFrom := func(look int) int {
		for taken(look) {
			look++
		}
		return look
	}
	look := freeFrom(0)
	for _, other := range sides {
		if other == side {
			break
		}
		if other != bystanders && own(other) < 0 {
			look = freeFrom(look + 1)
		}
	}
	return look
}

// Counters gives every character's counter by name. Keep the result for as
// long as the table is the same.
func Counters(table *view.Table) map[string]Counter {
	counters, taken := map[string]Counter{}, map[string]bool{}
	for _, who := range table.Characters {
		counter := Side(table.Sides, who.Side)
		counter.Color = ink.Parse(who.Color, counter.Color)
		counter.Initials, counter.Ghostly = initials(who.Name, taken), who.Hidden
		counter.Emblem = who.Emblem
		taken[counter.Initials] = true
		counters[who.Name] = counter
	}
	markTwins(counters)
	return counters
}

// markTwins gives the numbered their numbers, and any who would still look the same their initials.
func markTwins(counters map[string]Counter) {
	look := func(name string) Counter {
		c := counters[name]
		return Counter{Shape: c.Shape, Color: c.Color, Emblem: c.Emblem, Mark: numberOf(name)}
	}
	alike := map[Counter]int{}
	for name := range counters {
		alike[look(name)]++
	}
	for name, c := range counters {
		if emblems[c.Emblem] == nil {
			continue
		}
		c.Mark = numberOf(name)
		if alike[look(name)] > 1 {
			c.Mark = c.Initials
		}
		counters[name] = c
	}
}

// numberOf is the short number that a name ends in, if any.
func numberOf(name string) string {
	if number := name[len(strings.TrimRight(name, "0123456789")):]; len(number) <= 3 {
		return number
	}
	return ""
}

// Greyed is the counter of someone who is out of the fight.
func (c Counter) Greyed() Counter {
	c.Color, c.grey = ink.Mix(c.Color, ink.RGB(0x55575e), 0.85), true
	return c
}

// Draw draws the counter as a badge, at any size.
func (c Counter) Draw(dst *ebiten.Image, centre Pt, radius float64) {
	stamp(dst, c.sprite(radius), centre, ebiten.ColorScale{})
}

// DrawPosed draws the counter turned, scaled or faded.
func (c Counter) DrawPosed(dst *ebiten.Image, centre Pt, radius float64, pose Pose) {
	drawPosed(dst, c.sprite(radius), centre, pose)
}

type counterKey struct {
	Counter
	diameter int
}

var counterSprites sprites[counterKey]

func (c Counter) sprite(radius float64) *ebiten.Image {
	diameter := max(2, int(math.Round(2*radius)))
	return counterSprites.get(counterKey{c, diameter}, func() *ebiten.Image {
		radius := float64(diameter) / 2
		half := int(1.2*radius) + 3
		canvas, centre := ink.New(2*half, 2*half), P(half, half)
		canvas.Fill(Ink, c.Shape.Points(centre, radius+0.5))
		face := radius - max(0.8, radius/11)
		if c.ringed && radius >= 6 {
			face = c.drawRing(canvas, centre, radius)
		}
		canvas.Fill(c.Color, c.Shape.Points(centre, face))
		return c.finish(canvas, centre, radius, face)
	})
}

// finish puts a portrait, an emblem or initials on a face of that radius, and makes the sprite.
func (c Counter) finish(canvas *ink.Canvas, centre Pt, radius, face float64) *ebiten.Image {
	sign, lettered := Cream, false
	if ink.Light(c.Color) {
		sign = Ink
	}
	switch {
	case c.Portrait != nil && radius >= 9:
		c.drawPortrait(canvas, centre, face-max(1, face/10))
	case emblems[c.Emblem] == nil:
		lettered = radius >= 7.5
	case radius >= 4:
		drawEmblem(canvas, c.Emblem, centre, 0.76*face, sign, c.Color)
	}
	if c.Ghostly {
		c.haunt(canvas, centre, radius)
	}
	sprite := ebiten.NewImageFromImage(canvas.Image)
	if lettered {
		size := min(face, 0.62*face+4)
		size *= min(1, 1.5*face/float64(max(1, Bold(size).Width(c.Initials))))
		Bold(size).DrawCentred(sprite, c.Initials, centre, sign)
	}
	if c.Mark != "" && radius >= 7.5 {
		c.drawMark(sprite, centre, radius)
	}
	return sprite
}

// drawMark sets the mark in the bottom right corner.
func (c Counter) drawMark(sprite *ebiten.Image, centre Pt, radius float64) {
	font := Bold(max(8, 0.5*radius))
	height := int(max(9, 0.62*radius))
	corner := image.Pt(int(centre.X+1.08*radius+1), int(centre.Y+radius+1))
	box := image.Rectangle{Min: corner.Sub(image.Pt(max(height, font.Width(c.Mark)+3), height)), Max: corner}
	RoundRect(sprite, box.Inset(-1), radius/4, Ink)
	RoundRect(sprite, box, radius/4-1, Cream)
	font.DrawCentred(sprite, c.Mark, Middle(box), Ink)
}
