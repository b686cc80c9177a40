package maps

import (
	"encoding/binary"
	"image"
	"image/color"
	"image/draw"
	"slices"
	"testing"
)

// quarters names the shade in each corner of a picture, in reading order.
func quarters(pixels image.Image) string {
	var shades []byte
	size := pixels.Bounds().Size()
	for i := range 4 {
		at := pixels.At(i%2*(size.X-1), i/2*(size.Y-1))
		shades = append(shades, 'a'+(color.GrayModel.Convert(at).(color.Gray).Y+10)/80)
	}
	return string(shades)
}

// photo is a JPEG that is stored 48 wide and 32 high, with its quarters from dark to light.
func photo(tb testing.TB, mark string, order binary.AppendByteOrder, orientation uint16) string {
	stored := image.NewRGBA(image.Rect(0, 0, 48, 32))
	for i := range 4 {
		quarter := image.Rect(0, 0, 24, 16).Add(image.Pt(i%2*24, i/2*16))
		draw.Draw(stored, quarter, image.NewUniform(color.Gray{Y: uint8(80 * i)}), image.Point{}, draw.Src)
	}
	file := []byte(jpegOf(tb, stored))
	exif := order.AppendUint32(order.AppendUint16([]byte("Exif\x00\x00"+mark), 42), 8)
	exif = order.AppendUint16(order.AppendUint16(order.AppendUint16(exif, 1), 0x0112), 3)
	exif = append(order.AppendUint16(order.AppendUint32(exif, 1), orientation), 0, 0, 0, 0, 0, 0)
	heading := []byte{0xff, 0xe1, 0, byte(len(exif) + 2)}
	return string(slices.Concat(file[:2], heading, exif, file[2:]))
}

func TestAPhotoStandsAsTheCameraWasHeld(t *testing.T) {
	for mark, order := range map[string]binary.AppendByteOrder{"II": binary.LittleEndian, "MM": binary.BigEndian} {
		for n, want := range []string{"abcd", "abcd", "badc", "dcba", "cdab", "acbd", "cadb", "dbca", "bdac", "abcd"} {
			size, cells := image.Pt(48, 32), image.Pt(30, 20)
			if n >= 5 && n <= 8 {
				size, cells = image.Pt(32, 48), image.Pt(20, 30)
			}
			file := photo(t, mark, order, uint16(n))
			pixels, err := DecodePicture([]byte(file))
			if err != nil {
				t.Fatal(err)
			}
			measured, _ := MeasurePicture([]byte(file))
			if quarters(pixels) != want || pixels.Bounds().Size() != size || measured != size {
				t.Errorf("orientation %d: %s, %v, measured as %v", n, quarters(pixels), pixels.Bounds(), measured)
			}
			g := openImported(t, mustImport(t, "a.jpg", file)).Table().Map.Grid
			if image.Pt(g.Columns, g.Rows) != cells {
				t.Errorf("orientation %d is imported on %+v", n, g)
			}
		}
	}
}

// Each sample is four stripes, 16 pixels wide. The second frame of those that move is grey.
func TestWebPKeepsItsColours(t *testing.T) {
	black, white := color.NRGBA{A: 255}, color.NRGBA{255, 255, 255, 255}
	red, blue := color.NRGBA{200, 30, 30, 255}, color.NRGBA{30, 60, 220, 255}
	for name, stripes := range map[string][]color.NRGBA{
		"lossy.webp":           {black, white, red, blue},
		"lossy-clear.webp":     {{}, white, red, blue},
		"moving-lossy.webp":    {{}, white, red, blue},
		"moving-lossless.webp": {black, white, red, blue},
		"moving-inset.webp":    {{}, black, white, red},
	} {
		pixels, err := DecodePicture([]byte(sample(t, name)))
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		for i, want := range stripes {
			got := color.NRGBAModel.Convert(pixels.At(16*i+8, 8)).(color.NRGBA)
			near := func(a, b uint8) bool { return max(a, b)-min(a, b) <= 3 }
			alike := near(got.R, want.R) && near(got.G, want.G) && near(got.B, want.B)
			if got.A != want.A || got.A > 0 && !alike {
				t.Errorf("%s, stripe %d: %v, want %v", name, i, got, want)
			}
		}
	}
}
