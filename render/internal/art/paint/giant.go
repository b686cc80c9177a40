package paint

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/art/ink"
)

type giantKey struct {
	Counter
	// corners and inches tell one outline from another.
	corners int
	inches  float64
	radius  int
}

var giantSprites = sprites[giantKey]{most: 12}

// DrawGiant draws the counter so that it fills a clockwise outline, given in inches from its middle. Inch is in pixels.
func (c Counter) DrawGiant(dst *ebiten.Image, centre Pt, outline []Pt, inch float64, pose Pose) {
	// It is drawn at a few sizes and stretched, or a zoom would draw it for every frame.
	const stepsToDouble, largest = 4, 400
	inches := 0.0
	for _, corner := range outline {
		inches = max(inches, math.Abs(corner.X), math.Abs(corner.Y))
	}
	radius := min(largest, math.Exp2(math.Ceil(stepsToDouble*math.Log2(max(4, inches*inch)))/stepsToDouble))
	key := giantKey{c, len(outline), inches, int(radius)}
	sprite := giantSprites.get(key, func() *ebiten.Image { return key.draw(outline) })
	pose.Grow = (1+pose.Grow)*inches*inch/float64(key.radius) - 1
	drawPosed(dst, sprite, centre, pose)
}

func (g giantKey) draw(outline []Pt) *ebiten.Image {
	radius, half := float64(g.radius), g.radius+3
	canvas, centre, inch := ink.New(2*half, 2*half), P(half, half), radius/g.inches
	edge := mapped(outline, func(p Pt) Pt { return centre.Add(p.Mul(inch)) })
	within := func(inches float64) []Pt { return ink.Rounded(ink.Swollen(edge, -inches*inch), 0.05*inch) }
	line := max(1/inch, 0.04)
	canvas.Fill(Ink, within(0))
	face := within(line)
	if g.ringed {
		canvas.Fill(Card, face)
		canvas.Within(g.sweep(centre, radius), func() { canvas.Fill(Health(g.ring, ringSteps), face) })
		canvas.Fill(Ink, within(line+0.075))
		face = within(1.8*line + 0.075)
	}
	canvas.Fill(g.Color, face)
	canvas.Within([][]Pt{face}, func() { g.drawRays(canvas, centre, inch) })
	if g.Emblem == "robot" && g.Portrait == nil && !g.Ghostly {
		g.drawRobot(canvas, centre, radius)
		sprite := ebiten.NewImageFromImage(canvas.Image)
		if number := radius / 3; g.Mark != "" {
			g.drawMark(sprite, centre.Off(number, number), number)
		}
		return sprite
	}
	badge := 0.6 * radius
	canvas.Fill(Fade(Ink, 0.4), g.Shape.Points(centre.Off(0.05*badge, 0.08*badge), badge))
	canvas.Fill(Ink, g.Shape.Points(centre, badge))
	canvas.Fill(Cream, g.Shape.Points(centre, badge-line*inch))
	canvas.Fill(Ink, g.Shape.Points(centre, 0.93*badge-line*inch))
	canvas.Fill(g.Color, g.Shape.Points(centre, 0.93*badge-1.7*line*inch))
	return g.finish(canvas, centre, badge, 0.93*badge-1.7*line*inch)
}

// drawRays is a poster's sunburst, under a comic's dots.
func (g giantKey) drawRays(canvas *ink.Canvas, centre Pt, inch float64) {
	const rays = 12
	var wedges, dots [][]Pt
	reach := 2 * float64(g.radius)
	for i := range rays {
		angle := 2 * math.Pi * (float64(i) - 0.25) / rays
		wedges = append(wedges, append(ink.Arc(centre, reach, angle, angle+math.Pi/rays, 1), centre))
	}
	canvas.Fill(ink.Shade(g.Color, 0.16), wedges...)
	apart := max(5, 0.16*inch)
	for row := 0.0; row*apart*0.87 < reach; row++ {
		for x := math.Mod(row, 2) * apart / 2; x < reach; x += apart {
			at := P(x, row*apart*0.87)
			dots = append(dots, ink.Regular(at, apart*(0.1+0.2*(at.X+at.Y)/(2*reach)), 8, 0))
		}
	}
	canvas.Fill(Fade(Ink, 0.28), dots...)
}
