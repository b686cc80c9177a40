package picture

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/draw"
	"io"
	"math"
	"slices"

	"golang.org/x/image/riff"
	"golang.org/x/image/webp"
)

// decodeWebP gives a still picture, or the first frame of a moving one.
func decodeWebP(file io.Reader) (image.Image, error) {
	data, err := io.ReadAll(file)
	if err != nil {
		return nil, err
	}
	frame, moving := firstFrame(data)
	if !moving {
		return decodeStill(data)
	}
	canvas, err := webp.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	return frame.on(image.Rect(0, 0, canvas.Width, canvas.Height))
}

func decodeStill(data []byte) (image.Image, error) {
	pixels, err := webp.Decode(bytes.NewReader(data))
	switch lossy := pixels.(type) {
	case *image.YCbCr:
		stretch(lossy)
	case *image.NYCbCrA:
		stretch(&lossy.YCbCr)
	}
	return pixels, err
}

// stretch takes lossy WebP from video's range, where black is 16 and white 235, to the full one that Go's images mean.
func stretch(lossy *image.YCbCr) {
	scale := func(plane []byte, from, to, span float64) {
		var levels [256]byte
		for level := range levels {
			levels[level] = byte(min(max(math.Round((float64(level)-from)*255/span+to), 0), 255))
		}
		for i, level := range plane {
			plane[i] = levels[level]
		}
	}
	scale(lossy.Y, 16, 0, 219)
	scale(lossy.Cb, 128, 128, 224)
	scale(lossy.Cr, 128, 128, 224)
}

// A frame is an ANMF chunk: three bytes each for half its left and top, and for its
// width and height less one; four about its timing; then the chunks of a still picture.
type frame []byte

const frameHead = 16

func firstFrame(data []byte) (f frame, found bool) {
	_, chunks, err := riff.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, false
	}
	for {
		id, _, chunk, err := chunks.Next()
		if err != nil {
			return nil, false
		}
		if string(id[:]) == "ANMF" {
			f, err = io.ReadAll(chunk)
			return f, err == nil && len(f) > frameHead
		}
	}
}

func (f frame) on(canvas image.Rectangle) (image.Image, error) {
	number := func(at int) int { return int(f[at]) | int(f[at+1])<<8 | int(f[at+2])<<16 }
	place := image.Rect(0, 0, number(6)+1, number(9)+1).Add(image.Pt(2*number(0), 2*number(3)))
	if !place.In(canvas) {
		return nil, errDamaged
	}
	pixels, err := decodeStill(f.still())
	if err != nil || place == canvas {
		return pixels, err
	}
	whole := image.NewRGBA(canvas)
	draw.Draw(whole, place, pixels, image.Point{}, draw.Src)
	return whole, nil
}

// still wraps the frame as a file of its own, which is all that the decoder reads.
func (f frame) still() []byte {
	const alphaFlag = 1 << 4
	flags := make([]byte, 4)
	if bytes.HasPrefix(f[frameHead:], []byte("ALPH")) {
		flags[0] = alphaFlag
	}
	return chunk("RIFF", []byte("WEBP"), chunk("VP8X", flags, f[6:12]), f[frameHead:])
}

func chunk(id string, parts ...[]byte) []byte {
	body := slices.Concat(parts...)
	return append(binary.LittleEndian.AppendUint32([]byte(id), uint32(len(body))), body...)
}
