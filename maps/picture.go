package maps

import (
	"cmp"
	"fmt"
	"image"

	"knockback/maps/internal/picture"
	"knockback/rules/scenario"
)

// Pictures reads the pictures that a scenario names, keyed by the name as
// written; path is the scenario's file. Those that can be read are given even
// with an error, which is a scenario.Problems.
func Pictures(s scenario.Node, path string) (map[string][]byte, error) {
	pictures, tried := map[string][]byte{}, map[string]bool{}
	var problems scenario.Problems
	total := 0
	for _, name := range pictureNames(s) {
		if name.Text == "" || tried[name.Text] {
			continue
		}
		tried[name.Text] = true
		data, err := readPicture(beside(path, name.Text))
		if total += len(data); total > importMegabytes<<20 {
			return pictures, append(problems, faultAt(name, fmt.Errorf("it takes the pictures over the limit of %d MB", importMegabytes)))
		}
		if err != nil {
			problems = append(problems, faultAt(name, err))
		} else {
			pictures[name.Text] = data
		}
	}
	if problems != nil {
		return pictures, problems
	}
	return pictures, nil
}

func pictureNames(s scenario.Node) []scenario.Node {
	mat, _ := s.Get("map")
	under, _ := mat.Get("image")
	names := []scenario.Node{under}
	for _, floor := range tablesOf(s, "floor") {
		image, _ := floor.Get("image")
		names = append(names, image)
	}
	for _, character := range charactersOf(s) {
		portrait, _ := character.Get("portrait")
		names = append(names, portrait)
	}
	return names
}

// readPicture reads a picture, or the portrait inside a Hero Designer file.
func readPicture(path string) ([]byte, error) {
	if isHeroDesigner(path) {
		character, err := readCharacter(path)
		if err != nil {
			return nil, err
		}
		for _, portrait := range character.Pictures {
			return portrait, nil
		}
		return nil, picture.ErrUnknown
	}
	data, err := readWhole(path, func(head []byte) error {
		if picture.Extension(head) == "" {
			return picture.ErrUnknown
		}
		return nil
	})
	if err == nil {
		_, err = picture.Measure(data)
	}
	return data, err
}

// DecodePicture decodes a PNG, JPEG or WebP. It checks the size first.
func DecodePicture(data []byte) (image.Image, error) { return picture.Decode(data) }

// MeasurePicture gives the size that DecodePicture would, without decoding.
func MeasurePicture(data []byte) (image.Point, error) { return picture.Measure(data) }

// PictureExtension is ".jpg" or ".webp" for such a picture's file, and otherwise ".png".
func PictureExtension(data []byte) string { return cmp.Or(picture.Extension(data), ".png") }
