package stage

import (
	"image"
	"slices"
	"strings"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/storey"
	"knockback/render/internal/ui"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// Inches is the spot on the mat at a point.
func (v *View) Inches(p image.Point) grid.Inches { return grid.Inches(v.camera.toMat(fromPixel(p))) }

// CellAt is the cell at a point, if the point is in the view and on the map.
func (v *View) CellAt(p image.Point) (grid.Cell, bool) {
	if v.table == nil {
		return grid.Cell{}, false
	}
	cell := v.grid().CellAt(v.Inches(p))
	return cell, p.In(v.camera.rect) && v.grid().Contains(cell)
}

// CounterAt names whoever is at a point: the nearest of the counters that are
// drawn there or that stand in that cell. Someone on another storey is found only on their marker.
func (v *View) CounterAt(p image.Point) (name string, ok bool) {
	if v.table == nil || !p.In(v.camera.rect) {
		return "", false
	}
	cell, _ := v.CellAt(p)
	nearest := 0.0
	for _, piece := range v.pieces(&v.camera) {
		far := piece.centre.Sub(fromPixel(p)).Len()
		hit := far <= piece.radius || piece.At == cell && !piece.faint() && piece.Aboard == ""
		if piece.bulky() {
			// Any counter that is drawn over it comes first.
			hit, far = piece.covers(cell) || hit && !piece.giant(), far+1e6
		}
		// On a tie the later wins, being drawn on top.
		if hit && (!ok || far <= nearest) {
			name, nearest, ok = piece.Name, far, true
		}
	}
	return name, ok
}

// CounterPosition is the middle of a character's counter on the screen.
func (v *View) CounterPosition(name string) (image.Point, bool) {
	for _, piece := range v.pieces(&v.camera) {
		if piece.Name == name {
			return toPixel(piece.centre), true
		}
	}
	return image.Point{}, false
}

// SectionAt is the index of the wall section or block at a point. It may be a
// broken one, where no standing one is as near.
func (v *View) SectionAt(p image.Point) (index int, ok bool) {
	if v.table == nil || !p.In(v.camera.rect) {
		return 0, false
	}
	reach := max(0.16, min(0.28, 5*v.camera.scale/v.camera.zoom))
	spot := v.Inches(p)
	cell, nearest := v.grid().CellAt(spot), 0.0
	for i := range v.table.Map.Sections {
		s, far := &v.table.Map.Sections[i], reach
		if s.Floor {
			continue
		}
		if !s.Block {
			if min(s.From.X, s.To.X) > spot.X+reach || max(s.From.X, s.To.X) < spot.X-reach {
				continue
			}
			far = pt(spot).DistanceTo(pt(s.From), pt(s.To))
		}
		if s.Gone || far > reach || s.Block && !slices.Contains(s.Cells(v.grid()), cell) || !v.sectionShows(s, cell) {
			continue
		}
		if !v.band().Meets(s) {
			far += 2 * reach
		}
		if s.Broken {
			far += reach
		}
		if !ok || far < nearest {
			index, nearest, ok = i, far, true
		}
	}
	return index, ok
}

// patchesAt lists the terrain at a point, mere scenery included.
func (v *View) patchesAt(p image.Point) []view.Patch {
	cell, ok := v.CellAt(p)
	if !ok {
		return nil
	}
	var patches []view.Patch
	for _, patch := range v.table.Map.Terrain {
		if slices.Contains(patch.Cells, cell) && v.patchShows(&patch, cell) {
			patches = append(patches, patch)
		}
	}
	return patches
}

// Describe says what is at a point. It has nothing to say of bare floor, and never gives away a gauge.
func (v *View) Describe(p image.Point) (heading, text string) {
	var lines []string
	patches := v.patchesAt(p)
	if name, ok := v.CounterAt(p); ok {
		who, _ := v.table.Character(name)
		if !v.presence(who.At, who.Altitude).Shows() {
			patches = nil // They are not on the terrain that shows there.
		}
		lines = describeCharacter(who, v.table.Unit)
	} else if index, ok := v.SectionAt(p); ok {
		lines = describeSection(v.table.Map.Sections[index], v.table.Unit, len(v.table.Map.Storeys) > 0)
	} else {
		lines = v.describeFloor(p)
	}
	for _, patch := range patches {
		switch line := joined(": ", ui.Capital(patch.Label), patch.Help); {
		case line == "" || slices.Contains(lines, line) || slices.Contains(lines, ui.Capital(patch.Label)):
		case len(lines) == 0:
			lines = append(lines, ui.Capital(patch.Label), patch.Help)
		default:
			lines = append(lines, line)
		}
	}
	lines = slices.DeleteFunc(lines, func(line string) bool { return line == "" })
	if len(lines) == 0 {
		return "", ""
	}
	return lines[0], strings.Join(lines[1:], "\n")
}

// describeFloor tells of stairs, holes and skylights, and of a floor that has been harmed.
func (v *View) describeFloor(p image.Point) []string {
	cell, _ := v.CellAt(p)
	var lines []string
	for _, end := range v.stairsInView() {
		if end.From.Cell == cell {
			name := map[bool]string{false: "Stairs", true: "Ladder"}[end.To.Cell == cell]
			lines = append(lines, name+" "+v.levelText(end.To.Altitude, end.From.Altitude, "to"))
		}
	}
	if index, ok := v.floorAt(p); ok && lines == nil {
		switch s := v.plan().Sections[index]; {
		case s.Broken:
			return []string{ui.Capital(s.Wall), "A hole: it is " + v.table.Unit.Length(s.Base-v.showing(cell)) + " down."}
		case storey.Glazed(&s):
			return []string{ui.Capital(s.Wall), s.Summary, "A skylight: it bears weight, but does not stop sight."}
		case s.Damaged:
			return []string{ui.Capital(s.Wall), s.Summary}
		}
	}
	return lines
}

func describeCharacter(who view.Character, unit view.Unit) []string {
	var where string
	if who.Altitude != 0 {
		where = unit.Length(who.Altitude) + " up"
	}
	lines := []string{joined(" · ", who.Name, who.Side, where)}
	if who.Tall > 1 {
		lines = append(lines, unit.Length(who.Tall)+" tall.")
	}
	if who.Driver != "" {
		lines = append(lines, who.Driver+" is driving.")
	}
	for _, condition := range who.Conditions {
		lines = append(lines, joined(": ", ui.Capital(condition.Name), condition.Help))
	}
	return lines
}

func describeSection(s view.Section, unit view.Unit, storeyed bool) []string {
	if s.Broken {
		return []string{ui.Capital(s.Wall), "Broken: it stops nothing now."}
	}
	lines := []string{ui.Capital(s.Wall), s.Summary}
	switch {
	case s.Kind == "door" && s.Open:
		lines = append(lines, "An open door.")
	case s.Kind == "door":
		lines = append(lines, "A shut door.")
	case s.Kind == "window":
		lines = append(lines, "A window: it stops steps, but not sight.")
	}
	switch {
	case s.Walkable:
		lines = append(lines, unit.Length(s.Height)+" high: its top can be stood on.")
	case s.Height > 0 && (s.Block || !storeyed):
		lines = append(lines, unit.Length(s.Height)+" high: it can be flown over.")
	}
	return lines
}

func joined(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), separator)
}

// middle is the centre of a section, in inches.
func middle(g grid.Grid, s view.Section) ink.Pt {
	if cells := s.Cells(g); len(cells) > 0 {
		return pt(g.Centre(s.Cell)).Lerp(pt(g.Centre(cells[len(cells)-1])), 0.5)
	}
	return pt(s.From).Lerp(pt(s.To), 0.5)
}
