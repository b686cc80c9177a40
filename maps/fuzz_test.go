package maps

import (
	"encoding/binary"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"
)

func FuzzHeroDesigner(f *testing.F) {
	f.Add(sample(f, "quarry-5e.hdc"))
	f.Add(sample(f, "lancer-6e.hdc"))
	for _, cases := range [][]sheetCase{attackCases, limitCases, figureCases, skillCases} {
		for _, c := range cases {
			f.Add(c.file())
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		if imported, err := importCharacter("a", []byte(text)); err == nil {
			openImported(t, imported)
		}
	})
}

// fuzzMaps holds that a file is refused by name, or makes a scenario that opens, alone and as two storeys.
func fuzzMaps(f *testing.F, seeds ...string) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	path := filepath.Join(f.TempDir(), "fuzzed.map")
	f.Fuzz(func(t *testing.T, text string) {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		for _, paths := range [][]string{{path}, {path, path}} {
			imported, err := ImportTogether(paths...)
			if err != nil {
				if !strings.Contains(err.Error(), path) {
					t.Fatalf("%q does not name the file", err)
				}
				return
			}
			openImported(t, imported)
		}
	})
}

func FuzzUniversalVTT(f *testing.F) { fuzzMaps(f, sample(f, "shed.dd2vtt")) }

func FuzzFoundry(f *testing.F) {
	fuzzMaps(f, sample(f, "inn.json"),
		`{"width": 600, "height": 600, "grid": 100, "gridType": 1, "gridDistance": 2, "gridUnits": "m", "shiftX": 5, "img": "a.png",
		"flags": {"levels": {"sceneLevels": [[0, 4, "Hall"], [4, 8, "Loft"]]}},
		"walls": [{"c": [200, 200, 500, 200], "move": 1, "sense": 1, "flags": {"wall-height": {"bottom": 4, "top": 8}}}]}`)
}

func FuzzPictures(f *testing.F) {
	files, _ := filepath.Glob("testdata/*.webp")
	for _, file := range files {
		f.Add([]byte(sample(f, filepath.Base(file))))
	}
	f.Add([]byte(photo(f, "MM", binary.BigEndian, 6)))
	f.Add([]byte(blankPNG(3, 2)))
	f.Fuzz(func(t *testing.T, file []byte) {
		size, err := MeasurePicture(file)
		if err != nil || size.X*size.Y > 1<<16 { // A large one only takes longer.
			return
		}
		if pixels, err := DecodePicture(file); err == nil && pixels.Bounds().Size() != size {
			t.Fatalf("it measures %v, and decodes to %v", size, pixels.Bounds())
		}
	})
}

func FuzzText(f *testing.F) {
	for _, text := range []string{"a = 1\r\n", "\xff\xfea\x00\r\x00", "\x00a\x00b", "\xef\xbb\xbfcaf\xe9\u00a0e\u0301\x1a"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, file string) {
		text, err := ReadText("f", strings.NewReader(file))
		if err == nil && (!utf8.ValidString(text) || strings.ContainsAny(text, "\r\x00\ufeff")) {
			t.Fatalf("it reads as %q", text)
		}
	})
}
