package stage

import (
	"image"
	"testing"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/storey"
	"knockback/render/internal/stage/pixel"
	"knockback/render/internal/stage/scene"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// house has floors at 2 and 4 over columns and rows 2 to 6, with a hole at (5, 5) in the lower, and a wall on each storey.
func house(people ...view.Character) *view.Table {
	table := bare(false, 12, 12)
	m := table.Map
	m.Storeys, m.Stairs = []int{2, 4}, []view.Stairs{{From: grid.Place{Cell: cell(2, 6)}, To: grid.Place{Cell: cell(3, 6), Altitude: 2}}}
	for _, base := range []int{0, 2} {
		m.Sections = append(m.Sections, view.Section{
			Wall: "wall", Kind: "wall", Base: base, Height: 2, From: grid.Inches{X: 2, Y: 2}, To: grid.Inches{X: 2, Y: 3},
		})
	}
	for _, base := range m.Storeys {
		for i := range 25 {
			at := cell(2+i%5, 2+i/5)
			m.Sections = append(m.Sections, view.Section{
				Wall: "boards", Floor: true, Base: base, Cell: at, Broken: base == 2 && at == cell(5, 5),
			})
		}
	}
	table.Characters = people
	return table
}

func (v *View) pointOn(x, y float64) image.Point { return pixel.Of(v.Lens().ToScreen(ink.P(x, y))) }

func TestThePointerFindsWhatShowsOnTheStoreyInView(t *testing.T) {
	v := showing(house())
	for _, c := range []struct {
		storey, wall, floor, hole, outside int
	}{{0, 0, 0, 0, 0}, {2, 1, 2, 0, 0}, {4, -1, 4, 4, 0}} {
		v.SetStorey(c.storey)
		for at, want := range map[grid.Cell]int{cell(3, 3): c.floor, cell(5, 5): c.hole, cell(9, 9): c.outside} {
			if got := v.scene.Showing(at); got != want {
				t.Errorf("from %d, %v shows altitude %d, want %d", c.storey, at, got, want)
			}
		}
		if got, ok := v.SectionAt(v.pointOn(2.05, 2.5)); ok != (c.wall >= 0) || ok && got != c.wall {
			t.Errorf("from %d, the wall is section %d (%v), want %d", c.storey, got, ok, c.wall)
		}
	}
	v.SetStorey(2)
	for at, want := range map[grid.Cell]string{cell(5, 5): "Boards\nA hole: it is 2″ down.", cell(3, 6): "Stairs ▼ ground"} {
		if heading, text := v.Describe(v.Position(at)); scene.Joined("\n", heading, text) != want {
			t.Errorf("%v is described as %q, %q", at, heading, text)
		}
	}
}

func TestThePlayersFogIsNoHole(t *testing.T) {
	for faint, want := range map[bool]storey.Presence{false: storey.Covered, true: storey.Below} {
		at := cell(9, 9)
		table := house(view.Character{Name: "Lurker", At: at})
		unseen := make([]view.Sight, table.Map.Grid.Count())
		table.Map.Fog = &view.Fog{Cells: unseen, Storeys: []view.StoreyFog{{Altitude: 2, Cells: unseen}}, Faint: faint}
		v := showing(table)
		v.SetStorey(2)
		if got := v.pieces()[0].Presence; got != want || (v.scene.Showing(at) == 0) != faint {
			t.Errorf("with faint %v, he has presence %d, and altitude %d shows", faint, got, v.scene.Showing(at))
		}
	}
}

func TestPeopleOnOtherStoreysAreMarkersThatLeaveTheCellFree(t *testing.T) {
	v := showing(house(
		view.Character{Name: "Under", At: cell(3, 3)}, view.Character{Name: "Over", At: cell(3, 3), Altitude: 4},
		view.Character{Name: "Higher", At: cell(3, 3), Altitude: 7}, view.Character{Name: "Holed", At: cell(5, 5)},
		view.Character{Name: "Standing", At: cell(4, 2), Altitude: 2}, view.Character{Name: "Flying", At: cell(9, 9), Altitude: 5},
	))
	v.SetStorey(2)
	want := map[string]storey.Presence{"Under": storey.Covered, "Over": storey.Lifted, "Higher": storey.Lifted, "Holed": storey.Below}
	for _, p := range v.pieces() {
		if p.Presence != want[p.Name] || p.Aloft() != (p.Name == "Flying") {
			t.Errorf("%s has presence %d, and is %.1f in the air", p.Name, p.Presence, p.Air)
		}
		if got, _ := v.CounterAt(pixel.Of(p.Centre)); got != p.Name {
			t.Errorf("a click on %s picks %q", p.Name, got)
		}
	}
	if got, ok := v.CounterAt(v.Position(cell(3, 3))); ok {
		t.Errorf("a click on the floor between them picks %s", got)
	}
}
