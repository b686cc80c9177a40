// Package uvtt reads Universal VTT maps: a picture with its walls and doors.
package uvtt

import (
	"errors"
	"fmt"
	"math"
	"regexp"

	"knockback/maps/internal/picture"
	"knockback/rules/grid"
	"knockback/rules/scenario"
)

const (
	longestSide  = 500
	mostSections = 100_000
)

// ErrSections refuses a file that holds too much to be looked into.
var ErrSections = errors.New("its walls are over the limit of 100,000 sections")

// A Map is what a file holds, with a cell taken as an inch.
type Map struct {
	Size grid.Inches
	// Walls are [[wall]] tables.
	Walls   []scenario.Node
	Picture []byte
	Skipped []string
}

// A role is what a line stands for. The files name no materials, so these are
// ones that every rule set has.
type role struct{ name, kind, material string }

var (
	wall   = role{"Wall", "", "brick"}
	object = role{"Object", "", "wood"}
	door   = role{"Door", "door", "wooden door"}
	window = role{"Window", "window", "glass"}
)

// A line is a wall on its way into a scenario.
type line struct {
	role
	points []point
}

// Read reads a file's JSON. An error that knows its line is a scenario.Problem.
func Read(data []byte) (*Map, error) {
	f, err := parse(data)
	if err != nil {
		return nil, err
	}
	m := &Map{}
	origin, err := m.readResolution(f)
	if err != nil {
		return nil, err
	}
	lines, err := f.lines(origin)
	if err != nil {
		return nil, err
	}
	if err := m.readPicture(f.Image); err != nil {
		return nil, fmt.Errorf("image: %w", err)
	}
	if f.Walls == nil {
		m.skip("walls: the file has no line_of_sight")
	}
	if f.Portals == nil {
		m.skip("doors: the file has no portals")
	}
	if len(f.Lights) > 0 {
		m.skip("lights (%d)", len(f.Lights))
	}
	return m, m.build(lines)
}

// picturePath matches what one converter writes in the place of the picture. Base64 has no full stops.
var picturePath = regexp.MustCompile(`^\PC{1,500}\.\w{3,4}$`)

// readPicture never follows a path, which is someone else's word for where to look on this computer.
func (m *Map) readPicture(image string) (err error) {
	switch {
	case image == "":
		m.skip("the picture: the file has no image")
	case picturePath.MatchString(image):
		m.skip("the picture: the file only names it, as %s; drop that picture on the map to lay it under the walls", image)
	default:
		m.Picture, _, err = picture.FromBase64(image)
	}
	return err
}

func (m *Map) skip(format string, args ...any) {
	m.Skipped = append(m.Skipped, fmt.Sprintf(format, args...))
}

func (m *Map) readResolution(f *file) (origin point, err error) {
	r := f.Resolution
	switch {
	case r == nil:
		return origin, errors.New("resolution is missing; a Universal VTT map needs it, with map_size inside")
	case r.Size == nil:
		return origin, errors.New("map_size is missing from resolution")
	}
	size, err := r.Size.point()
	switch {
	case err != nil:
		return origin, fmt.Errorf("map_size %w", err)
	case min(size.x, size.y) < 0.5:
		return origin, fmt.Errorf("map_size is %g × %g, which is less than one cell", size.x, size.y)
	case max(size.x, size.y) > longestSide:
		return origin, fmt.Errorf("map_size is %g × %g, over the limit of %d × %[3]d cells", size.x, size.y, longestSide)
	}
	m.Size = grid.Inches{X: size.tidy().x, Y: size.tidy().y}
	if !r.PixelsPerGrid.given && f.Image != "" {
		m.skip("the picture's scale: the file has no pixels_per_grid, so it is fitted to the map")
	}
	if r.Origin == nil {
		m.skip("the origin: the file has no map_origin, so it is taken as 0, 0")
	} else if origin, err = r.Origin.point(); err != nil {
		return origin, fmt.Errorf("map_origin %w", err)
	}
	return origin, nil
}

// lines lists the walls, objects and doors, measured from the picture's corner.
func (f *file) lines(origin point) ([]line, error) {
	var lines []line
	add := func(l line, spots []spot, field string, index int) error {
		for i, s := range spots {
			p, err := s.point()
			if err != nil {
				return fmt.Errorf("point %d of entry %d in %s %w", i+1, index+1, field, err)
			}
			l.points = append(l.points, p.minus(origin))
		}
		lines = append(lines, l)
		return nil
	}
	for i, spots := range f.Walls {
		if err := add(line{role: wall}, spots, "line_of_sight", i); err != nil {
			return nil, err
		}
	}
	for i, spots := range f.Objects {
		if err := add(line{role: object}, spots, "objects_line_of_sight", i); err != nil {
			return nil, err
		}
	}
	for i, p := range f.Portals {
		if len(p.Bounds) < 2 {
			return nil, fmt.Errorf("bounds, with its two ends, is missing from entry %d in portals", i+1)
		}
		if err := add(line{role: p.role()}, p.Bounds, "portals", i); err != nil {
			return nil, err
		}
	}
	return lines, nil
}

// role goes by whether the portal stops light, which is all that the file says of it.
func (p portal) role() role {
	if p.Closed != nil && !*p.Closed {
		return window
	}
	return door
}

func (m *Map) build(drawn []line) error {
	size := point{m.Size.X, m.Size.Y}
	var lines []line
	outside, length := 0, 0.0
	for _, l := range drawn {
		parts := clip(l.points, size)
		if len(parts) == 0 && len(l.points) > 0 && l.points[0].within(size) != l.points[0] {
			outside++
		}
		for _, l.points = range parts {
			lines = append(lines, l)
			length += sum(l.points, func(inches float64) float64 { return inches })
		}
		if length > mostSections || len(lines) > mostSections {
			return ErrSections
		}
	}
	if outside > 0 {
		m.skip("walls and doors that lie outside the picture (%d)", outside)
	}
	weld(lines)
	moveAside(lines, size)
	sections, numbers := 0.0, map[role]int{}
	for _, l := range lines {
		if l.points = simplify(l.points); len(l.points) < 2 {
			continue
		}
		sections += sum(l.points, func(inches float64) float64 { return math.Ceil(inches - 1e-9) })
		if sections > mostSections {
			return ErrSections
		}
		numbers[l.role]++
		m.Walls = append(m.Walls, l.table(numbers[l.role]))
	}
	if n := numbers[window]; n == 1 {
		m.skip("whether Window 1 is a window: it may be an open door, as the file says only that light passes")
	} else if n > 1 {
		m.skip("whether Windows 1 to %d are windows: each may be an open door, as the file says only that light passes", n)
	}
	return nil
}

// sum adds up some measure of the length of each leg.
func sum(points []point, measure func(inches float64) float64) (total float64) {
	for i := 1; i < len(points); i++ {
		total += measure(points[i].distance(points[i-1]))
	}
	return total
}

func (l line) table(number int) scenario.Node {
	table := scenario.NewTable().With("name", scenario.NewWord(fmt.Sprint(l.name, " ", number)))
	if l.kind != "" {
		table = table.With("kind", scenario.NewWord(l.kind))
	}
	if l.role == door {
		table = table.With("open", scenario.NewSwitch(false))
	}
	points := make([]scenario.Node, len(l.points))
	for i, p := range l.points {
		points[i] = scenario.NewList(scenario.NewNumber(p.x), scenario.NewNumber(p.y))
	}
	return table.With("material", scenario.NewWord(l.material)).With("points", scenario.NewList(points...))
}
