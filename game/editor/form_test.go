package editor

import (
	"bytes"
	"image"
	"image/png"
	"slices"
	"strings"
	"testing"

	"knockback/game/editor/internal/geometry"
	"knockback/game/internal/node"
	"knockback/maps"
	"knockback/rules"
	"knockback/rules/grid"
	"knockback/rules/view"
)

func TestABadValueIsMarkedAndNothingTypedIsLost(t *testing.T) {
	e := blank(t, "hero5", true)
	e.drag(Counter, e.at(2.5, 2.5))
	f := e.drag(Select, e.at(2.5, 2.5))
	entry(t, f.Groups(), "DEX").Set("33")
	entry(t, f.Groups(), "SPD").Set("fast")
	spd, dex := entry(t, f.Groups(), "SPD"), entry(t, f.Groups(), "DEX")
	if f.Accept() == nil || len(f.Problems()) != 1 || !spd.Faulty || spd.Value != "fast" || dex.Faulty {
		t.Fatalf("problems %q, with %+v", f.Problems(), spd)
	}
	spd.Set("")
	must(t, f.Accept())
	if got := e.Table().Characters[0].Summary; !strings.Contains(got, "SPD 4") || !strings.Contains(got, "DEX 33") {
		t.Errorf("the sheet says %q", got)
	}
}

func TestWhateverAFormAddsIsAcceptedAsItIs(t *testing.T) {
	for _, ruleSet := range rules.RuleSets() {
		e := blank(t, ruleSet, false)
		e.drag(Counter, e.at(2.5, 2.5))
		for _, open := range []func() *Form{e.Scene, func() *Form { return e.Sheet("Bruiser") }} {
			for _, group := range open().Groups() {
				if f := open(); group.Add != nil {
					f.Groups()[slices.IndexFunc(f.Groups(), func(g Group) bool { return g.ID == group.ID })].Add()
					if before := e.Game().Position(); f.Accept() != nil || e.Game().Position() != before+1 {
						t.Errorf("%s: %s: %q", ruleSet, group.AddLabel, f.Problems())
					}
				}
			}
		}
	}
}

func TestGoalsFollowARenamingAndOutliveARemoval(t *testing.T) {
	e := blank(t, "champions1", false)
	e.drag(Counter, e.at(2.5, 2.5))
	e.drag(Counter, e.at(4.5, 2.5))
	goal := node.TableOf("side", "heroes", "kind", "protect", "who", "Bruiser")
	must(t, e.scene.Revise(e.scene.Written().With("goal", goal)))
	f := e.Sheet("Bruiser")
	entry(t, f.Groups()[:1], "Name").Set("Old $1 Tom")
	must(t, f.Accept())
	if goals := strings.Join(e.Table().Goals, " "); !strings.Contains(goals, "Old $1 Tom") {
		t.Errorf("the goals are %q", goals)
	}
	e.drag(Eraser, e.at(2.5, 2.5))
	must(t, e.Afresh())
	if table := e.Table(); len(table.Characters) != 1 || len(table.Goals) != 0 {
		t.Errorf("%d characters, and the goals %q", len(table.Characters), table.Goals)
	}
}

func TestSwitchingTheGridKeepsTheGround(t *testing.T) {
	e := blank(t, "champions1", false)
	e.drag(Room, e.at(15, 2), e.at(19, 6))
	e.drag(Counter, e.at(17.5, 3.5))
	f := e.Map()
	entry(t, f.Groups(), "Grid").Choose("hexes")
	must(t, f.Accept())
	g := e.scene.Grid()
	if g != (grid.Grid{Hex: true, Columns: 23, Rows: 14}) || e.count("wall") < 16 || len(e.Spoilt()) > 0 {
		t.Errorf("%+v with %d sections, spoiling %v", g, e.count("wall"), e.Spoilt())
	}
	if at := g.Centre(e.Table().Characters[0].At); geometry.Distance(at, grid.Inches{X: 17.5, Y: 3.5}) > 0.6 {
		t.Errorf("the character is at %v", at)
	}
}

func picture(t *testing.T, kind maps.Kind) maps.Imported {
	t.Helper()
	var file bytes.Buffer
	must(t, png.Encode(&file, image.NewGray(image.Rect(0, 0, 200, 100))))
	return maps.Imported{Kind: kind, Pictures: map[string][]byte{"../../yard.png": file.Bytes()}}
}

func TestTwoClicksLineAPictureUp(t *testing.T) {
	e := blank(t, "champions1", false)
	must(t, e.Receive(picture(t, maps.Picture)))
	// It is fitted as 20″ × 10″, and its own squares are half an inch across.
	e.drag(Picture, grid.Inches{X: 3.1, Y: 2})
	e.drag(Picture, grid.Inches{X: 5.6, Y: 2})
	m := e.Table().Map
	if m.Picture.Size != (grid.Inches{X: 40, Y: 20}) || m.Picture.At != (grid.Inches{X: -0.2}) ||
		m.Grid != (grid.Grid{Columns: 40, Rows: 20}) {
		t.Errorf("%+v on %+v", m.Picture, m.Grid)
	}
}

func TestASheetShowsWhatAnImportLeftOut(t *testing.T) {
	e := blank(t, "hero6", true)
	imported := picture(t, maps.Character)
	imported.Node, imported.Skipped = node.TableOf("name", "Moth"), []string{"Shrinking"}
	must(t, e.Receive(imported))
	notes := e.Sheet("Moth").Groups()[1].Notes
	if !slices.Equal(notes, imported.Skipped) || e.Game().Picture(e.Table().Characters[0].Portrait) == nil {
		t.Errorf("the notes are %q, for %+v", notes, e.Table().Characters[0])
	}
}

func TestATriggersWallCanBePointedOut(t *testing.T) {
	onBothGrids(t, func(t *testing.T, e *Editor) {
		e.drag(Wall, e.at(2, 2), e.at(8, 2))
		f := e.Scene()
		f.Groups()[slices.IndexFunc(f.Groups(), func(g Group) bool { return g.AddLabel == "Add trigger" })].Add()
		entry(t, f.Groups(), "Then do").Choose("Break a wall or a prop")
		sketch, steps := e.Pointed(entry(t, f.Groups(), "Which"), e.at(3.5, 2), e.at(4.5, 2))
		must(t, e.typed("gm wall break "+steps))
		if len(sketch.Sections) != 2 || e.count("wall") != 4 {
			t.Errorf("%q is %d sections, and leaves %d standing", steps, len(sketch.Sections), e.count("wall"))
		}
	})
}

func TestCellsCanBePointedOut(t *testing.T) {
	onBothGrids(t, func(t *testing.T, e *Editor) {
		sketch, value := e.Pointed(Entry{Holds: view.List}, e.at(4.5, 3.5), e.at(2.5, 2.5))
		if value != "C3:E4" || len(sketch.Cells) != 6 {
			t.Errorf("%q, with %v", value, sketch.Cells)
		}
	})
}
