package ink

import (
	"image"
	"image/color"
	"image/draw"
	"testing"
)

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
