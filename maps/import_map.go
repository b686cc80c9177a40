package maps

import (
	"cmp"
	"errors"
	"image"
	"math"
	"net/url"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"knockback/maps/internal/foundry"
	"knockback/maps/internal/picture"
	"knockback/maps/internal/plan"
	"knockback/maps/internal/uvtt"
	"knockback/rules/grid"
)

// A layer is one file's map or picture.
type layer struct {
	*plan.Plan
	path string
	kind Kind
	// title is the map's own name, if it has one.
	title string
	// took lists the files beside it in which its pictures were found.
	took []string
}

func (l *layer) name() string { return stem(filepath.Base(l.path)) }

func (l *layer) read(data []byte) (err error) {
	if l.kind == Picture {
		pixels, err := picture.Measure(data)
		if err == nil {
			l.Plan = plan.Flat(pictureSize(pixels))
			l.Storeys[0].Picture = data
		}
		return err
	}
	data = asUTF8(data)
	if l.Plan, err = uvtt.Read(data); err == nil || errors.Is(err, plan.ErrSections) {
		return err
	}
	if named := strangerByKeys(data); !errors.Is(named, errFoundryScene) {
		return cmp.Or(named, err)
	}
	if l.Plan, l.title, err = foundry.Read(data); err == nil {
		l.findPictures()
	}
	return err
}

// pictureSize gives a picture that says nothing of its scale a comfortable table's worth of cells.
func pictureSize(pixels image.Point) grid.Inches {
	const longerSide = 30
	inches := func(n int) float64 {
		return math.Round(1000*longerSide*float64(n)/float64(max(pixels.X, pixels.Y))) / 1000
	}
	return grid.Inches{X: inches(pixels.X), Y: inches(pixels.Y)}
}

// findPictures looks in the scene's own folder for each storey's, by the last part of its path or by the scene's
// name. It never follows the path, which is someone else's word for where to look on this computer.
func (l *layer) findPictures() {
	for i := range l.Storeys {
		storey := &l.Storeys[i]
		names := []string{lastPart(storey.Path)}
		if i == 0 {
			names = append(names, l.name()+".jpg", l.name()+".jpeg", l.name()+".png", l.name()+".webp")
		}
		for _, name := range names {
			file := filepath.Join(filepath.Dir(l.path), name)
			if storey.Picture != nil || !filepath.IsLocal(name) || name == "." || isHeroDesigner(name) || !exists(file) {
				continue
			}
			if data, err := readPicture(file); err != nil {
				l.Skip("%s: %v", name, err)
			} else {
				storey.Picture, l.took = data, append(l.took, file)
			}
		}
	}
}

// lastPart is the name of the file that a path or an address leads to.
func lastPart(written string) string {
	written, _, _ = strings.Cut(written, "?")
	if plain, err := url.PathUnescape(written); err == nil {
		written = plain
	}
	return path.Base(strings.ReplaceAll(written, `\`, "/"))
}

// pairPictures gives the pictures among some layers to the maps that lack one: by name, and then in order.
func pairPictures(layers []*layer) []*layer {
	layers = slices.DeleteFunc(slices.Clone(layers), func(loose *layer) bool {
		return slices.ContainsFunc(layers, func(l *layer) bool { return slices.Contains(l.took, filepath.Clean(loose.path)) })
	})
	for _, byName := range []bool{true, false} {
		for _, l := range slices.Clone(layers) {
			for i := range l.Storeys {
				storey := &l.Storeys[i]
				at := slices.IndexFunc(layers, func(loose *layer) bool {
					named := loose.name() == l.name() || filepath.Base(loose.path) == lastPart(storey.Path)
					return loose.kind == Picture && (named || !byName)
				})
				if storey.Picture == nil && at >= 0 {
					storey.Picture = layers[at].Storeys[0].Picture
					layers = slices.Delete(layers, at, at+1)
				}
			}
		}
	}
	return layers
}

func (l *layer) reportMissingPictures(alone bool) {
	advice := "choose that picture together with the maps"
	if alone {
		advice = "drop that picture on the map to lay it under the walls"
	}
	for _, storey := range l.Storeys {
		switch {
		case storey.Picture != nil:
		case storey.Path == "":
			l.Skip("the picture: the file has no image")
		default:
			l.Skip("the picture: the file only names it, as %.200s; %s", storey.Path, advice)
		}
	}
}
