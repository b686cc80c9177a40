package stage

import (
	"image"
	"slices"

	"knockback/game"
	"knockback/render/internal/art/storey"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// SetStorey brings an altitude into view: 0 for the street. It need have no floor yet, as in the editor.
func (v *View) SetStorey(altitude int) {
	v.changed = v.changed || v.storey != max(0, altitude)
	v.storey = max(0, altitude)
}

// Storey is the altitude in view.
func (v *View) Storey() int { return v.storey }

// FollowBodies says whether the storey in view goes with whoever is being acted out. It stays where they end.
func (v *View) FollowBodies(follow bool) { v.following = follow }

func (v *View) follow(altitude int, moved bool) {
	if moved && v.following {
		v.SetStorey(StoreyOf(v.table.Map, altitude))
	}
}

// StoreyOf is the storey that an altitude belongs to: the highest at or below it, or 0.
func StoreyOf(m *view.Map, altitude int) (storey int) {
	for _, floor := range m.Storeys {
		if floor <= altitude {
			storey = floor
		}
	}
	return storey
}

// plan is that of the map as it is drawn just now, which lags behind the table's while a story is told.
func (v *View) plan() *storey.Plan {
	shown := v.table.Map
	if v.timeline != nil {
		shown = v.timeline.Map()
	}
	if v.surveyed == nil || v.surveyed.Map != shown {
		v.surveyed = storey.Survey(shown)
	}
	return v.surveyed
}

func (v *View) band() storey.Band { return v.plan().Band(v.storey) }

func (v *View) presence(cell grid.Cell, altitude int) storey.Presence {
	return v.plan().Presence(grid.Place{Cell: cell, Altitude: altitude}, v.storey)
}

// showing is the altitude of the surface that is seen in a cell.
func (v *View) showing(cell grid.Cell) int { return v.plan().Surface(cell, v.band().High-1) }

// floorAt is the index of the section of the floor in view at a point. It may be a broken one.
func (v *View) floorAt(p image.Point) (index int, ok bool) {
	if cell, onMap := v.CellAt(p); onMap {
		return v.plan().Floor(cell, v.storey)
	}
	return 0, false
}

// sectionShows reports whether a wall or a block is drawn: on the storey in view, or out in the open below it.
func (v *View) sectionShows(s *view.Section, at grid.Cell) bool {
	band := v.band()
	band.Low = min(band.Low, v.showing(at))
	return band.Meets(s)
}

// patchShows reports whether a patch is drawn in one of its cells.
func (v *View) patchShows(p *view.Patch, cell grid.Cell) bool {
	reaches := p.Rises && p.Altitude+p.Height > v.storey
	return p.Altitude < v.band().High && (reaches || v.presence(cell, p.Altitude).Shows())
}

// levelText says where another storey is, and which way: "▲ to Roof", "▼ 1st", "▼ ground". Between storeys it is "▲ at 5″".
func (v *View) levelText(altitude, from int, word string) string {
	arrow := "▲ "
	if altitude < from {
		arrow = "▼ "
	}
	if altitude == 0 {
		return arrow + "ground"
	}
	return arrow + v.levelName(altitude, word)
}

// levelName puts "to" or "at" before an altitude. A storey goes by its name on the switch, which needs no "at".
func (v *View) levelName(altitude int, word string) string {
	if m := v.table.Map; v.named != m {
		v.named, v.names = m, game.StoreysOf(m)
	}
	i := slices.IndexFunc(v.names, func(s game.Storey) bool { return s.Altitude == altitude })
	switch {
	case i < 0:
		return word + " " + v.table.Unit.Length(altitude)
	case word == "at":
		return v.names[i].Name
	}
	return word + " " + v.names[i].Name
}

// stairsInView lists those with an end on the storey in view, each from that end.
func (v *View) stairsInView() (ends []view.Stairs) {
	for _, s := range v.table.Map.Stairs {
		for _, end := range []view.Stairs{s, {From: s.To, To: s.From}} {
			if v.band().Holds(end.From.Altitude) {
				ends = append(ends, end)
			}
		}
	}
	return ends
}

// busiestStorey is the one from which most people show.
func busiestStorey(table *view.Table) (best int) {
	plan, most := storey.Survey(table.Map), 0
	for _, altitude := range append([]int{0}, plan.Altitudes...) {
		count := 0
		for _, who := range table.Characters {
			if !who.Hidden && plan.Presence(grid.Place{Cell: who.At, Altitude: who.Altitude}, altitude).Shows() {
				count++
			}
		}
		if count > most {
			best, most = altitude, count
		}
	}
	return best
}

// MapNow is the map with only what has broken so far in the story being told.
func (v *View) MapNow() *view.Map { return v.plan().Map }

// Body says where someone is drawn just now.
func (v *View) Body(name string) (at grid.Inches, altitude float64, ok bool) {
	for _, p := range v.pieces(&v.camera) {
		if p.Name == name {
			return grid.Inches(p.Spot), p.Height, true
		}
	}
	return at, 0, false
}

// markShows keeps a line or a label to its own storey, or to where that shows below.
func (v *View) markShows(m view.Mark) bool {
	return m.Altitude < v.band().High && v.presence(v.grid().CellAt(m.Points[0]), m.Altitude).Shows()
}
