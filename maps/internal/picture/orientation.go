package picture

import (
	"bytes"
	"image"

	"github.com/bep/imagemeta"
	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
)

// An orientation is how stored pixels are stood upright: rows may become columns, and then either way may be mirrored.
type orientation struct{ transposed, mirroredAcross, mirroredDown bool }

// exifOrientations are by EXIF's numbers. Any other leaves a picture as it is stored.
var exifOrientations = map[uint16]orientation{
	2: {mirroredAcross: true},
	3: {mirroredAcross: true, mirroredDown: true},
	4: {mirroredDown: true},
	5: {transposed: true},
	6: {transposed: true, mirroredAcross: true},
	7: {transposed: true, mirroredAcross: true, mirroredDown: true},
	8: {transposed: true, mirroredDown: true},
}

// orientationOf reads how the camera was held.
func orientationOf(data []byte, container imagemeta.ImageFormat) orientation {
	var number uint16
	// A picture whose notes are damaged is still a picture.
	_, _ = imagemeta.Decode(imagemeta.Options{
		R: bytes.NewReader(data), ImageFormat: container, Sources: imagemeta.EXIF,
		ShouldHandleTag: func(tag imagemeta.TagInfo) bool { return tag.Namespace == "IFD0" && tag.Tag == "Orientation" },
		HandleTag: func(tag imagemeta.TagInfo) error {
			number, _ = tag.Value.(uint16)
			return imagemeta.ErrStopWalking
		},
	})
	return exifOrientations[number]
}

func (o orientation) size(stored image.Point) image.Point {
	if o.transposed {
		return image.Pt(stored.Y, stored.X)
	}
	return stored
}

func (o orientation) upright(stored image.Image) image.Image {
	if o == (orientation{}) {
		return stored
	}
	size := o.size(stored.Bounds().Size())
	m := f64.Aff3{1, 0, 0, 0, 1, 0}
	if o.transposed {
		m = f64.Aff3{0, 1, 0, 1, 0, 0}
	}
	if o.mirroredAcross {
		m[0], m[1], m[2] = -m[0], -m[1], float64(size.X)
	}
	if o.mirroredDown {
		m[3], m[4], m[5] = -m[3], -m[4], float64(size.Y)
	}
	upright := image.NewRGBA(image.Rectangle{Max: size})
	draw.NearestNeighbor.Transform(upright, m, stored, stored.Bounds(), draw.Src, nil)
	return upright
}
