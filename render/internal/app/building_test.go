package app

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"knockback/render/internal/screen/editor"
)

func TestMapsDroppedTogetherOpenAsOneBuilding(t *testing.T) {
	a, _, u := begin(t)
	var paths []string
	for _, name := range []string{"mill attic.json", "mill ground.json", "mill first.json"} {
		paths = append(paths, filepath.Join(t.TempDir(), name))
		const scene = `{"width": 400, "height": 300, "grid": 100, "walls": []}`
		if err := os.WriteFile(paths[len(paths)-1], []byte(scene), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	a.OpenFiles(paths)
	u.Click("Import")
	u.Sees("mill ground.json, mill first.json")
	screen, editing := a.Window.Screen().(*editor.Screen)
	if !editing || !slices.Equal(screen.Game().Battle().Table().Map.Storeys, []int{2, 4}) {
		t.Errorf("the screen reads: %s", u.Reads())
	}
}
