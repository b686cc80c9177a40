// Package pixel converts between the points that shapes are drawn with and whole pixels.
package pixel

import (
	"image"
	"math"

	"knockback/render/internal/art/ink"
)

// Of is the pixel nearest to a point.
func Of(p ink.Pt) image.Point { return image.Pt(int(math.Round(p.X)), int(math.Round(p.Y))) }

// Pt is the point at a pixel.
func Pt(p image.Point) ink.Pt { return ink.P(float64(p.X), float64(p.Y)) }

// Around is the box that reaches half each way from a centre.
func Around(centre, half ink.Pt) image.Rectangle {
	return image.Rectangle{Min: Of(centre.Sub(half)), Max: Of(centre.Add(half))}
}
