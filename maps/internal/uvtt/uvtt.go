// Package uvtt reads Universal VTT maps: a picture with its walls and doors.
package uvtt

import (
	"errors"
	"fmt"
	"regexp"

	"knockback/maps/internal/picture"
	"knockback/maps/internal/plan"
	"knockback/rules/grid"
)

// Read reads a file's JSON. An error that knows its line is a scenario.Problem.
func Read(data []byte) (*plan.Plan, error) {
	f, err := plan.Decode[file](data, "a Universal VTT map")
	if err != nil {
		return nil, err
	}
	m, origin, err := f.resolution()
	if err != nil {
		return nil, err
	}
	m.UnsureWindows = true
	if m.Lines, err = f.lines(origin); err != nil {
		return nil, err
	}
	if err := readPicture(&m.Storeys[0], f.Image); err != nil {
		return nil, fmt.Errorf("image: %w", err)
	}
	if f.Walls == nil {
		m.Skip("walls: the file has no line_of_sight")
	}
	if f.Portals == nil {
		m.Skip("doors: the file has no portals")
	}
	if len(f.Lights) > 0 {
		m.Skip("lights (%d)", len(f.Lights))
	}
	return m, nil
}

// picturePath matches what one converter writes in the place of the picture. Base64 has no full stops.
var picturePath = regexp.MustCompile(`^\PC{1,500}\.\w{3,4}$`)

func readPicture(ground *plan.Storey, image string) (err error) {
	switch {
	case picturePath.MatchString(image):
		ground.Path = image
	case image != "":
		ground.Picture, _, err = picture.FromBase64(image)
	}
	return err
}

func (f *file) resolution() (m *plan.Plan, origin grid.Inches, err error) {
	r := f.Resolution
	switch {
	case r == nil:
		return m, origin, errors.New("resolution is missing; a Universal VTT map needs it, with map_size inside")
	case r.Size == nil:
		return m, origin, errors.New("map_size is missing from resolution")
	}
	size, err := r.Size.point()
	switch {
	case err != nil:
		return m, origin, fmt.Errorf("map_size %w", err)
	case min(size.X, size.Y) < 0.5:
		return m, origin, fmt.Errorf("map_size is %g × %g, which is less than one cell", size.X, size.Y)
	case max(size.X, size.Y) > plan.LongestSide:
		return m, origin, fmt.Errorf("map_size is %g × %g, over the limit of %d × %[3]d cells", size.X, size.Y, plan.LongestSide)
	}
	m = plan.Flat(plan.Tidy(size))
	if !r.PixelsPerGrid.Given && f.Image != "" {
		m.Skip("the picture's scale: the file has no pixels_per_grid, so it is fitted to the map")
	}
	if r.Origin == nil {
		m.Skip("the origin: the file has no map_origin, so it is taken as 0, 0")
	} else if origin, err = r.Origin.point(); err != nil {
		return m, origin, fmt.Errorf("map_origin %w", err)
	}
	return m, origin, nil
}

// lines lists the walls, objects and doors, measured from the picture's corner.
func (f *file) lines(origin grid.Inches) ([]plan.Line, error) {
	var lines []plan.Line
	add := func(role plan.Role, spots []spot, field string, index int) error {
		l := plan.Line{Build: plan.Build{Role: role}}
		for i, s := range spots {
			p, err := s.point()
			if err != nil {
				return fmt.Errorf("point %d of entry %d in %s %w", i+1, index+1, field, err)
			}
			l.Points = append(l.Points, grid.Inches{X: p.X - origin.X, Y: p.Y - origin.Y})
		}
		lines = append(lines, l)
		return nil
	}
	for i, spots := range f.Walls {
		if err := add(plan.Wall, spots, "line_of_sight", i); err != nil {
			return nil, err
		}
	}
	for i, spots := range f.Objects {
		if err := add(plan.Object, spots, "objects_line_of_sight", i); err != nil {
			return nil, err
		}
	}
	for i, p := range f.Portals {
		if len(p.Bounds) < 2 {
			return nil, fmt.Errorf("bounds, with its two ends, is missing from entry %d in portals", i+1)
		}
		if err := add(p.role(), p.Bounds, "portals", i); err != nil {
			return nil, err
		}
	}
	return lines, nil
}

// role goes by whether the portal stops light, which is all that the file says of it.
func (p portal) role() plan.Role {
	if p.Closed != nil && !*p.Closed {
		return plan.Window
	}
	return plan.Door
}
