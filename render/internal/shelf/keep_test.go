package shelf

import (
	"strings"
	"testing"

	"knockback/game/editor"
	"knockback/render/internal/panel/paneltest"
	"knockback/render/internal/shell/shelltest"
)

func TestASceneIsKeptUnderAnotherName(t *testing.T) {
	w, u := shelltest.Seated(t)
	keepScene(w, editor.New(paneltest.Open(t, "loading-dock")), "Dock by night")
	u.Until("it is kept", func() bool { return w.Remarks.Saying() == "Kept in My scenes: Dock by night." })
}

func TestKeepingACharacterSaysWhichOrdersStayBehind(t *testing.T) {
	w, u := shelltest.Seated(t)
	dock := paneltest.Open(t, "loading-dock")
	if err := dock.Play("gm orders Ballast go_for=Halcyon"); err != nil {
		t.Fatal(err)
	}
	for name, told := range map[string]bool{"Ballast": true, "Halcyon": false} {
		KeepCharacter(w, dock, name)
		u.Until("they are kept", func() bool { return strings.Contains(w.Remarks.Saying(), name) })
		if strings.Contains(w.Remarks.Saying(), "stay with this scene") != told {
			t.Errorf("it says %q", w.Remarks.Saying())
		}
	}
}
