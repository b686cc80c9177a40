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

func blankPNG(width, height int) string {
	var file bytes.Buffer
	_ = png.Encode(&file, image.NewGray(image.Rect(0, 0, width, height))) // A buffer takes anything.
	return file.String()
}

func withPortrait(character, picture string) string {
	return strings.Replace(character, "</CHARACTER>",
		`<IMAGE FileName="../../x.png"><![CDATA[`+base64.StdEncoding.EncodeToString([]byte(picture))+"\n]]></IMAGE></CHARACTER>", 1)
}

func jpegOf(tb testing.TB, pixels image.Image) string {
	tb.Helper()
	var file bytes.Buffer
	if err := jpeg.Encode(&file, pixels, nil); err != nil {
		tb.Fatal(err)
	}
	return file.String()
}
