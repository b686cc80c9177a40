package shelf

import (
	"strings"
	"testing"

	"knockback/game"
	"knockback/game/editor"
	"knockback/render/internal/shell/shelltest"
	"knockback/render/internal/ui/uitest"
)

func openDock(t *testing.T) *game.Game {
	t.Helper()
	dock, err := game.Open("loading-dock", nil)
	if err != nil {
		t.Fatal(err)
	}
	return dock
}

func TestASceneIsKeptUnderAnotherName(t *testing.T) {
	w := shelltest.Window(t)
	u := uitest.At(t, w)
	keepScene(w, editor.New(openDock(t)), "Dock by night")
	u.Until("it is kept", func() bool { return w.Remarks.Saying() == "Kept in My scenes: Dock by night." })
}

func TestKeepingACharacterSaysWhichOrdersStayBehind(t *testing.T) {
	w := shelltest.Window(t)
	u := uitest.At(t, w)
	dock := openDock(t)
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
