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

// A sheet is one file's map or picture.
type sheet struct {
	*plan.Plan
	path string
	kind Kind
	// title is the map's own name, if it has one.
	title string
	// took lists the files beside it in which its pictures were found.
	took []string
}

func (s *sheet) name() string { return stem(filepath.Base(s.path)) }

func (s *sheet) read(data []byte) (err error) {
	if s.kind == Picture {
		pixels, err := picture.Measure(data)
		if err == nil {
			s.Plan = plan.Flat(pictureSize(pixels))
			s.Storeys[0].Picture = data
		}
		return err
	}
	data = asUTF8(data)
	if s.Plan, err = uvtt.Read(data); err == nil || errors.Is(err, plan.ErrSections) {
		return err
	}
	if named := strangerByKeys(data); !errors.Is(named, errFoundryScene) {
		return cmp.Or(named, err)
	}
	if s.Plan, s.title, err = foundry.Read(data); err == nil {
		s.findPictures()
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
func (s *sheet) findPictures() {
	for i := range s.Storeys {
		storey := &s.Storeys[i]
		names := []string{lastPart(storey.Path)}
		if i == 0 {
			names = append(names, s.name()+".jpg", s.name()+".jpeg", s.name()+".png", s.name()+".webp")
		}
		for _, name := range names {
			file := filepath.Join(filepath.Dir(s.path), name)
			if storey.Picture != nil || !filepath.IsLocal(name) || name == "." || isHeroDesigner(name) || !exists(file) {
				continue
			}
			if data, err := readPicture(file); err != nil {
				s.Skip("%s: %v", name, err)
			} else {
				storey.Picture, s.took = data, append(s.took, file)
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

// pairPictures gives the pictures among some sheets to the maps that lack one: by name, and then in order.
func pairPictures(sheets []*sheet) []*sheet {
	sheets = slices.DeleteFunc(slices.Clone(sheets), func(loose *sheet) bool {
		return slices.ContainsFunc(sheets, func(s *sheet) bool { return slices.Contains(s.took, filepath.Clean(loose.path)) })
	})
	for _, byName := range []bool{true, false} {
		for _, s := range slices.Clone(sheets) {
			for i := range s.Storeys {
				storey := &s.Storeys[i]
				at := slices.IndexFunc(sheets, func(loose *sheet) bool {
					named := loose.name() == s.name() || filepath.Base(loose.path) == lastPart(storey.Path)
					return loose.kind == Picture && (named || !byName)
				})
				if storey.Picture == nil && at >= 0 {
					storey.Picture = sheets[at].Storeys[0].Picture
					sheets = slices.Delete(sheets, at, at+1)
				}
			}
		}
	}
	return sheets
}

func (s *sheet) reportMissingPictures(alone bool) {
	advice := "choose that picture together with the maps"
	if alone {
		advice = "drop that picture on the map to lay it under the walls"
	}
	for _, storey := range s.Storeys {
		switch {
		case storey.Picture != nil:
		case storey.Path == "":
			s.Skip("the picture: the file has no image")
		default:
			s.Skip("the picture: the file only names it, as %.200s; %s", storey.Path, advice)
		}
	}
}
