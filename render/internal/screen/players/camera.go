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
	// held keeps it still while it has the whole of a blow in view.
	held bool
	// tidied is the table for which it last brought everyone out from under the bars.
	tidied *view.Table
}

// The logical units across a cell when the camera chooses: counters can be told apart, and there is room to move.
// It goes down to furthestCell to take more people in, and further only while a blow is acted out.
const furthestCell, smallestCell, largestCell = 20, 30, 56

func (c *camera) obey(d feed.Direction, table *view.Table, room image.Rectangle, scale float64) {
	was := *c
	c.placed, c.direction, c.grid, c.room = true, d, table.Map.Grid, room
	c.stage.Follow(!d.Stay && !c.held)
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
	c.followed, c.tidied = nil, nil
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
	c.frame(framing.OnMat(crowd.Middle(), half, size), half)
}

// watch brings the whole of a blow into view, or at least its ends, and reports whether it moved.
func (c *camera) watch(b blow, scale float64) (moved bool) {
	reach, ends := c.around(b.reach), c.around(b.ends)
	moved = c.standBack(reach, furthestCell*scale) || c.standBack(ends, 0)
	c.held, c.followed = c.holds(reach), nil
	return moved
}

func (c *camera) around(places []grid.Place) (all ink.Bounds) {
	for _, place := range places {
		all = all.With(ink.Pt(c.grid.Centre(place.Cell)))
	}
	return all
}

// release lets it follow again after a blow, from near enough to make out the counters.
func (c *camera) release(table *view.Table, scale float64) {
	c.held = false
	c.stage.Follow(!c.direction.Stay)
	if !c.direction.Stay && c.direction.Inch == 0 && c.stage.CellSize() < furthestCell*scale {
		c.findAction(table, scale)
	}
}

// takeIn keeps all who had a part in a command in view with whoever is up.
func (c *camera) takeIn(table *view.Table, cast []string, scale float64) {
	var all ink.Bounds
	for _, who := range table.Characters {
		if slices.Contains(cast, who.Name) || slices.Contains(table.Clock.Now, who.Name) {
			all = all.With(ink.Pt(table.Map.Grid.Centre(who.At)))
		}
	}
	if c.standBack(all, furthestCell*scale) && len(table.Clock.Now) > 0 {
		up, _ := table.Character(table.Clock.Now[0])
		c.followed = &up.At
	}
}

// margin is the inches left round those whom the camera stands back for.
const margin = 1.2

func (c *camera) seen() ink.Bounds {
	from, to := c.stage.Seen()
	return ink.Around(ink.Pt(from), ink.Pt(to))
}

func (c *camera) holds(all ink.Bounds) bool {
	seen := c.seen().Grown(-margin / 2)
	return seen.Holds(all.Min) && seen.Holds(all.Max)
}

// standBack brings some spots to the middle of the view, if they are not in it and can be with cells of at least
// so many pixels. It reports whether it moved.
func (c *camera) standBack(all ink.Bounds, least float64) bool {
	half, fits := c.halfFor(all, least)
	if c.direction.Stay || c.holds(all) || !fits {
		return false
	}
	rim := ink.P(margin, margin) // Waste no more of the view than that on what lies beyond the mat.
	c.frame(framing.OnMat(all.Middle().Add(rim), half, ink.Pt(c.grid.Size()).Add(rim.Mul(2))).Sub(rim), half)
	return true
}

// halfFor is how far a view must reach each way to hold some spots, from no nearer than now.
func (c *camera) halfFor(all ink.Bounds, least float64) (half ink.Pt, fits bool) {
	room, size := paint.P(c.room.Dx(), c.room.Dy()), all.Grown(margin).Size()
	cell := min(c.stage.CellSize(), room.X/size.X, room.Y/size.Y)
	return room.Mul(0.5 / cell), cell >= max(least, c.direction.Inch)
}

func (c *camera) frame(middle, half ink.Pt) {
	c.stage.Frame(grid.Inches(middle.Sub(half)), grid.Inches(middle.Add(half)))
}

// uncover moves as little as will bring everyone out from under some pixels, and lose nobody who is in view.
// It does so once for each table, so as not to fight whoever is pointing.
func (c *camera) uncover(table *view.Table, bars image.Rectangle, scale float64) {
	if c.direction.Stay || c.stage.Drifting() || bars.Empty() || c.tidied == table {
		return
	}
	c.tidied = table
	var all ink.Bounds
	if c.followed != nil {
		all = all.With(ink.Pt(c.grid.Centre(*c.followed)))
	}
	for range table.Characters { // Each move may bring another under.
		seen, covered := c.seen(), false
		under := ink.Around(ink.Pt(c.stage.Inches(bars.Min)), ink.Pt(c.stage.Inches(bars.Max))).Grown(margin / 2)
		for _, who := range table.Characters {
			if spot := ink.Pt(c.grid.Centre(who.At)); under.Holds(spot) || seen.Holds(spot) {
				all, covered = all.With(spot), covered || under.Holds(spot)
			}
		}
		half, fits := c.halfFor(all, furthestCell*scale)
		if !covered || !fits {
			return
		}
		room := all.Grown(margin)
		c.frame(ink.Around(room.Max.Sub(half), room.Min.Add(half)).Clamp(seen.Middle()), half)
	}
}

// follow keeps in view what is being pointed at, with whoever aims at it, or else whoever is up.
func (c *camera) follow(f *feed.Frame, scale float64) {
	cell, found := action(f)
	if !found || c.followed != nil && *c.followed == cell {
		return
	}
	if c.followed = &cell; f.Preview == nil {
		c.tidied = nil
	}
	if p, g := f.Preview, f.Table.Map.Grid; p != nil && p.Forecast != nil {
		attacker, _ := f.Table.Character(p.Who)
		if ends := ink.Around(ink.Pt(g.Centre(attacker.At)), ink.Pt(g.Centre(cell))); c.standBack(ends, furthestCell*scale) || c.holds(ends) {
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
