// Package tool is what a press on the editor's map does. Each tool is a type with its own settings, which turns
// a trail into a plan; the Box holds them, and follows the pointer.
package tool

import (
	"errors"

	"knockback/game/editor/internal/form"
	"knockback/game/editor/internal/geometry"
	"knockback/game/editor/internal/scene"
	"knockback/game/editor/internal/storey"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// A Tool is what a press on the map does. Its value is its label.
type Tool string

// The tools.
const (
	Select   Tool = "Select"
	Room     Tool = "Room"
	Wall     Tool = "Wall"
	Door     Tool = "Door"
	Window   Tool = "Window"
	Block    Tool = "Block"
	Terrain  Tool = "Terrain"
	Counter  Tool = "Counter"
	Eraser   Tool = "Eraser"
	Picture  Tool = "Picture"
	Prop     Tool = "Prop"
	Building Tool = "Building"
	Floor    Tool = "Floor"
	Stairs   Tool = "Stairs"
)

// Tools lists the tools in the order of a palette.
func Tools() []Tool {
	return []Tool{
		Select, Room, Wall, Door, Window, Block, Terrain, Counter, Eraser, Picture, Prop, Building, Floor, Stairs,
	}
}

// Help says how a tool is used.
func (t Tool) Help() string {
	return map[Tool]string{
		Select:   "Click a counter, a wall or terrain to change it. Drag a counter, a prop or a wall to move it. R turns it.",
		Room:     "Drag from one corner to the opposite one. Rooms that touch share a wall.",
		Wall:     "Drag from one end to the other, or click for a single section.",
		Door:     "Click a wall to put a door in it. Drag along it for a wide one.",
		Window:   "Click a wall to put a window in it. Drag along it for a wide one.",
		Block:    "Click or drag to fill cells with something solid that stays put: a buttress, a long bus.",
		Terrain:  "Choose terrain or a floor, and drag it onto the map.",
		Counter:  "Choose a side and a character, and click a cell. Click a counter for its sheet, or drag it into a car.",
		Eraser:   "Click or drag over counters, walls or terrain. A drag takes only the sort of thing that it began on.",
		Prop:     "Choose a prop to break and throw, and click a cell. Drag for a row, or to point a long one. R turns it.",
		Building: "Drag from a back corner to the opposite front one. It comes with stairs, a door, windows and a roof.",
		Floor:    "Drag out a floor, a skylight or a hole on the storey in view. From the ground, a floor goes overhead.",
		Stairs:   "Click a cell under a floor for a way up, or drag the way that the stairs lead. On a roof they lead down.",
		Picture:  "Lay a picture under the grid, then line it up with two clicks.",
	}[t]
}

// margin is how many inches outside the map a press may be. Whoever means to cover an edge begins beyond it.
func (t Tool) margin() float64 {
	if t == Room || t == Wall || t == Terrain || t == Building || t == Floor {
		return 3
	}
	return 0.5
}

// A Sketch is what a click, or the drag so far, would do.
type Sketch struct {
	// Sections and Cells would be made or changed, or with Erasing taken away.
	Sections []view.Section
	Cells    []grid.Cell
	Erasing  bool
	// Dots are the spots that a drag has snapped to.
	Dots []grid.Inches
	// Spoilt are the cells whose centres the new sections would run through.
	Spoilt []grid.Cell
	// Label is "6 × 4 cells".
	Label string
}

// A plan is a sketch with the edit that it stands for, or the form that it opens.
type plan struct {
	Sketch
	carry func() error
	open  func() *form.Form
	// leadsTo is the altitude of a storey to go up to afterwards, or 0.
	leadsTo int
}

func refusing(why string) func() error { return func() error { return errors.New(why) } }

// A worker is a tool at work.
type worker interface {
	options() []form.Entry
	plan(trail geometry.Trail) plan
}

// A bench is what every tool works on.
type bench struct {
	scene *scene.Scene
	here  *storey.Storey
	// changed is called when a tool's settings do.
	changed func()
}

func (b *bench) grid() grid.Grid { return b.here.Map.Grid }

const needsFloor = "There is no floor there on this storey. Lay one with Floor, Room or Building first."
