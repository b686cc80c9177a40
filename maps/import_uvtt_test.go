package maps

import (
	"regexp"
	"strings"
	"testing"

	"knockback/rules"
	"knockback/rules/scenario"
)

func TestAMapLosesItsOriginAndWhatLiesOutside(t *testing.T) {
	holds(t, mustImport(t, "shed.dd2vtt", sample(t, "shed.dd2vtt")), `
		map:{grid:inch,columns:6,rows:4,image_at:[0,0],image_size:[6,4]}
		wall:[{name:Wall 1,material:brick,points:[[3,0],[3,1]]},{name:Wall 2,material:brick,points:[[3,2],[3.0075,4]]},
		{name:Object 1,material:wood,points:[[4.01,2.52],[6,2.52]]},
		{name:Door 1,kind:door,open:false,material:wooden door,points:[[3,1],[3,2]]}]
		skipped:[lights (1),walls and doors that lie outside the picture (1)]`)
}

func TestAPortalThatLetsLightThroughIsAWindow(t *testing.T) {
	holds(t, mustImport(t, "hut.uvtt", `{"resolution": {"map_size": {"x": 5, "y": 5}}, "line_of_sight": [],
		"image": "art/hut by day.webp", "portals": [
		{"bounds": [{"x": 1, "y": 1}, {"x": 2, "y": 1}], "closed": false},
		{"bounds": [{"x": 3, "y": 1}, {"x": 4, "y": 1}], "closed": true}]}`), `
		{name:Window 1,kind:window,material:glass,points:[[1,1],[2,1]]},{name:Door 1,kind:door,open:false,
		the file only names it, as art/hut by day.webp
		it may be an open door`)
}

func TestAnImportedMapSuitsEveryRuleSet(t *testing.T) {
	shed := mustImport(t, "shed.dd2vtt", sample(t, "shed.dd2vtt"))
	for _, name := range rules.RuleSets() {
		if _, err := rules.Open(shed.Node.With("rules", scenario.NewWord(name))); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestAMapNamesWhatItCanDoWithout(t *testing.T) {
	for _, field := range []string{"map_origin", "pixels_per_grid", "line_of_sight", "portals", "image"} {
		text := regexp.MustCompile(`"`+field+`"`).ReplaceAllString(sample(t, "shed.dd2vtt"), `"other"`)
		if skipped := mustImport(t, "a.uvtt", text).Skipped; !strings.Contains(strings.Join(skipped, "\n"), "no "+field) {
			t.Errorf("without %s, skipped is %q", field, skipped)
		}
	}
}
