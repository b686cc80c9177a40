package view

import "knockback/rules/grid"

// A Map is the mat with its walls and terrain.
type Map struct {
	Grid grid.Grid
	// Area is the cells across one area, in rule sets that count areas.
	Area    int
	Picture Picture
	// FloorPictures are those of the floors that have one.
	FloorPictures []FloorPicture
	// Sections keep their indexes for the whole battle.
	Sections []Section
	// Terrain is in drawing order. A cell may lie in several patches.
	Terrain []Patch
	// Storeys are the altitudes at which there are floors, from the lowest. The ground is not among them.
	Storeys []int
	Stairs  []Stairs
	// Marks are in drawing order. Those that are Hidden are never in the players' map.
	Marks []Mark
	// Fog is nil unless the viewer is shown some.
	Fog *Fog
}

// StoreyOf is the storey that an altitude belongs to: the highest at or below it, or 0.
func (m *Map) StoreyOf(altitude int) (storey int) {
	for _, floor := range m.Storeys {
		if floor <= altitude {
			storey = floor
		}
	}
	return storey
}

// Hides reports whether a cell of the storey that holds an altitude is lost in the players' own fog.
func (m *Map) Hides(cell grid.Cell, altitude int) bool {
	return m.Fog != nil && !m.Fog.Faint && m.Grid.Contains(cell) && m.Fog.On(altitude)[m.Grid.Index(cell)] == Unseen
}

// Stairs join two places in neighbouring cells or, as a ladder, in one.
type Stairs struct{ From, To grid.Place }

// A Mark is a line of the marker pen or, if it has Text, a label.
type Mark struct {
	// Points has one spot for a label: its middle.
	Points []grid.Inches
	Text   string
	// Color is "#rrggbb", or empty.
	Color string
	// Size is "small", "medium" or "large".
	Size string
	// Sign puts a label on a board, and Hidden keeps a mark for the GM alone.
	Sign, Hidden bool
	// Altitude is that of the storey that it is on.
	Altitude int
}

// A Picture lies under the grid, if it has a Name.
type Picture struct {
	Name string
	// At is its top left corner.
	At, Size grid.Inches
}

// A Section is a piece of wall or of floor that breaks alone.
type Section struct {
	// Wall is the name of the wall that it is part of.
	Wall string
	// Kind is "wall", "door", "window" or "floor". A skylight is a window.
	Kind string
	// Material is one of: glass, wooden door, interior, wood, brick, metal door,
	// concrete, stone, reinforced concrete, steel, armored, vault; or empty.
	Material string
	// Color is "#rrggbb", or empty for the material's colour.
	Color string
	// Look is the prop that a block is drawn as, such as "car" or "lamp post"; a floor's covering; or empty.
	Look string
	// Mass, in kg, is that of an object, which can be carried. A wall has none.
	Mass int
	// A block fills Cell. Any other section runs From and To.
	Block    bool
	Cell     grid.Cell
	From, To grid.Inches
	// Floor lies across Cell, under the feet of those at the altitude Base.
	Floor bool
	// Behind counts the further cells of a long block, backwards against its Facing.
	Behind int
	Facing grid.Heading
	// Base is the lowest altitude that it fills, and Walkable says that its top can be stood on.
	Base     int
	Walkable bool
	// Height is 0 for a wall that cannot be overflown.
	Height int
	// Mark is the toughness in a few characters, and Summary is "Brick · 8 BODY".
	Mark, Summary string
	// A broken section leaves rubble. One that is gone leaves nothing.
	Open, Damaged, Broken, Gone, Unbreakable bool
}

// Cells lists those of a block or a floor, Cell first. Any other section has none.
func (s Section) Cells(g grid.Grid) []grid.Cell {
	if !s.Block && !s.Floor {
		return nil
	}
	cells := []grid.Cell{s.Cell}
	for i := range s.Behind {
		cells = append(cells, g.Step(cells[i], g.Turn(s.Facing, len(g.Headings())/2)))
	}
	return cells
}

// A Patch is cells that share a kind of terrain, or only a look.
type Patch struct {
	// Kind is one of: rubble, water, underwater, pit, smoke, fire, flammable,
	// dark, darkness, zero-g, vacuum, crowd; or empty where only the look matters.
	Kind string
	// Look is one of Looks, or empty.
	Look string
	// Color is "#rrggbb", or empty.
	Color string
	// Label and Help make the tooltip. Both are empty for mere scenery.
	Label, Help string
	Cells       []grid.Cell
	// Altitude is where it lies. If it Rises, it reaches up for its Height or, at 0, to the next floor.
	Altitude, Height int
	Rises            bool
}

// Looks lists the floor coverings that a patch may have. They have no effect on play.
func Looks() []string {
	return []string{
		"asphalt", "pavement", "concrete", "planks", "tiles", "carpet", "grass", "sand", "metal", "ice", "stripes",
		"checks", "road", "crossing", "parking", "cobbles", "marble", "earth", "flowers", "roof", "stairs", "panels",
		"seats", "grating", "tracks", "kelp", "reef",
	}
}
