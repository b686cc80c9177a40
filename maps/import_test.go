package maps

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"knockback/maps/internal/plaintoml"
	"knockback/rules"
)

func sample(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// folderOf writes files, given as names and contents in turn.
func folderOf(t *testing.T, files ...string) string {
	t.Helper()
	folder := t.TempDir()
	for i := 0; i < len(files); i += 2 {
		path := filepath.Join(folder, files[i])
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(files[i+1]), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func importText(t *testing.T, name, text string) (Imported, error) {
	t.Helper()
	return Import(filepath.Join(folderOf(t, name, text), name))
}

func mustImport(t *testing.T, name, text string) Imported {
	t.Helper()
	imported, err := importText(t, name, text)
	if err != nil {
		t.Fatal(err)
	}
	return imported
}

// openImported opens an import by way of its TOML, and fails even on a warning.
func openImported(t rapid.TB, imported Imported) *rules.Battle {
	t.Helper()
	text := string(Write(imported.Scenario("")))
	written, err := plaintoml.Parse("imported", text)
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	step, err := rules.Open(written)
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	if warnings := step.Battle.Warnings(); len(warnings) > 0 {
		t.Fatalf("%v\n%s", warnings, text)
	}
	return step.Battle
}

func blankPNG(width, height int) string {
	var file bytes.Buffer
	_ = png.Encode(&file, image.NewGray(image.Rect(0, 0, width, height))) // A buffer takes anything.
	return file.String()
}

func withPortrait(character, picture string) string {
	return strings.Replace(character, "</CHARACTER>",
		`<IMAGE FileName="../../x.png"><![CDATA[`+base64.StdEncoding.EncodeToString([]byte(picture))+"\n]]></IMAGE></CHARACTER>", 1)
}

func TestACharacterReadsTheSameInEveryEncoding(t *testing.T) {
	text := sample(t, "quarry-5e.hdc")
	want := mustImport(t, "a.hdc", text).Node
	if name, _ := want.Get("name"); name.Text != "Carrière" {
		t.Errorf("the name is %q", name.Text)
	}
	for name, saved := range map[string]encoding.Encoding{
		"UTF-16BE": unicode.UTF16(unicode.BigEndian, unicode.UseBOM), "UTF-16LE": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"unmarked BE": unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), "unmarked LE": unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		"marked UTF-8": unicode.UTF8BOM, "Latin-1": charmap.ISO8859_1,
	} {
		encoded, err := saved.NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(want, mustImport(t, "a.hdc", encoded).Node); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestAPortraitIsNamedByUs(t *testing.T) {
	imported := mustImport(t, "My hero.hdc", withPortrait(sample(t, "lancer-6e.hdc"), blankPNG(3, 3)))
	if portrait, _ := imported.Node.Get("portrait"); portrait.Text != "My-hero.png" || string(imported.Pictures[portrait.Text]) != blankPNG(3, 3) {
		t.Errorf("the portrait is %q", portrait.Text)
	}
	imported = mustImport(t, "a.hdc", withPortrait(sample(t, "lancer-6e.hdc"), "GIF89a"))
	if last := imported.Skipped[len(imported.Skipped)-1]; len(imported.Pictures) > 0 || !strings.Contains(last, "portrait") {
		t.Errorf("a portrait that cannot be shown leaves %q", last)
	}
}

func TestFiguresBeyondTheLimitsAreNamedAndTheCharacterStillOpens(t *testing.T) {
	imported := mustImport(t, "a.hdc", strings.NewReplacer(`LEVELS="12"`, `LEVELS="900"`, `LEVELS="8"`, `LEVELS="201"`, `"SPD" LEVELS="1"`, `"SPD" LEVELS="40"`).Replace(sample(t, "quarry-5e.hdc")))
	openImported(t, imported)
	for _, want := range []string{"limit of 500", "limit of 200 dice", "SPD 43: it is kept to the limit of 12"} {
		if !strings.Contains(strings.Join(imported.Skipped, "\n"), want) {
			t.Errorf("%q is not among %q", want, imported.Skipped)
		}
	}
}

func TestPicturesOfEachKindImport(t *testing.T) {
	var photo bytes.Buffer
	if err := jpeg.Encode(&photo, image.NewGray(image.Rect(0, 0, 6, 4)), nil); err != nil {
		t.Fatal(err)
	}
	for name, file := range map[string]string{"a.png": blankPNG(6, 4), "a.jpg": photo.String(), "a.webp": sample(t, "tan.webp")} {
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

func TestAHugeFileIsRefusedUnread(t *testing.T) {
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
