package editor

import (
	"fmt"
	"slices"

	"knockback/game"
	"knockback/game/editor/internal/storey"
	"knockback/game/editor/internal/tool"
	"knockback/game/internal/phrase"
	"knockback/maps"
	"knockback/rules/grid"
	"knockback/rules/view"
)

type (
	// A Tool is what a press on the map does. Its value is its label.
	Tool = tool.Tool
	// A Sketch is what a click, or the drag so far, would do.
	Sketch = tool.Sketch
)

// The tools.
const (
	Select   = tool.Select
	Room     = tool.Room
	Wall     = tool.Wall
	Door     = tool.Door
	Window   = tool.Window
	Block    = tool.Block
	Terrain  = tool.Terrain
	Counter  = tool.Counter
	Eraser   = tool.Eraser
	Picture  = tool.Picture
	Prop     = tool.Prop
	Building = tool.Building
	Floor    = tool.Floor
	Stairs   = tool.Stairs
)

// Tools lists the tools in the order of a palette.
func Tools() []Tool { return tool.Tools() }

// Tool is the tool in use.
func (e *Editor) Tool() Tool { return e.tools.InHand() }

// Use picks a tool up.
func (e *Editor) Use(tool Tool) { e.tools.Use(tool) }

// Options gives the settings of the tool in use.
func (e *Editor) Options() []Group { return e.tools.Options() }

// Hint says what to do next.
func (e *Editor) Hint() string { return e.tools.Hint() }

// Point moves the pointer to a spot. Unless it is over the map, only a drag follows it.
func (e *Editor) Point(at grid.Inches, overMap bool) { e.tools.Point(at, overMap) }

// Press begins a click or a drag at the pointer. It reports false if there is
// nothing there for the tool to take hold of.
func (e *Editor) Press() bool { return e.tools.Press() }

// Release carries out what the sketch shows. It gives a form if the click asked for one.
func (e *Editor) Release() *Form { return e.tools.Release() }

// Cancel drops what is half done, and reports whether anything was.
func (e *Editor) Cancel() bool { return e.tools.Cancel() }

// Turn turns the counter or the long prop under the pointer, or else the next prop to be put down.
func (e *Editor) Turn() { e.tools.Turn() }

// Sketch previews the click or the drag.
func (e *Editor) Sketch() Sketch { return e.tools.Sketch() }

// Spoilt lists the cells whose centres a wall runs through, which makes them all but unusable.
func (e *Editor) Spoilt() []grid.Cell { return e.tools.Here().Spoilt }

// Warning points out the spoilt cells, those of the sketch included.
func (e *Editor) Warning() string {
	switch cells := slices.Concat(e.Sketch().Spoilt, e.Spoilt()); len(cells) {
	case 0:
		return ""
	case 1:
		return "A wall runs through the middle of " + cells[0].String() + ", so that cell is all but unusable."
	default:
		more := phrase.Plural(len(cells)-1, "more cell")
		return fmt.Sprintf("Walls run through the middle of %s and %s, so they are all but unusable.", cells[0], more)
	}
}

// Receive brings a character into the middle of the map, or lays an imported picture under the grid.
// If the scene's edition changes the character, the Notice and their sheet say how.
func (e *Editor) Receive(imported maps.Imported) error { return e.tools.Receive(imported) }

// Picture is the one on the storey in view, if it has a Name.
func (e *Editor) Picture() view.Picture { return e.tools.Here().Picture() }

// RemovePicture takes the picture from under the grid.
func (e *Editor) RemovePicture() error { return e.tools.RemovePicture() }

// Storey is the altitude of the storey that the tools work on: 0 for the ground.
func (e *Editor) Storey() int { return e.tools.Here().Altitude }

// SetStorey takes the tools to an altitude, which need have no floor yet.
func (e *Editor) SetStorey(altitude int) { e.tools.GoTo(altitude) }

// Storeys lists them from the ground up, the one in view included. A flat map has none.
func (e *Editor) Storeys() []game.Storey { return e.tools.Here().All }

// AddStorey goes to the empty storey over the highest floor.
func (e *Editor) AddStorey() {
	e.SetStorey(slices.Max(append([]int{0}, e.Table().Map.Storeys...)) + storey.Height)
}
