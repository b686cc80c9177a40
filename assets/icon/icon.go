// Package icon draws the program's icon: a counter bursting through a brick wall.
package icon

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/vector"
)

var (
	night = color.RGBA{0x20, 0x23, 0x2d, 0xff}
	brick = color.RGBA{0xd0, 0x55, 0x3c, 0xff}
	flash = color.RGBA{0xff, 0xc8, 0x3d, 0xff}
	white = color.RGBA{0xff, 0xff, 0xff, 0xff}
	blue  = color.RGBA{0x2b, 0x78, 0xe4, 0xff}
)

// A point is in hundredths of the icon's side.
type point struct{ x, y float64 }

// Draw gives the icon, so many pixels square.
func Draw(side int) image.Image {
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	fill(picture, night, block(point{50, 50}, 92, 92, 20, 0))
	for _, y := range []float64{13, 25, 75, 87} {
		fill(picture, brick, block(point{36, y}, 19, 10, 1.5, 0))
	}
	fill(picture, brick, block(point{66, 16}, 15, 9, 1.5, -0.6))
	fill(picture, brick, block(point{69, 84}, 15, 9, 1.5, 0.5))
	fill(picture, flash, []point{{8, 40}, {50, 35}, {50, 43}})
	fill(picture, flash, []point{{8, 60}, {50, 57}, {50, 65}})
	fill(picture, flash, []point{{6, 50}, {50, 46}, {50, 54}})
	fill(picture, flash, star(point{62, 50}, 10, 31, 21))
	fill(picture, white, star(point{62, 50}, 48, 20, 20))
	fill(picture, blue, star(point{62, 50}, 48, 16, 16))
	return picture
}

func (p point) towards(angle, distance float64) point {
	return point{p.x + distance*math.Cos(angle), p.y + distance*math.Sin(angle)}
}

// star has its corners at two distances by turns. With many, and the two alike, it is a disc.
func star(middle point, rays int, outer, inner float64) (corners []point) {
	for i := range 2 * rays {
		corners = append(corners, middle.towards(math.Pi*float64(i)/float64(rays), [2]float64{outer, inner}[i%2]))
	}
	return corners
}

// block is a rectangle with round corners, turned about its middle.
func block(middle point, width, height, radius, turn float64) (corners []point) {
	const steps = 24
	for quarter, sign := range []point{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}} {
		centre := middle.towards(turn, sign.x*(width/2-radius)).towards(turn+math.Pi/2, sign.y*(height/2-radius))
		for step := range steps + 1 {
			corners = append(corners, centre.towards(turn+(float64(quarter)+float64(step)/steps)*math.Pi/2, radius))
		}
	}
	return corners
}

func fill(picture *image.RGBA, paint color.Color, corners []point) {
	side := picture.Rect.Dx()
	outline := vector.NewRasterizer(side, side)
	to := outline.MoveTo
	for _, corner := range corners {
		to(float32(corner.x)*float32(side)/100, float32(corner.y)*float32(side)/100)
		to = outline.LineTo
	}
	outline.ClosePath()
	outline.Draw(picture, picture.Rect, image.NewUniform(paint), image.Point{})
}
