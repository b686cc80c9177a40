package app

import (
	"image/color"
	"path/filepath"
	"slices"
	"testing"

	"knockback/render/internal/panel/paneltest"
	"knockback/render/internal/screen/editor"
)

func TestMapsDroppedTogetherOpenAsOneBuilding(t *testing.T) {
	a, _, u := begin(t)
	var paths []string
	for _, name := range []string{"mill attic.json", "mill ground.json", "mill first.json"} {
		paths = append(paths, paneltest.File(t, name, `{"width": 400, "height": 300, "grid": 100, "walls": []}`))
	}
	a.OpenFiles(paths)
	u.Click("Import")
	u.Sees("mill ground.json, mill first.json")
	screen, editing := a.Window.Screen().(*editor.Screen)
	if !editing || !slices.Equal(screen.Game().Battle().Table().Map.Storeys, []int{2, 4}) {
		t.Errorf("the screen reads: %s", u.Reads())
	}
}

func TestADroppedSceneWaitsForAnEditedSheet(t *testing.T) {
	a, b, u := begin(t)
	u.RightClickAt(u.Find("Ram").Middle())
	u.Click("Sheet…", "plus")
	path := paneltest.AlleyFile(t)
	a.Window.Drop([]string{path})
	u.Click("Keep editing")
	if a.inPlay != b || !a.Window.Covered() {
		t.Fatal("the sheet has gone")
	}
	a.Window.Drop([]string{path})
	u.Click("Throw them away")
	if got := a.inPlay.Sitting().Game().Path(); got != path {
		t.Errorf("%s is in play", got)
	}
}

func TestAFileThatCannotBeOpenedIsNamedAndChangesNothing(t *testing.T) {
	a, b, u := begin(t)
	a.OpenFiles([]string{filepath.Join(t.TempDir(), "gone.toml")})
	u.Sees("gone.toml cannot be opened")
	if a.Window.Screen() != b {
		t.Error("the battle has gone")
	}
}

func TestAPictureOpensTheEditorButNotInTheTableView(t *testing.T) {
	for tableView, want := range map[bool]string{false: "Remove the picture", true: "That would show the GM’s secrets."} {
		a, b, u := begin(t)
		b.Sitting().SetTableView(tableView)
		a.OpenFiles([]string{paneltest.Picture(t, color.White)})
		if u.Sees(want); (a.Window.Screen() == b) != tableView {
			t.Errorf("with the table view %v, the screen reads: %s", tableView, u.Reads())
		}
	}
}
