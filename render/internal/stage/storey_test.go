package stage

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/maps"
	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/storey"
	"knockback/render/internal/stage/odds"
	"knockback/render/internal/stage/piece"
	"knockback/render/internal/stage/pixel"
	"knockback/render/internal/stage/place"
	"knockback/render/internal/stage/scene"
	"knockback/rules"
	"knockback/rules/event"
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

func TestGiantsVehiclesAndAllAboardCanBePicked(t *testing.T) {
	table := bare(false, 12, 12)
	giant := view.Character{Name: "Giant", At: cell(8, 8), Cells: []grid.Cell{cell(8, 8)}}
	for _, h := range table.Map.Grid.Headings() {
		giant.Cells = append(giant.Cells, table.Map.Grid.Step(giant.At, h))
	}
	van := view.Character{Name: "Van", Vehicle: true, At: cell(3, 2), Cells: []grid.Cell{cell(3, 2), cell(2, 2)}}
	table.Characters = []view.Character{giant, van}
	for _, name := range []string{"A", "B", "C", "D", "E"} {
		table.Characters = append(table.Characters, view.Character{Name: name, At: van.At, Aboard: "Van"})
		v := showing(table)
		want := map[image.Point]string{v.pointOn(3.8, 2.5): "Van", v.pointOn(7.1, 9.9): "Giant", v.pointOn(6.9, 8.5): ""}
		for _, who := range table.Characters[2:] {
			at, _ := v.CounterPosition(who.Name)
			if on, _ := v.CellAt(at); !slices.Contains(van.Cells, on) || want[at] != "" {
				t.Errorf("%s sits in %v, at %v", who.Name, on, at)
			}
			want[at] = who.Name
		}
		for at, who := range want {
			if got, _ := v.CounterAt(at); got != who {
				t.Errorf("with %s aboard, a click on %q picks %q", name, who, got)
			}
		}
	}
}

func TestTheViewFollowsABodyDownOnlyIfAsked(t *testing.T) {
	at := cell(3, 3)
	before, after := house(view.Character{Name: "Ox", At: at, Altitude: 4}), house(view.Character{Name: "Ox", At: at})
	cues := []event.Cue{
		{Motion: event.Tumble, Who: "Ox", Path: []grid.Cell{at, at, at}, Altitudes: []int{4, 3, 2}},
		{Motion: event.Say, Who: "Ox", Label: "Ow"},
		{Motion: event.Fall, Who: "Ox", Path: []grid.Cell{at, at}, Altitudes: []int{2, 0}},
	}
	begin := func(follow bool) *View {
		v := showing(after)
		v.SetStorey(4)
		v.FollowBodies(follow)
		v.Play(before, cues)
		return v
	}
	for follow, want := range map[bool][]int{true: {4, 2, 0}, false: {4}} {
		var seen []int
		for v := begin(follow); v.Busy(); seen = append(seen, v.Storey()) {
			v.Update(20 * time.Millisecond)
		}
		if seen = slices.Compact(seen); !slices.Equal(seen, want) {
			t.Errorf("following %v, the view went %v", follow, seen)
		}
		v := begin(follow)
		if v.Skip(); v.Storey() != want[len(want)-1] {
			t.Errorf("following %v, a skip leaves the view at %d", follow, v.Storey())
		}
	}
}

func TestASteepKnockbackMovesItsTarget(t *testing.T) {
	at := cell(3, 3)
	forecast := &view.Forecast{
		Hit: 0.8, Line: []grid.Cell{at, at, at}, LineAltitudes: []int{2, 1, 0},
		Landings: []view.Landing{{Cell: at, Altitude: 2, Chance: 0.25}, {Cell: at, Chance: 0.75}},
	}
	if chance, uncertain := odds.Stays(forecast); odds.Steep(forecast) != -1 || chance != 0.25 || !uncertain {
		t.Errorf("it goes %d, and they stay %.2f of the time", odds.Steep(forecast), chance)
	}
}

func TestAClingerHoldsTheWallAndASwingerALine(t *testing.T) {
	file, err := maps.Load("high-rise")
	if err != nil {
		t.Fatal(err)
	}
	step, err := rules.Open(file)
	do := func(line string) *view.Table {
		if err == nil {
			step, err = step.Battle.Do(line)
		}
		if err != nil {
			t.Fatal(line, err)
		}
		return step.Battle.Table()
	}
	steeplejack := func(v *View) piece.Piece {
		pieces := v.pieces()
		return pieces[slices.IndexFunc(pieces, func(p piece.Piece) bool { return p.Name == "Steeplejack" })]
	}
	before := do("gm phase Steeplejack")
	v := showing(do("move Steeplejack J13@0 by=swinging"))
	v.Play(before, Cues(step.Events))
	v.Update(100 * time.Millisecond)
	if p := steeplejack(v); p.Line == nil || p.Grip != nil {
		t.Errorf("in mid-swing, the line is to %v and the grip at %v", p.Line, p.Grip)
	}
	if p := steeplejack(showing(do("gm place Steeplejack F6@3"))); p.Grip == nil || p.Aloft() {
		t.Errorf("on the wall, the grip is at %v, %.1f up", p.Grip, p.Air)
	}
}

func TestTagsNameStoreysAsTheSwitchDoes(t *testing.T) {
	table := house()
	top := &table.Map.Sections[len(table.Map.Sections)-1]
	top.Look, top.Material = "roof", "wood"
	v := showing(table)
	for _, c := range [][2]string{
		{v.scene.LevelText(2, 4, "at"), "▼ 1st"},
		{v.scene.LevelText(4, 2, "to"), "▲ to Roof"},
		{v.scene.LevelText(5, 2, "at"), "▲ at 5″"},
		{v.aim(t, view.Risk{Section: len(table.Map.Sections) - 1, Hit: 0.5}, "holds").Text, "Roof: wood floor · hit 50% · holds"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

// aim draws an attack that may break a section, and gives its tag.
func (v *View) aim(t *testing.T, risk view.Risk, word string) place.Sign {
	t.Helper()
	forecast := &view.Forecast{From: cell(0, 2), To: cell(1, 2), Walls: []view.Risk{risk}}
	v.Draw(ebiten.NewImage(window.Max.X, window.Max.Y), Overlay{Preview: &view.Preview{Forecast: forecast}, Carded: true})
	at := slices.IndexFunc(v.Signs(), func(s place.Sign) bool { return strings.Contains(s.Text, word) })
	if at < 0 {
		t.Fatalf("no tag says %q", word)
	}
	return v.Signs()[at]
}

func TestTheCardCoversLandingsSoonerThanAWallsRisk(t *testing.T) {
	v := showing(house())
	tag := v.aim(t, view.Risk{Hit: 0.8, Broken: 0.7}, "breaks").Box
	free := tag.Inset(-20)
	v.last.clutter = v.last.clutter.With(10,
		image.Rect(0, 0, free.Min.X, 1000), image.Rect(free.Max.X, 0, 1000, 1000),
		image.Rect(free.Min.X, 0, free.Max.X, free.Min.Y), image.Rect(free.Min.X, free.Max.Y, free.Max.X, 1000))
	if card, _ := v.Beside(cell(1, 2), image.Pt(250, 300)); card.Overlaps(tag) {
		t.Errorf("the card at %v covers the tag at %v", card, tag)
	}
}
