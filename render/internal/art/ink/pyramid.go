package ink

import (
	"image"
	"image/color"
	"image/draw"
)

// A Pyramid is a picture at sizes that halve, largest first. Drawing from the
// nearest size keeps fine lines from sparkling or vanishing.
type Pyramid []image.Image

// NewPyramid keeps no size with a side over longest.
func NewPyramid(picture image.Image, longest int) (p Pyramid) {
	const smallest = 16
	for ; ; picture = halved(picture) {
		side := max(picture.Bounds().Dx(), picture.Bounds().Dy())
		if side <= longest {
			p = append(p, compact(picture))
		}
		if side <= min(smallest, longest) {
			return p
		}
	}
}

// compact keeps a huge, opaque picture as a JPEG's pixels are kept, with one colour to each four, in 3/8 of the room.
func compact(picture image.Image) image.Image {
	const huge = 20 << 20
	rgba, is := picture.(*image.RGBA)
	if !is || len(rgba.Pix) < 4*huge || rgba.Rect.Min != (image.Point{}) || !rgba.Opaque() {
		return picture
	}
	small := image.NewYCbCr(rgba.Rect, image.YCbCrSubsampleRatio420)
	for i := range small.Y {
		p := rgba.Pix[i/small.YStride*rgba.Stride+i%small.YStride*4:]
		small.Y[i], _, _ = color.RGBToYCbCr(p[0], p[1], p[2])
	}
	half := halved(rgba)
	for i := range small.Cb {
		_, small.Cb[i], small.Cr[i] = color.RGBToYCbCr(half.Pix[4*i], half.Pix[4*i+1], half.Pix[4*i+2])
	}
	return small
}

// Wide gives the smallest size that is at least that many pixels wide, or else the largest.
func (p Pyramid) Wide(pixels float64) image.Image {
	i := 0
	for i+1 < len(p) && float64(p[i+1].Bounds().Dx()) >= pixels {
		i++
	}
	return p[i]
}

// halved averages each four pixels. It converts two rows at a time, since a whole picture can be huge.
func halved(picture image.Image) *image.RGBA {
	from := picture.Bounds()
	half := image.NewRGBA(image.Rect(0, 0, (from.Dx()+1)/2, (from.Dy()+1)/2))
	rows := image.NewRGBA(image.Rect(0, 0, from.Dx(), 2))
	for y := range half.Rect.Dy() {
		draw.Draw(rows, rows.Rect, picture, from.Min.Add(image.Pt(0, 2*y)), draw.Src)
		upper, lower := rows.Pix[:rows.Stride], rows.Pix[rows.Stride:]
		if 2*y+1 == from.Dy() {
			lower = upper
		}
		out := half.Pix[y*half.Stride:][:half.Stride]
		for i := range out {
			left := 2*i - i%4
			right := min(left+4, len(upper)-4+i%4)
			out[i] = uint8((int(upper[left]) + int(upper[right]) + int(lower[left]) + int(lower[right]) + 2) / 4)
		}
	}
	return half
}
