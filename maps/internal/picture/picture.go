// Package picture recognises and decodes PNG, JPEG and WebP.
package picture

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"io"
	"strings"
	"unicode"

	"github.com/bep/imagemeta"
	"golang.org/x/image/webp"
)

const longestSide = 16384

type format struct {
	extension string
	measure   func(io.Reader) (image.Config, error)
	decode    func(io.Reader) (image.Image, error)
	container imagemeta.ImageFormat
}

var (
	// ErrUnknown is the error for anything but the three formats.
	ErrUnknown = errors.New("it is not a PNG, JPEG or WebP picture")
	errDamaged = errors.New("it is damaged or cut short")
)

func formatOf(head []byte) format {
	switch {
	case bytes.HasPrefix(head, []byte("\x89PNG\r\n\x1a\n")):
		return format{".png", png.DecodeConfig, png.Decode, imagemeta.PNG}
	case bytes.HasPrefix(head, []byte("\xff\xd8\xff")):
		return format{".jpg", jpeg.DecodeConfig, jpeg.Decode, imagemeta.JPEG}
	case len(head) >= len("RIFF....WEBP") && string(head[:4]) == "RIFF" && string(head[8:12]) == "WEBP":
		return format{".webp", webp.DecodeConfig, decodeWebP, imagemeta.WebP}
	}
	return format{}
}

// Extension gives ".png", ".jpg" or ".webp" by a file's first bytes, or nothing.
func Extension(head []byte) string { return formatOf(head).extension }

// Measure gives a picture's size in pixels, upright, without decoding it, and refuses one that is too large.
func Measure(data []byte) (image.Point, error) {
	f := formatOf(data)
	if f.extension == "" {
		return image.Point{}, ErrUnknown
	}
	config, err := f.measure(bytes.NewReader(data))
	switch {
	case err != nil, config.Width < 1, config.Height < 1:
		return image.Point{}, errDamaged
	case max(config.Width, config.Height) > longestSide:
		return image.Point{}, fmt.Errorf("at %d × %d it is over the limit of 16,384 pixels a side", config.Width, config.Height)
	}
	return orientationOf(data, f.container).size(image.Pt(config.Width, config.Height)), nil
}

// Decode gives the pixels of a picture that Measure accepts, upright.
func Decode(data []byte) (pixels image.Image, err error) {
	if _, err := Measure(data); err != nil {
		return nil, err
	}
	// Pictures are decoded in the background, where a decoder's panic would end the game.
	defer func() {
		if recover() != nil {
			pixels, err = nil, errDamaged
		}
	}()
	f := formatOf(data)
	pixels, err = f.decode(bytes.NewReader(data))
	if err != nil {
		return nil, errDamaged
	}
	return orientationOf(data, f.container).upright(pixels), nil
}

// FromBase64 unpacks and measures a picture that is kept as text inside another file.
func FromBase64(text string) ([]byte, image.Point, error) {
	if strings.HasPrefix(text, "data:") {
		_, text, _ = strings.Cut(text, ",")
	}
	data, err := base64.RawStdEncoding.DecodeString(strings.Map(func(r rune) rune {
		if r == '=' || unicode.IsSpace(r) {
			return -1
		}
		return r
	}, text))
	if err != nil {
		return nil, image.Point{}, errDamaged
	}
	size, err := Measure(data)
	return data, size, err
}
