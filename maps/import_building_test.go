package maps

import (
	"slices"
	"strings"
	"testing"

	"knockback/rules/scenario"
	"knockback/rules/view"
)

func TestMapsChosenTogetherAreTheStoreysOfOneBuilding(t *testing.T) {
	imported, err := importAll(t, "Keep-_00.json", room("", ""), "Keep-_00.png", blankPNG(6, 5),
		"Keep-_01.json", room("", ""), "Keep-_01.png", blankPNG(12, 10), "Keep roof.png", blankPNG(18, 15))
	if err != nil {
		t.Fatal(err)
	}
	holds(t, imported, "name:Keep,\nfrom the ground up Keep-_00.json, Keep-_01.json, Keep roof.png\nstairs: none")
	for _, rules := range []string{"champions1", "hero6"} {
		m := openImported(t, Imported{Kind: Map, Node: imported.Node.With("rules", scenario.NewWord(rules))}).Table().Map
		floors := slices.DeleteFunc(slices.Clone(m.Sections), func(s view.Section) bool { return !s.Floor })
		if !slices.Equal(m.Storeys, []int{2, 4}) || len(floors) != 12 {
			t.Errorf("%s: storeys %v, with %d sections of floor", rules, m.Storeys, len(floors))
		}
	}
	names := pictureNames(imported.Node)
	if len(names) != 3 {
		t.Fatalf("the pictures are %v", names)
	}
	for i, name := range names {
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

func TestAFloorCoversItsOwnRoomsAndThoseBelow(t *testing.T) {
	upstairs := strings.NewReplacer("50,50,200,50", "200,50,250,50", "200,50,200,150", "250,50,250,150",
		"200,150,50,150", "250,150,200,150", "50,150,50,50", "200,150,200,50").Replace(room("", ""))
	imported, err := importAll(t, "1.json", room("", ""), "2.json", upstairs)
	if err != nil {
		t.Fatal(err)
	}
	holds(t, imported, "altitude:2,material:wood,cells:[B2:E3]")
}
