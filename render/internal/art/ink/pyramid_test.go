package ink

import (
	"image"
	"image/color"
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
