package shell

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/ui"
)

func TestTypingANameLightsAMenusItem(t *testing.T) {
	for typed, want := range map[string]string{
		"s": "Save", "ss": "Save as…", "SaveA": "Save as…", "playerss": "Players’ screen", "sap": "Players’ screen",
		"f": "", "x": "",
	} {
		w, _, u := open(t)
		var taken string
		item := func(label string) ui.Item { return ui.Item{Label: label, Take: func() { taken = label }} }
		items := []ui.Item{{Label: "FILE"}, item("Save"), item("Players’ screen"), item("Save as…")}
		w.OpenMenu(ui.Menu{Items: items, Start: ui.AtNothing})
		u.Type(typed)
		u.Press(ebiten.KeyEnter)
		if taken != want {
			t.Errorf("%q took %q, want %q", typed, taken, want)
		}
	}
}
