package tool

import (
	"slices"

	"knockback/game/editor/internal/form"
	"knockback/game/editor/internal/geometry"
	"knockback/game/editor/internal/scene"
	"knockback/game/editor/internal/storey"
	"knockback/maps"
	"knockback/rules/grid"
)

// A Box holds the tools, and carries out what the one in hand plans.
type Box struct {
	bench    *bench
	workers  map[Tool]worker
	counters counterTool
	props    propTool
	pictures *pictureTool
	inHand   Tool

	pointer grid.Inches
	onMap   bool
	// trail is nil but between a press and its release.
	trail geometry.Trail

	// These are worked out when they are asked for.
	options []form.Group
	planned *plan
}

// NewBox lays the tools out on the ground storey of a scene.
func NewBox(sc *scene.Scene) *Box {
	b := &Box{inHand: Select}
	b.bench = &bench{scene: sc, here: storey.Ground(sc), changed: func() { b.options, b.planned = nil, nil }}
	walls, floors, stairs := newWallTool(b.bench), newFloorTool(b.bench), newStairsTool(b.bench)
	b.counters, b.props, b.pictures = newCounterTool(b.bench), newPropTool(b.bench), newPictureTool(b.bench)
	b.workers = map[Tool]worker{
		Select:   selectTool{b.bench, b.counters, b.props, walls, floors, stairs},
		Room:     roomTool{walls},
		Wall:     walls,
		Door:     newOpeningTool(walls, Door, doorKeys()),
		Window:   newOpeningTool(walls, Window, windowKeys()),
		Block:    newBlockTool(b.bench),
		Terrain:  newTerrainTool(b.bench),
		Counter:  b.counters,
		Eraser:   eraseTool{b.bench, floors, stairs},
		Picture:  b.pictures,
		Prop:     b.props,
		Building: newBuildingTool(b.bench),
		Floor:    floors,
		Stairs:   stairs,
	}
	if table := sc.Table(); len(table.Map.Sections)+len(table.Characters) == 0 {
		b.inHand = Room
	}
	return b
}

// Here is the storey that the tools work on. If the scene has changed, as by an undo, any drag is dropped.
func (b *Box) Here() *storey.Storey {
	if now := b.bench.here.At(b.bench.here.Altitude); now != b.bench.here {
		b.bench.here, b.trail = now, nil
		b.bench.changed()
	}
	return b.bench.here
}

// GoTo takes the tools to an altitude, which need have no floor yet.
func (b *Box) GoTo(altitude int) {
	if altitude = max(0, altitude); altitude != b.Here().Altitude {
		b.Cancel()
		b.bench.here, b.options = b.bench.here.At(altitude), nil
	}
}

// InHand is the tool in use.
func (b *Box) InHand() Tool { return b.inHand }

// Use picks a tool up, if there is one of that name.
func (b *Box) Use(tool Tool) {
	b.Cancel()
	if b.workers[tool] != nil {
		b.inHand, b.options = tool, nil
	}
}

// Cancel drops what is half done, and reports whether anything was.
func (b *Box) Cancel() bool {
	busy := b.trail != nil || b.pictures.mark != nil
	b.trail, b.pictures.mark, b.planned, b.bench.scene.Notice = nil, nil, nil, ""
	return busy
}

// Options gives the settings of the tool in use.
func (b *Box) Options() []form.Group {
	b.Here()
	if b.options == nil {
		b.options = []form.Group{{Entries: b.workers[b.inHand].options()}}
	}
	return b.options
}

// Hint says what to do next.
func (b *Box) Hint() string {
	if b.Here().Unfloored() && !slices.Contains([]Tool{Floor, Room, Building}, b.inHand) {
		return "This storey has no floor yet. Drag one out with Floor, Room or Building."
	}
	if hinter, has := b.workers[b.inHand].(interface{ hint() string }); has {
		return hinter.hint()
	}
	return b.inHand.Help()
}

// Point moves the pointer to a spot. Unless it is over the map, only a drag follows it.
func (b *Box) Point(at grid.Inches, overMap bool) {
	size := b.Here().Map.Grid.Size()
	within := grid.Inches{X: max(0, min(at.X, size.X-0.01)), Y: max(0, min(at.Y, size.Y-0.01))}
	overMap = overMap && geometry.Distance(at, within) < b.inHand.margin()
	if b.inHand != Picture {
		at = within
	}
	if at == b.pointer && overMap == b.onMap {
		return
	}
	if b.trail != nil {
		b.trail = b.trail.To(at)
	}
	b.pointer, b.onMap, b.planned = at, overMap, nil
}

// Press begins a click or a drag at the pointer. It reports false if there is
// nothing there for the tool to take hold of.
func (b *Box) Press() bool {
	b.Here()
	b.bench.scene.Notice, b.planned = "", nil
	if !b.onMap {
		return false
	}
	b.trail = geometry.Trail{b.pointer}
	if p := b.plan(); p.carry == nil && p.open == nil {
		b.trail = nil
	}
	return b.trail != nil
}

// Release carries out what the sketch shows. It gives a form if the click asked for one.
func (b *Box) Release() *form.Form {
	p := b.plan()
	if b.trail == nil {
		return nil
	}
	b.trail, b.planned = nil, nil
	if p.open != nil {
		return p.open()
	}
	if p.carry != nil && b.attempt(p.carry()) && p.leadsTo > 0 {
		b.GoTo(p.leadsTo)
	}
	return nil
}

// attempt makes an edit's error the notice, and reports whether it had none.
func (b *Box) attempt(err error) bool {
	if err != nil {
		b.bench.scene.Notice = err.Error()
	}
	return err == nil
}

// Sketch previews the click or the drag.
func (b *Box) Sketch() Sketch { return b.plan().Sketch }

func (b *Box) plan() *plan {
	b.Here()
	switch {
	case b.planned != nil:
	case b.trail != nil:
		b.planned = new(b.workers[b.inHand].plan(b.trail))
	case b.onMap:
		b.planned = new(b.workers[b.inHand].plan(geometry.Trail{b.pointer}))
	default:
		b.planned = &plan{}
	}
	return b.planned
}

// Turn turns the counter or the long prop under the pointer, or else the next prop to be put down.
func (b *Box) Turn() {
	here, sc := b.Here(), b.bench.scene
	sc.Notice = ""
	who, manned := here.CharacterAt(b.pointer)
	object, long := b.props.longOneAt(b.pointer)
	switch {
	case b.onMap && manned:
		b.attempt(sc.Restage(who.Name, facingKey, here.Map.Grid.Turn(who.Facing, 1).String()))
	case b.onMap && long:
		b.attempt(b.props.turn(object))
	case b.inHand == Prop:
		b.props.turnNext(here.Map.Grid.CellAt(b.pointer))
	}
}

// Receive brings a character into the middle of the map, or lays a picture under the grid, to be lined up.
func (b *Box) Receive(imported maps.Imported) error {
	b.Here()
	if imported.Kind == maps.Character {
		return b.counters.receive(imported)
	}
	err := b.pictures.lay(imported)
	if err == nil {
		b.Use(Picture)
	}
	return err
}

// RemovePicture takes the picture from under the grid.
func (b *Box) RemovePicture() error {
	b.Here()
	return b.pictures.remove()
}
