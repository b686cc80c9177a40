package mat

import (
	"image"
	"image/color"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"knockback/render/internal/art/ink"
	"knockback/rules/grid"
	"knockback/rules/view"
)

var grids = []grid.Grid{{Hex: true, Columns: 9, Rows: 8}, {Columns: 8, Rows: 8}}

func render(m *Mat, size int, shift ink.Pt) *ink.Canvas {
	c := ink.New(size, size)
	c.Scale, c.Shift = 24, shift
	m.Ground(c)
	m.Walls(c)
	return c
}

func differ(a, b color.RGBA) bool {
	apart := func(x, y uint8) uint8 { return max(x, y) - min(x, y) }
	return max(apart(a.R, b.R), apart(a.G, b.G), apart(a.B, b.B), apart(a.A, b.A)) > 24
}

func rectangle(left, top, right, bottom int) (cells []grid.Cell) {
	for row := top; row <= bottom; row++ {
		for column := left; column <= right; column++ {
			cells = append(cells, grid.Cell{Column: column, Row: row})
		}
	}
	return cells
}

// samples gives a map for each floor, terrain, material and state of a section.
func samples(g grid.Grid) map[string]*view.Map {
	middle := grid.Cell{Column: 4, Row: 4}
	all, cells := map[string]*view.Map{"bare": {Grid: g}, "areas": {Grid: g, Area: 4}}, g.Within(middle, 3)
	for _, look := range view.Looks() {
		all["look "+look] = &view.Map{Grid: g, Terrain: []view.Patch{{Look: look, Cells: rectangle(1, 3, 7, 5)}}}
	}
	for _, kind := range slices.Concat(slices.Collect(maps.Keys(terrains)), slices.Collect(maps.Keys(depths))) {
		all[kind] = &view.Map{Grid: g, Terrain: []view.Patch{{Kind: kind, Cells: cells}}}
	}
	all["red water"] = &view.Map{Grid: g, Terrain: []view.Patch{{Kind: "water", Color: "#ff0000", Cells: cells}}}
	line := []grid.Inches{{X: 2, Y: 3}, {X: 5, Y: 4.5}, {X: 4.2, Y: 6}}
	all["line"] = &view.Map{Grid: g, Marks: []view.Mark{{Points: line}}}
	all["the GM's line"] = &view.Map{Grid: g, Marks: []view.Mark{{Points: line, Hidden: true}}}
	sections := map[string]view.Section{
		"door": {Kind: "door"}, "open": {Kind: "door", Open: true}, "window": {Kind: "window"}, "low": {Height: 1},
		"damaged": {Damaged: true}, "broken": {Broken: true}, "painted": {Color: "#00ff00"}, "wall": {},
		"block": {Block: true}, "broken block": {Block: true, Broken: true},
		"damaged block": {Block: true, Damaged: true}, "car": {Block: true, Look: "car"},
		"wreck": {Block: true, Look: "car", Broken: true},
	}
	for name := range materials {
		sections[name] = view.Section{Material: name}
	}
	for name, s := range sections {
		s.Cell, s.From, s.To = middle, grid.Inches{X: 3.6, Y: 3.7}, grid.Inches{X: 4.4, Y: 4.2}
		all[name] = &view.Map{Grid: g, Sections: []view.Section{s}}
	}
	return all
}

func TestEverythingHasALookOfItsOwn(t *testing.T) {
	seen := map[string]string{}
	for name, m := range samples(grids[0]) {
		pixels := string(render(New(m, nil, nil), 192, ink.Pt{}).Image.Pix)
		if other, same := seen[pixels]; same {
			t.Errorf("%s looks just like %s", name, other)
		}
		seen[pixels] = name
	}
}

