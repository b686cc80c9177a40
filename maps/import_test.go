package maps

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestPicturesOfEachKindImport(t *testing.T) {
	jpg := jpegOf(t, image.NewGray(image.Rect(0, 0, 6, 4)))
	for name, file := range map[string]string{"a.png": blankPNG(6, 4), "a.jpg": jpg, "a.webp": sample(t, "tan.webp")} {
		imported := mustImport(t, "a.dd2vtt", file)
		if g := openImported(t, imported).Table().Map.Grid; imported.Kind != Picture || g.Columns != 30 || g.Rows != 20 {
			t.Errorf("%s gives a %s on %+v", name, imported.Kind, g)
		}
		if pixels, err := DecodePicture(imported.Pictures[name]); err != nil || pixels.Bounds().Dx() != 6 {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestBadImportsAreRefusedByName(t *testing.T) {
	shed, quarry := sample(t, "shed.dd2vtt"), sample(t, "quarry-5e.hdc")
	edit := func(old, replacement string) string { return strings.Replace(shed, old, replacement, 1) }
	zigzag := `{"resolution": {"map_size": {"x": 500, "y": 500}}, "line_of_sight": [[` + strings.Repeat(`{"x":0,"y":0},{"x":500,"y":1},`, 101) + `{"x":0,"y":0}]]}`
	for want, text := range map[string]string{
		"it is empty":                         "",
		"not a Hero Designer character (":     "Dear diary",
		"not a Hero Designer character":       "<letter></letter>",
		"CHARACTERISTICS is missing":          "<CHARACTER/>",
		":4: the character is damaged":        quarry[:strings.Index(quarry, "<CHARACTERISTICS>")+5],
		":5: LEVELS of STR is not a number":   strings.Replace(quarry, `"+13"`, `"lots"`, 1),
		":3: LEVELS of DEX is not a number":   "\n\n<CHARACTER><DEX LEVELS='x'/></CHARACTER>",
		":1: it is nested deeper":             "<CHARACTER>" + strings.Repeat("<A>", 1000),
		"limit of 64 levels":                  `{"a":` + strings.Repeat("[", 100_000),
		"500,000 elements":                    "<CHARACTER>" + strings.Repeat("<A/>", 500_000),
		":3: the map is damaged":              shed[:strings.Index(shed, "line_of_sight")+4],
		"resolution is missing":               edit("resolution", "other"),
		"map_size is missing":                 edit("map_size", "other"),
		"map_size has no y":                   edit(`"y": 4`, `"z": 4`),
		"limit of 500 × 500":                  edit(`"x": 6`, `"x": 501`),
		"less than one cell":                  edit(`"x": 6`, `"x": -6`),
		"entry 2 in line_of_sight needs a":    edit(`13.01`, `"far"`),
		"bounds, with its two ends":           edit("bounds", "other"),
		"portals is not laid out":             edit(`"portals": [`, `"portals": 3, "other": [`),
		"image: it is not a PNG":              edit(`"image": "`, `"image": "AAAA`),
		"limit of 100,000 sections":           zigzag,
		"16385 × 1 it is over the limit of 1": blankPNG(16385, 1),
		"it is damaged or cut short":          blankPNG(4, 4)[:20],
	} {
		if _, err := importText(t, "bad.file", text); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "bad.file") {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAFileOverTheLimitIsRefused(t *testing.T) {
	path := filepath.Join(folderOf(t, "huge.dd2vtt", "{"), "huge.dd2vtt")
	if err := os.Truncate(path, importMegabytes<<20+1); err != nil {
		t.Fatal(err)
	}
	if _, err := Import(path); err == nil || !strings.Contains(err.Error(), "limit of 256 MB") {
		t.Errorf("got %v", err)
	}
}

func TestImportedNamesKeepTheirJoiners(t *testing.T) {
	const name = "Nurse 👩\u200d⚕ می\u200cخواهم"
	for _, text := range []string{
		`<CHARACTER><CHARACTER_INFO CHARACTER_NAME="` + name + `"/><CHARACTERISTICS/></CHARACTER>`,
		strings.Replace(sample(t, "inn.json"), "The Inn", name, 1),
	} {
		if got := openImported(t, mustImport(t, "a", text)).Table().Name; got != name {
			t.Errorf("it is called %q", got)
		}
	}
}
