package game

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"knockback/rules/grid"
	"knockback/rules/view"
)

func TestAFloorsPictureFollowsASave(t *testing.T) {
	var picture bytes.Buffer
	folder := t.TempDir()
	scene, saved := filepath.Join(folder, "loft.toml"), filepath.Join(t.TempDir(), "loft"+SaveExtension)
	const text = "rules = 'hero5'\n[map]\ngrid = 'inch'\ncolumns = 6\nrows = 4\n" +
		"[[floor]]\nname = 'Loft'\naltitude = 2\ncells = ['A1:C3']\nimage = 'loft.png'\nimage_at = [1, 0]\n"
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	must(png.Encode(&picture, image.NewGray(image.Rect(0, 0, 3, 2))))
	must(os.WriteFile(filepath.Join(folder, "loft.png"), picture.Bytes(), 0o600))
	must(os.WriteFile(scene, []byte(text), 0o600))
	g, err := Open(scene, nil)
	must(err)
	must(g.Saving()(saved))
	g, err = Open(saved, nil)
	must(err)
	want := view.FloorPicture{Floor: "Loft", Altitude: 2}
	want.Picture = view.Picture{Name: "loft.png", At: grid.Inches{X: 1}, Size: grid.Inches{X: 6, Y: 4}}
	if got := g.Battle().Table().Map.FloorPictures; len(got) != 1 || got[0] != want {
		t.Errorf("got %v, want %v", got, want)
	}
	if !bytes.Equal(g.Picture("loft.png"), picture.Bytes()) {
		t.Error("the save has lost the file")
	}
}
