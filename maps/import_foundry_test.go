package maps

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"knockback/rules/scenario"
	"knockback/rules/view"
)

func importAll(t *testing.T, files ...string) (Imported, error) {
	t.Helper()
	folder := folderOf(t, files...)
	var paths []string
	for pair := range slices.Chunk(files, 2) {
		paths = append(paths, filepath.Join(folder, pair[0]))
	}
	return ImportTogether(paths...)
}

// room is a scene of 6 × 5 squares in the older form, with four walls round B2:D3 for each of the extras.
func room(top string, extras ...string) string {
	var walls []string
	for _, extra := range extras {
		for _, c := range []string{"50,50,200,50", "200,50,200,150", "200,150,50,150", "50,150,50,50"} {
			walls = append(walls, fmt.Sprintf(`{"c": [%s], "move": 1, "sense": 1 %s}`, c, extra))
		}
	}
	return fmt.Sprintf(`{"width": 300, "height": 250, "grid": 50, "img": null, %s "walls": [%s]}`, top, strings.Join(walls, ","))
}

func TestAFoundrySceneBringsItsWallsAndSaysWhatItLeaves(t *testing.T) {
	folder := folderOf(t, "export.json", sample(t, "inn.json"), "The Inn.png", blankPNG(8, 6))
	imported, err := Import(filepath.Join(folder, "export.json"))
	if err != nil || len(imported.Pictures) != 1 {
		t.Fatalf("got %d pictures and %v", len(imported.Pictures), err)
	}
	holds(t, imported, `name:The Inn
		columns:8,rows:6
		{name:Wall 1,material:brick,points:[[1,1],[5,1],[5,4]]}
		{name:Door 1,kind:door,open:false,material:wooden door,points:[[5,4],[4,4]]}
		{name:Window 1,kind:window,material:glass
		{name:Door 2,kind:door,open:true
		{name:Object 1,material:wood,height:1,points:[[6,1],[6,3]]}
		anyone can open these (Door 1 at E5)
		when they find it (Wall 2 at B5)
		these work both ways (Wall 3 at B3)
		stop only sight, light or sound (1)
		lights (2)
		tokens (1)`)
	openImported(t, imported)
}

func TestAShiftedPictureLeavesTheWallsOnTheGrid(t *testing.T) {
	imported, err := importAll(t, "a.json", room(`"shiftX": 10, "gridDistance": 10,`, ""), "any.png", blankPNG(6, 5))
	if err != nil {
		t.Fatal(err)
	}
	holds(t, imported, `columns:7,rows:5,image_at:[0.8,0],image_size:[6,5]
		points:[[2,1],[5,1]
		a cell is 10 ft in the file`)
}

func TestHeightsAndLevelsBecomeStoreys(t *testing.T) {
	flagged := func(bottom, top int) string {
		return fmt.Sprintf(`, "flags": {"wallHeight": {"wallHeightBottom": %d, "wallHeightTop": %d}}`, bottom, top)
	}
	for name, scene := range map[string]string{
		"heights": room("", flagged(0, 9), flagged(10, 19)),
		"cellar":  room("", flagged(-10, -1), flagged(0, 9)),
		"levels": room(`"levels": [{"_id": "b", "elevation": {"bottom": 10, "top": 20}}, {"_id": "a", "elevation": 0}],`,
			`, "levels": ["a"]`, `, "levels": ["b"]`),
	} {
		t.Run(name, func(t *testing.T) {
			holds(t, mustImport(t, "a.json", scene), `{name:Wall 1,material:brick,height:2,
				{name:Wall 2,material:brick,base:2,height:2,
				floor:[{name:Floor 1,altitude:2,material:wood,cells:[B2:D3]}]
				stairs: none could be read`)
		})
	}
}

func TestMapsChosenTogetherAreTheStoreysOfOneBuilding(t *testing.T) {
	imported, err := importAll(t, "Keep-_00.json", room("", ""), "Keep-_00.png", blankPNG(6, 5),
		"Keep-_01.json", room("", ""), "Keep-_01.png", blankPNG(12, 10), "Keep roof.png", blankPNG(18, 15))
	if err != nil {
		t.Fatal(err)
	}
	holds(t, imported, "name:Keep,\nfrom the ground up Keep-_00.json, Keep-_01.json, Keep roof.png\nstairs: none")
	for _, imported.Rules = range []string{"champions1", "hero6"} {
		m := openImported(t, Imported{Kind: Map, Node: imported.Node.With("rules", scenario.NewWord(imported.Rules))}).Table().Map
		floors := slices.DeleteFunc(slices.Clone(m.Sections), func(s view.Section) bool { return !s.Floor })
		if !slices.Equal(m.Storeys, []int{2, 4}) || len(floors) != 12 {
			t.Errorf("%s: storeys %v, with %d sections of floor", imported.Rules, m.Storeys, len(floors))
		}
	}
	for i, name := range pictureNames(imported.Node) {
		if string(imported.Pictures[name.Text]) != blankPNG(6+6*i, 5+5*i) {
			t.Errorf("storey %d has the picture %q", i, name.Text)
		}
	}
}

func TestWhatCannotBeOneBuildingIsRefusedByName(t *testing.T) {
	for want, other := range map[string]string{
		"b: it is 8 × 6 cells, and a.json is 6 × 5":  sample(t, "inn.json"),
		"b: it is not the shape of a.json":           blankPNG(2, 9),
		"b: it is a character":                       sample(t, "lancer-6e.hdc"),
		"b: entry 1 in walls needs c":                strings.Replace(room("", ""), "50,50,200,50", "50", 1),
		"b: grid must be a number of pixels":         strings.Replace(room("", ""), `"grid": 50`, `"grid": 0`, 1),
		"b: padding must be a number":                room(`"padding": "n/a",`, ""),
		"b: entry 1 in walls: door must be a number": room("", `, "door": true`),
		"b:1: the map is damaged or cut short":       room("", "")[:90],
	} {
		_, err := importAll(t, "a.json", room("", ""), "a.png", blankPNG(6, 5), "b", other)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestStoreysAreOrderedByTheirNames(t *testing.T) {
	for _, want := range [][]string{
		{"inn cellar.png", "inn.png", "inn first floor.png", "inn attic.png", "inn roof.png"},
		{"Tower-ground.uvtt", "Tower-2.uvtt", "Tower-10.uvtt"},
	} {
		if got := FromTheGroundUp(slices.Sorted(slices.Values(want))); !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestABuildingTooTallToOpenIsRefusedAtItsImport(t *testing.T) {
	const tower = `{"width": 300, "height": 300, "grid": 100, "walls": [], "levels": [{"elevation": 0}, {"elevation": 1900}]}`
	if _, err := importAll(t, "low.json", tower, "high.json", tower); err == nil || !strings.Contains(err.Error(), "limit of 500″") {
		t.Errorf("got %v", err)
	}
}