func TestPartsJoinWithoutSeams(t *testing.T) {
	for _, g := range grids {
		for name, source := range samples(g) {
			m := New(source, nil, nil)
			whole, part, wrong := render(m, 192, ink.Pt{}), render(m, 48, ink.P(-96, -96)), 0
			for i := range 48 * 48 {
				if differ(whole.Image.RGBAAt(96+i%48, 96+i/48), part.Image.RGBAAt(i%48, i/48)) {
					wrong++
				}
			}
			if wrong > 0 {
				t.Errorf("%s, hex %v: %d pixels of a part differ from the whole", name, g.Hex, wrong)
			}
		}
	}
}

func TestChangesHoldEveryChangedPixel(t *testing.T) {
	all := samples(grids[0])
	names := slices.Sorted(maps.Keys(all))
	names = slices.DeleteFunc(names, func(name string) bool { return name == "areas" })
	for i, name := range names[1:] {
		old := New(all[names[i]], nil, nil)
		m := New(all[name], nil, old)
		ground, walls := m.changes(old)
		places := slices.Concat(ground, walls)
		was, is := render(old, 192, ink.Pt{}), render(m, 192, ink.Pt{})
		for k := range 192 * 192 {
			x, y := k%192, k/192
			spot := ink.Around(ink.P(float64(x), float64(y)).Mul(1.0 / 24))
			if differ(was.Image.RGBAAt(x, y), is.Image.RGBAAt(x, y)) && !slices.ContainsFunc(places, spot.Meets) {
				t.Fatalf("from %s to %s, pixel %d,%d changed unannounced", names[i], name, x, y)
			}
		}
		ground, walls = New(all[name], nil, m).changes(m)
		if len(ground)+len(walls) > 0 {
			t.Errorf("%s differs from itself", name)
		}
	}
}

func TestARegionHoldsJustItsCells(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := rapid.SampledFrom(grids).Draw(t, "grid")
		var cells []grid.Cell
		for i, held := range rapid.SliceOfN(rapid.Bool(), g.Count(), g.Count()).Draw(t, "held") {
			if held {
				cells = append(cells, g.Cell(i))
			}
		}
		c := ink.New(200, 200)
		c.Scale, c.Shift = 40, ink.P(-80, -80)
		fill, _ := New(&view.Map{Grid: g}, nil, nil).coverWithin(c, c.Seen(), gentle, func(cell grid.Cell) bool {
			return slices.Contains(cells, cell)
		})
		c.Fill(black, fill...)
		for i := range g.Count() {
			p := ink.Pt(g.Centre(g.Cell(i))).Mul(c.Scale).Add(c.Shift)
			at := image.Pt(int(p.X), int(p.Y))
			if at.In(c.Image.Rect) && (c.Image.RGBAAt(at.X, at.Y).A > 128) != slices.Contains(cells, g.Cell(i)) {
				t.Fatalf("%v is on the wrong side of the outline", g.Cell(i))
			}
		}
	})
}

func TestAPictureLiesWhereItIsPut(t *testing.T) {
	red, picture := color.RGBA{R: 255, A: 255}, image.NewRGBA(image.Rect(5, 5, 6, 6))
	picture.SetRGBA(5, 5, red)
	c := render(New(&view.Map{Grid: grids[1]}, &Picture{&ink.Pyramid{picture}, ink.P(1, 2), ink.P(2, 1)}, nil), 96,
		ink.Pt{})
	for i := range 16 {
		column, row := i%4, i/4
		got, want := c.Image.RGBAAt(24*column+12, 24*row+12) == red, row == 2 && (column == 1 || column == 2)
		if got != want {
			t.Errorf("column %d, row %d: pictured is %v", column, row, got)
		}
	}
}

func BenchmarkTile(b *testing.B) {
	g := grid.Grid{Hex: true, Columns: 200, Rows: 200}
	source := &view.Map{Grid: g, Terrain: []view.Patch{{Look: "asphalt", Cells: g.Within(grid.Cell{}, 400)}}}
	for i := range 2000 {
		ends := g.Corners(g.Cell(i * 19))
		source.Sections = append(source.Sections, view.Section{Material: "brick", From: ends[1], To: ends[2]})
	}
	m := New(source, nil, nil)
	for b.Loop() {
		render(m, 256, ink.P(-1000, -1000))
	}
}
