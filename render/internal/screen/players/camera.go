package players

import (
	"image"
	"slices"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/stage"
	framing "knockback/render/internal/stage/camera"
	"knockback/render/internal/tv/feed"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// A camera points the stage. It knows only what the players do, so nothing in the fog can move it.
type camera struct {
	stage  *stage.View
	placed bool
	// direction, grid and room are those that it was last pointed for.
	direction feed.Direction
	grid      grid.Grid
	room      image.Rectangle
	// followed is the cell that it last went after.
	followed *grid.Cell
}

// The logical units across a cell when the camera chooses: counters can be told apart, and there is room to move.
// It goes down to furthestCell to take in both ends of a blow.
const furthestCell, smallestCell, largestCell = 20, 30, 56

func (c *camera) obey(d feed.Direction, table *view.Table, room image.Rectangle, scale float64) {
	was := *c
	c.placed, c.direction, c.grid, c.room = true, d, table.Map.Grid, room
	c.stage.Follow(!d.Stay)
	c.stage.FixCellSize(d.Inch)
	aimed := !was.placed || d.Aims != was.direction.Aims
	switch {
	case (aimed || room != was.room) && !d.Aim.Empty() && d.Stay:
		c.stage.Frame(d.Aim.From, d.Aim.To)
	case aimed, room != was.room, c.grid != was.grid, d.Inch == 0 && was.direction.Inch > 0:
		c.findAction(table, scale)
	case d.Stay == was.direction.Stay:
		return
	}
	c.followed = nil
}

// findAction shows the whole map if its counters can be made out, and otherwise as many people as it can.
func (c *camera) findAction(table *view.Table, scale float64) {
	g, room := table.Map.Grid, paint.P(c.room.Dx(), c.room.Dy())
	size := ink.Pt(g.Size())
	fitting := func(inches ink.Pt) float64 { return min(room.X/inches.X, room.Y/inches.Y) }
	var crowd ink.Bounds
	for _, who := range table.Characters {
		crowd = crowd.With(ink.Pt(g.Centre(who.At)))
	}
	cell := c.direction.Inch
	if cell == 0 {
		cell = max(fitting(size), min(max(fitting(crowd.Grown(2.5).Size()), smallestCell*scale), largestCell*scale))
	}
	half := room.Mul(0.5 / cell)
	middle := framing.OnMat(crowd.Middle(), half, size)
	c.stage.Frame(grid.Inches(middle.Sub(half)), grid.Inches(middle.Add(half)))
}

// takeIn keeps all who had a part in a command in view with whoever is up.
func (c *camera) takeIn(table *view.Table, cast []string, scale float64) {
	var all ink.Bounds
	for _, who := range table.Characters {
		if slices.Contains(cast, who.Name) || slices.Contains(table.Clock.Now, who.Name) {
			all = all.With(ink.Pt(table.Map.Grid.Centre(who.At)))
		}
	}
	if c.standBack(all, scale) && len(table.Clock.Now) > 0 {
		up, _ := table.Character(table.Clock.Now[0])
		c.followed = &up.At
	}
}

// margin is the inches left round those whom the camera stands back for.
const margin = 1.2

func (c *camera) holds(all ink.Bounds) bool {
	from, to := c.stage.Seen()
	seen := ink.Around(ink.Pt(from), ink.Pt(to)).Grown(-margin / 2)
	return seen.Holds(all.Min) && seen.Holds(all.Max)
}

// standBack brings some spots into view, if they are not and can be, and reports whether it moved.
func (c *camera) standBack(all ink.Bounds, scale float64) bool {
	if c.direction.Stay || c.holds(all) {
		return false
	}
	room, size := paint.P(c.room.Dx(), c.room.Dy()), all.Grown(margin).Size()
	cell := min(c.stage.CellSize(), room.X/size.X, room.Y/size.Y)
	if cell < furthestCell*scale || cell < c.direction.Inch {
		return false
	}
	half := room.Mul(0.5 / cell)
	c.stage.Frame(grid.Inches(all.Middle().Sub(half)), grid.Inches(all.Middle().Add(half)))
	return true
}

// follow keeps in view what is being pointed at, with whoever aims at it, or else whoever is up.
func (c *camera) follow(f *feed.Frame, scale float64) {
	cell, found := action(f)
	if !found || c.followed != nil && *c.followed == cell {
		return
	}
	c.followed = &cell
	if p, g := f.Preview, f.Table.Map.Grid; p != nil && p.Forecast != nil {
		attacker, _ := f.Table.Character(p.Who)
		if ends := ink.Around(ink.Pt(g.Centre(attacker.At)), ink.Pt(g.Centre(cell))); c.standBack(ends, scale) || c.holds(ends) {
			return
		}
	}
	c.stage.KeepInView(cell)
}

func action(f *feed.Frame) (cell grid.Cell, found bool) {
	switch p := f.Preview; {
	case p != nil && p.Forecast != nil:
		return p.Forecast.To, true
	case p != nil && p.Route != nil && len(p.Route.Cells) > 0:
		return p.Route.Cells[len(p.Route.Cells)-1], true
	case len(f.Table.Clock.Now) > 0:
		who, found := f.Table.Character(f.Table.Clock.Now[0])
		return who.At, found
	}
	return cell, false
}
