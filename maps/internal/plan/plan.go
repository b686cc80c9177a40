// Package plan turns the lines and pictures of other programs' maps into a scenario's walls and floors.
package plan

import (
	"errors"
	"fmt"
	"math"

	"knockback/rules/grid"
)

const (
	// LongestSide is the most cells that a map has along one side.
	LongestSide  = 500
	mostSections = 100_000
)

// ErrSections refuses a file that holds too much to be looked into.
var ErrSections = errors.New("its walls are over the limit of 100,000 sections")

// A Plan is what a map file holds, with a cell taken as an inch.
type Plan struct {
	Size  grid.Inches
	Lines []Line
	// Storeys begin with the ground, and go up.
	Storeys []Storey
	// UnsureWindows says that the file does not tell a window from an open door.
	UnsureWindows bool
	Skipped       []string
}

// A Storey is the ground or a floor, with its picture if it has one.
type Storey struct {
	Name     string
	Altitude int
	Picture  []byte
	At, Size grid.Inches
	// Path is the file's word for where a picture is that it does not hold.
	Path string
}

// A Role is what a line stands for. The files name no materials, so these are ones that every rule set has.
type Role struct{ name, kind, material string }

// The roles.
var (
	Wall      = Role{"Wall", "", "brick"}
	Object    = Role{"Object", "", "wood"}
	Door      = Role{"Door", "door", "wooden door"}
	GlassDoor = Role{"Door", "door", "glass"}
	Window    = Role{"Window", "window", "glass"}
)

// A Build is all of a line but its place on the mat.
type Build struct {
	Role Role
	Open bool
	// Height is 0 for a line with no top.
	Base, Height int
}

// A Line is a wall on its way into a scenario.
type Line struct {
	Build
	Points []grid.Inches
	// Losses say what of it cannot be brought along. The report ends each with the walls that it is true of.
	Losses []string
}

func (b Build) fills(altitude int) bool {
	return altitude >= b.Base && (b.Height == 0 || altitude < b.Base+b.Height)
}

// Flat makes a plan of one storey, whose picture will cover it.
func Flat(size grid.Inches) *Plan { return &Plan{Size: size, Storeys: []Storey{{Size: size}}} }

// Skip adds a line to the report.
func (p *Plan) Skip(format string, args ...any) {
	p.Skipped = append(p.Skipped, fmt.Sprintf(format, args...))
}

// Grid is the squares that cover the plan.
func (p *Plan) Grid() grid.Grid {
	return grid.Grid{Columns: int(math.Ceil(p.Size.X)), Rows: int(math.Ceil(p.Size.Y))}
}

// Tidy drops the noise that arithmetic leaves in the last digits.
func Tidy(spot grid.Inches) grid.Inches {
	p := point{spot.X, spot.Y}.tidy()
	return grid.Inches{X: p.x, Y: p.y}
}
