// Package probe says what lies under a point of the screen.
package probe

import (
	"image"
	"slices"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/stage/camera"
	"knockback/render/internal/stage/piece"
	"knockback/render/internal/stage/pixel"
	"knockback/render/internal/stage/scene"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// A Probe looks at a scene through a lens. While the lens shows nothing, it finds nothing.
type Probe struct {
	*scene.Scene
	*camera.Lens
}

func (on Probe) cellAt(p image.Point) (cell grid.Cell, onMap bool) {
	cell = on.Grid().CellAt(on.Inches(p))
	return cell, on.Grid().Contains(cell)
}

// CounterAt names whoever is at a point: the nearest of the counters that are
// drawn there or that stand in that cell. Someone on another storey is found only on their marker.
func (on Probe) CounterAt(p image.Point) (name string, ok bool) {
	if !p.In(on.Rect) {
		return "", false
	}
	cell, _ := on.cellAt(p)
	nearest := 0.0
	for _, body := range piece.Lay(on.Scene, on.Lens) {
		far := body.Centre.Sub(pixel.Pt(p)).Len()
		hit := far <= body.Radius || body.At == cell && !body.Faint() && body.Aboard == ""
		if body.Bulky() {
			// Any counter that is drawn over it comes first.
			hit, far = body.Covers(cell) || hit && !body.Giant(), far+1e6
		}
		// On a tie the later wins, being drawn on top.
		if hit && (!ok || far <= nearest) {
			name, nearest, ok = body.Name, far, true
		}
	}
	return name, ok
}

// SectionAt is the index of the wall section or block at a point. It may be a
// broken one, where no standing one is as near.
func (on Probe) SectionAt(p image.Point) (index int, ok bool) {
	if !p.In(on.Rect) {
		return 0, false
	}
	reach := max(0.16, min(0.28, 5*on.Scale/on.Zoom))
	spot := on.Inches(p)
	cell, nearest := on.Grid().CellAt(spot), 0.0
	for i := range on.Table.Map.Sections {
		s, far := &on.Table.Map.Sections[i], reach
		if s.Floor {
			continue
		}
		if !s.Block {
			if min(s.From.X, s.To.X) > spot.X+reach || max(s.From.X, s.To.X) < spot.X-reach {
				continue
			}
			far = ink.Pt(spot).DistanceTo(ink.Pt(s.From), ink.Pt(s.To))
		}
		if s.Gone || far > reach || s.Block && !slices.Contains(s.Cells(on.Grid()), cell) || !on.SectionShows(s, cell) {
			continue
		}
		if !on.Band().Meets(s) {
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
func (on Probe) patchesAt(p image.Point) []view.Patch {
	cell, ok := on.cellAt(p)
	if !ok {
		return nil
	}
	var patches []view.Patch
	for _, patch := range on.Table.Map.Terrain {
		if slices.Contains(patch.Cells, cell) && on.PatchShows(&patch, cell) {
			patches = append(patches, patch)
		}
	}
	return patches
}
