package maps

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
)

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

func TestWhatEachKindOfFoundryWallBecomes(t *testing.T) {
	for fields, want := range map[string]string{
		`"move": 0, "door": 1`:  "{name:Door 1,kind:door,open:false",
		`"door": 2, "ds": 1`:    "{name:Door 1,kind:door,open:true",
		`"door": 1, "sight": 0`: "kind:door,open:false,material:glass",
		`"sight": 30`:           "{name:Window 1,kind:window,material:glass",
		`"sense": 2`:            "{name:Object 1,material:wood",
	} {
		t.Run(fields, func(t *testing.T) {
			holds(t, mustImport(t, "a.json", `{"width": 300, "height": 250, "grid": 50, "walls": [{"c": [50,50,150,50], `+fields+`}]}`), want)
		})
	}
}

func TestFoundryWallsThatDoNotMeetStayApart(t *testing.T) {
	holds(t, mustImport(t, "a.json", `{"width": 300, "height": 250, "grid": 50,
		"walls": [{"c": [50,50,100,50]}, {"c": [150,50,200,50]}]}`), `
		{name:Wall 1,material:brick,points:[[1,1],[2,1]]},{name:Wall 2,material:brick,points:[[3,1],[4,1]]}`)
}

func TestALevelsWallsReachTheNextAndTheLowestIsTheGround(t *testing.T) {
	scene := room(`"levels": [{"_id": "a", "elevation": -20}, {"_id": "b", "elevation": 0}],`, `, "levels": ["a"]`)
	holds(t, mustImport(t, "a.json", scene), `wall:[{name:Wall 1,material:brick,height:4,points:[[1,1],[4,1],[4,3],[1,3],[1,1]]}]
		floor:[{name:Floor 1,altitude:4`)
}
