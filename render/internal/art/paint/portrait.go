package paint

import (
	"image"
	"math"

	"golang.org/x/image/draw"

	"knockback/render/internal/art/ink"
)

// drawPortrait fills the counter's shape out to radius, which leaves a rim of the side's colour.
func (c Counter) drawPortrait(canvas *ink.Canvas, centre Pt, radius float64) {
	outline := c.Shape.Points(centre, radius)
	mask, face := ink.New(canvas.Image.Rect.Dx(), canvas.Image.Rect.Dy()), image.NewRGBA(canvas.Image.Rect)
	mask.Fill(White, outline)
	reach := 0.0
	for _, p := range outline {
		reach = max(reach, math.Abs(p.X-centre.X), math.Abs(p.Y-centre.Y))
	}
	whole := (*c.Portrait)[0].Bounds()
	pixels := c.Portrait.Wide(2 * reach * max(1, float64(whole.Dx())/float64(whole.Dy())))
	place := image.Rect(int(centre.X-reach), int(centre.Y-reach), int(centre.X+reach)+1, int(centre.Y+reach)+1)
	draw.CatmullRom.Scale(face, place, pixels, head(pixels.Bounds()), draw.Src, nil)
	for i := 0; c.grey && i < len(face.Pix); i += 4 {
		pixel := face.Pix[i:][:3]
		dim := uint8((int(pixel[0]) + 2*int(pixel[1]) + int(pixel[2])) / 6)
		pixel[0], pixel[1], pixel[2] = dim, dim, dim
	}
	draw.DrawMask(canvas.Image, face.Rect, face, image.Point{}, mask.Image, image.Point{}, draw.Over)
}

// head is the square of a portrait where a face is likeliest: central, and near the top.
func head(whole image.Rectangle) image.Rectangle {
	side := min(whole.Dx(), whole.Dy())
	corner := whole.Min.Add(image.Pt((whole.Dx()-side)/2, (whole.Dy()-side)/8))
	return image.Rectangle{Min: corner, Max: corner.Add(image.Pt(side, side))}
}

// haunt lets the map show through the counter, and gives it a dashed edge.
func (c Counter) haunt(canvas *ink.Canvas, centre Pt, radius float64) {
	const dashes = 12
	for i, share := range canvas.Image.Pix {
		canvas.Image.Pix[i] = share / 2
	}
	var wedges [][]Pt
	for i := range dashes {
		angle := 2 * math.Pi * float64(i) / dashes
		wedges = append(wedges, []Pt{centre, centre.Add(ink.Polar(2*radius, angle)),
			centre.Add(ink.Polar(2*radius, angle+1.2*math.Pi/dashes))})
	}
	canvas.Within(wedges, func() {
		edge, width := c.Shape.Points(centre, radius-radius/18), max(1, radius/9)
		canvas.Outline(Ink, width+1.5, edge)
		canvas.Outline(White, width, edge)
	})
}
