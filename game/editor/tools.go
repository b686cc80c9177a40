package editor

import (
	"cmp"
	"errors"
	"math"
	"slices"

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
	return []Tool{Select, Room, Wall, Door, Window, Block, Terrain, Counter, Eraser, Picture, Prop, Building, Floor, Stairs}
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
	open  func() *Form
}

func refusing(why string) func() error { return func() error { return errors.New(why) } }

// Tool is the tool in use.
func (e *Editor) Tool() Tool { return e.tool }

// Use picks a tool up.
func (e *Editor) Use(tool Tool) {
	e.Cancel()
	e.tool, e.options = tool, nil
}

// Cancel drops what is half done, and reports whether anything was.
func (e *Editor) Cancel() bool {
	busy := e.trail != nil || e.mark != nil
	e.trail, e.mark, e.planned, e.notice = nil, nil, nil, ""
	return busy
}

// stride is the gap between the spots of a trail, so that a fast drag skips nothing.
const stride = 0.2

// margin is how many inches outside the map a press may be. Whoever means to cover an edge begins beyond it.
func (t Tool) margin() float64 {
	if t == Room || t == Wall || t == Terrain || t == Building || t == Floor {
		return 3
	}
	return 0.5
}

// Point moves the pointer to a spot. Unless it is over the map, only a drag follows it.
func (e *Editor) Point(at grid.Inches, overMap bool) {
	size := e.grid().Size()
	within := grid.Inches{X: max(0, min(at.X, size.X-0.01)), Y: max(0, min(at.Y, size.Y-0.01))}
	overMap = overMap && distance(at, within) < e.tool.margin()
	if e.tool != Picture {
		at = within
	}
	if at == e.pointer && overMap == e.onMap {
		return
	}
	if e.trail != nil {
		steps := math.Ceil(distance(e.pointer, at) / stride)
		for i := 1.0; i <= steps; i++ {
			e.trail = append(e.trail, between(e.pointer, at, i/steps))
		}
	}
	e.pointer, e.onMap, e.planned = at, overMap, nil
}

// Press begins a click or a drag at the pointer. It reports false if there is
// nothing there for the tool to take hold of.
func (e *Editor) Press() bool {
	e.notice, e.planned = "", nil
	if !e.onMap {
		return false
	}
	e.trail = []grid.Inches{e.pointer}
	if p := e.plan(); p.carry == nil && p.open == nil {
		e.trail = nil
	}
	return e.trail != nil
}

// Release carries out what the sketch shows. It gives a form if the click asked for one.
func (e *Editor) Release() *Form {
	e.Table()
	if e.trail == nil {
		return nil
	}
	p := e.plan()
	e.trail, e.planned = nil, nil
	if p.open != nil {
		return p.open()
	}
	if p.carry != nil {
		if err := p.carry(); err != nil {
			e.notice = err.Error()
		}
	}
	return nil
}

// Sketch previews the click or the drag.
func (e *Editor) Sketch() Sketch { return e.plan().Sketch }

func (e *Editor) plan() *plan {
	e.Table()
	if e.planned != nil {
		return e.planned
	}
	trail := e.trail
	if trail == nil {
		trail = []grid.Inches{e.pointer}
	}
	e.planned = &plan{}
	if e.onMap || e.trail != nil {
		*e.planned = map[Tool]func(trail []grid.Inches) plan{
			Select:   e.planSelect,
			Room:     e.planRoom,
			Wall:     e.planWall,
			Door:     e.planOpening,
			Window:   e.planOpening,
			Block:    e.planBlocks,
			Terrain:  e.planTerrain,
			Counter:  e.planCounter,
			Eraser:   e.planErase,
			Picture:  e.planPicture,
			Prop:     e.planProps,
			Building: e.planBuilding,
			Floor:    e.planFloor,
			Stairs:   e.planStairs,
		}[e.tool](trail)
	}
	return e.planned
}

func ends(trail []grid.Inches) (from, to grid.Inches) { return trail[0], trail[len(trail)-1] }

// dragged tells a drag from a click with an unsteady hand.
func dragged(trail []grid.Inches) bool { return distance(ends(trail)) > 0.35 }

// carried is where a drag takes a cell, keeping its place beside the one that was pressed.
func carried(g grid.Grid, c grid.Cell, trail []grid.Inches) grid.Cell {
	from, to := ends(trail)
	from, to, spot := g.Centre(g.CellAt(from)), g.Centre(g.CellAt(to)), g.Centre(c)
	return g.CellAt(grid.Inches{X: spot.X + to.X - from.X, Y: spot.Y + to.Y - from.Y})
}

// headingOf is the grid's heading that is nearest to the way from one spot to another.
func headingOf(g grid.Grid, from, to grid.Inches) grid.Heading {
	along := func(h grid.Heading) float64 {
		a, b := g.Centre(grid.Cell{}), g.Centre(g.Step(grid.Cell{}, h))
		return ((b.X-a.X)*(to.X-from.X) + (b.Y-a.Y)*(to.Y-from.Y)) / distance(a, b)
	}
	return slices.MaxFunc(g.Headings(), func(a, b grid.Heading) int { return cmp.Compare(along(a), along(b)) })
}
