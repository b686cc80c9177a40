package maps

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestAFileThatCannotBeReadIsNamedAsWhatItIs(t *testing.T) {
	const scene = `{"_id": "a", "width": 800, "height": 600, "grid": {"size": 100}, "walls": []}`
	for _, file := range []struct{ name, text, want string }{
		{"cave.tmx", "<?xml version=\"1.0\"?>\n<!-- mine -->\n<map width=\"9\"></map>", "a Tiled map"},
		{"cave.tmj", `{"layers": [], "tilewidth": 32}`, "a Tiled map"},
		{"caves.db", scene + "\n" + scene, "a Foundry compendium"},
		{"crypt.json", `{"rects": [], "doors": []}`, "a Watabou dungeon"},
		{"moth.hdc", "<!DOCTYPE html><html><body>Moth</body></html>", "a web page"},
		{"guns.hdp", "<PREFAB/>", "a Hero Designer prefab"},
		{"cave.gif", "GIF89a\x00\x00", "a GIF picture"},
		{"team.zip", "PK\x03\x04\x00", "a zip archive"},
	} {
		path := filepath.Join(folderOf(t, file.name, file.text), file.name)
		_, imported := Import(path)
		_, loaded := Load(path)
		for _, err := range []error{imported, loaded} {
			if err == nil || !strings.Contains(err.Error(), "it is "+file.want) || !strings.Contains(err.Error(), ".dd2vtt") {
				t.Errorf("%s: got %v, want %q and what can be read", file.name, err, file.want)
			}
		}
	}
}

func TestAnImportGivenAsAScenarioIsSentToTheImport(t *testing.T) {
	for want, text := range map[string]string{
		"a Hero Designer character": sample(t, "lancer-6e.hdc"),
		"a Universal VTT map":       sample(t, "shed.dd2vtt"),
		"a Foundry scene":           sample(t, "inn.json"),
		"a picture":                 blankPNG(2, 2),
	} {
		_, err := Load(filepath.Join(folderOf(t, "file", text), "file"))
		if err == nil || !strings.Contains(err.Error(), want+", not a scenario") {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
