// Package foundry reads Foundry scenes: walls, doors and windows with their heights, and the name of a picture.
package foundry

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"knockback/maps/internal/freetext"
	"knockback/maps/internal/plan"
	"knockback/rules/grid"
)

// A scene is a file half read.
type scene struct {
	*file
	*plan.Plan
	// cell is the pixels across one, and corner the pixel of the padded canvas at which our map begins.
	cell   float64
	corner grid.Inches
	// length is that of a cell, and ground the height of the lowest storey, in the scene's units.
	length, ground float64
}

// Read reads a file's JSON, and gives the scene's own name too. An error that knows its line is a scenario.Problem.
func Read(data []byte) (p *plan.Plan, name string, err error) {
	f, err := plan.Decode[file](data, "a Foundry scene")
	if err != nil {
		return nil, "", err
	}
	s := &scene{file: f}
	if err := s.measure(); err != nil {
		return nil, "", err
	}
	s.readScale()
	s.findGround()
	s.readLevels()
	if err := s.readWalls(); err != nil {
		return nil, "", err
	}
	s.reportTheRest()
	return s.Plan, asName(f.Name), nil
}

// asName makes a text into one short line.
func asName(text string) string { return fmt.Sprintf("%.100s", freetext.OneLine(text)) }

// measure keeps the scene's grid where it is, so a shifted picture begins part of the way into a cell.
func (s *scene) measure() error {
	for i, pixels := range [...]number{s.Width, s.Height, s.file.Grid.Size} {
		if pixels.Or(0) < 1 {
			return fmt.Errorf("%s must be a number of pixels, as in a Foundry scene", [...]string{"width", "height", "grid"}[i])
		}
	}
	if err := checkNumbers([]field{
		{"padding", s.Padding}, {"the grid's type", either(s.file.Grid.Type, s.GridType)},
		{"the grid's distance", either(s.file.Grid.Distance, s.GridDistance)},
		{"the picture's shift", either(s.Background.OffsetX, s.ShiftX)}, {"the picture's shift", either(s.Background.OffsetY, s.ShiftY)},
	}); err != nil {
		return err
	}
	s.cell = s.file.Grid.Size.Value
	padding := s.padding()
	picture := grid.Inches{
		X: padding.X - either(s.Background.OffsetX, s.ShiftX).Or(0),
		Y: padding.Y - either(s.Background.OffsetY, s.ShiftY).Or(0),
	}
	s.corner = picture
	if !s.hexes() {
		s.corner = grid.Inches{X: math.Floor(picture.X/s.cell+1e-9) * s.cell, Y: math.Floor(picture.Y/s.cell+1e-9) * s.cell}
	}
	at, size := s.spot(picture.X, picture.Y), plan.Tidy(grid.Inches{X: s.Width.Value / s.cell, Y: s.Height.Value / s.cell})
	s.Plan = plan.Flat(plan.Tidy(grid.Inches{X: at.X + size.X, Y: at.Y + size.Y}))
	s.Storeys[0] = plan.Storey{At: at, Size: size, Path: cmp.Or(s.Background.Src, s.Img)}
	switch {
	case min(size.X, size.Y) < 0.5:
		return fmt.Errorf("it is %g × %g cells, which is less than one", size.X, size.Y)
	case max(s.Size.X, s.Size.Y) > plan.LongestSide:
		return fmt.Errorf("it is %g × %g cells, over the limit of %d × %[3]d", s.Size.X, s.Size.Y, plan.LongestSide)
	}
	return nil
}

func (s *scene) spot(x, y float64) grid.Inches {
	return plan.Tidy(grid.Inches{X: (x - s.corner.X) / s.cell, Y: (y - s.corner.Y) / s.cell})
}

// The kinds of grid. Each kind of hex has a second number, one higher.
const (
	squares = 1
	pointed = 2
	flatTop = 4
)

func (s *scene) shape() float64 { return either(s.file.Grid.Type, s.GridType).Or(squares) }

func (s *scene) hexes() bool { return s.shape() >= pointed }

// padding is the margin round the picture, in pixels: a whole number of cells, or of the strides between rows of hexes.
func (s *scene) padding() grid.Inches {
	margin := func(side number, stride float64) (pixels, strides float64) {
		strides = math.Ceil(max(0, s.Padding.Or(0))*side.Value/stride - 1e-9)
		return strides * stride, strides
	}
	x, _ := margin(s.Width, s.cell)
	y, _ := margin(s.Height, s.cell)
	switch stride := s.cell * math.Sqrt(3) / 2; {
	case s.shape() >= flatTop:
		across, columns := margin(s.Width, stride)
		return grid.Inches{X: across, Y: y + math.Mod(columns, 2)*s.cell/2}
	case s.hexes():
		down, rows := margin(s.Height, stride)
		return grid.Inches{X: x + math.Mod(rows, 2)*s.cell/2, Y: down}
	}
	return grid.Inches{X: x, Y: y}
}

// readScale tells of a cell that is not about the height of a person across.
func (s *scene) readScale() {
	const usualLength = 5
	units := cmp.Or(s.file.Grid.Units, s.GridUnits, "ft")
	if s.length = either(s.file.Grid.Distance, s.GridDistance).Or(0); s.length < 1e-3 {
		s.length, units = usualLength, "ft"
	}
	metres := s.length * map[string]float64{
		"ft": 0.3048, "feet": 0.3048, "'": 0.3048, "m": 1, "meters": 1, "metres": 1, "yd": 0.9144, `"`: 2, "in": 2,
	}[strings.ToLower(strings.Trim(units, ". "))]
	if metres < 1.4 || metres > 2.1 {
		s.Skip("the scale: a cell is %g %.20s in the file, and one inch (2 m) here", s.length, units)
	}
	if s.hexes() {
		s.Skip("the hexes: it is laid on squares, which you can change in the editor; look at how the walls fit the picture")
	}
}

func (s *scene) reportTheRest() {
	if !s.Padding.Given {
		s.Skip("the margin: the file has no padding, so its walls are measured from the picture's corner")
	}
	for _, left := range []struct {
		name  string
		items []struct{}
	}{
		{"lights", s.Lights}, {"tokens", s.Tokens}, {"tiles", s.Tiles}, {"drawings", s.Drawings},
		{"notes", s.Notes}, {"sounds", s.Sounds}, {"templates", s.Templates}, {"regions", s.Regions},
	} {
		if len(left.items) > 0 {
			s.Skip("%s (%d)", left.name, len(left.items))
		}
	}
	if s.Foreground != nil && s.Foreground != "" {
		s.Skip("the foreground picture")
	}
}
