package ink

import (
	"image"
	"image/color"
	"image/draw"
	"testing"
)

func TestAPyramidAveragesFineLines(t *testing.T) {
	stripes := image.NewGray(image.Rect(5, 5, 261, 134))
	for i := range stripes.Pix {
		stripes.Pix[i] = uint8(i % 2 * 200)
	}
	p := NewPyramid(stripes, 200)
	if size := p.Wide(1000).Bounds().Size(); size != image.Pt(128, 65) {
		t.Errorf("the largest size is %v", size)
	}
	small := p.Wide(30)
	if got := small.At(31, 16); small.Bounds().Dx() != 32 || got != (color.RGBA{100, 100, 100, 255}) {
		t.Errorf("the corner of %v is %v", small.Bounds(), got)
	}
}

func TestAHugePictureIsKeptSmallUnlessItIsSeeThrough(t *testing.T) {
	picture, brick := image.NewRGBA(image.Rect(0, 0, 4601, 4601)), color.RGBA{200, 60, 30, 255}
	draw.Draw(picture, picture.Rect, image.Black, image.Point{}, draw.Src)
	draw.Draw(picture, image.Rect(4590, 100, 4601, 110), image.NewUniform(brick), image.Point{}, draw.Src)
	small, is := compact(picture).(*image.YCbCr)
	if !is {
		t.Fatal("it is kept as it was")
	}
	if got := small.YCbCrAt(4600, 104); got != color.YCbCrModel.Convert(brick) {
		t.Errorf("the brick has become %v", got)
	}
	picture.SetRGBA(7, 7, color.RGBA{})
	if compact(picture) != image.Image(picture) {
		t.Error("a hole in it is lost")
	}
}
