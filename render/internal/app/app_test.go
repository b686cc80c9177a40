package app

import (
	"image"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/maps"
	"knockback/render/internal/panel/paneltest"
	"knockback/render/internal/screen/battle"
	"knockback/render/internal/screen/editor"
	"knockback/render/internal/shell/shelltest"
	"knockback/render/internal/ui/uitest"
)

// begin starts the program on the battle in the alley.
func begin(t *testing.T) (*App, *battle.Screen, *uitest.User) {
	shelltest.Home(t)
	a := New()
	a.Window.Settings.Animate = false
	t.Cleanup(a.Close)
	b := a.Play(paneltest.Alley(t).Game())
	return a, b, uitest.At(t, a.Window)
}

func choose(u *uitest.User, labels ...string) {
	for _, label := range labels {
		u.Click(label)
	}
}

func TestALessonLeavesTheBattleAlone(t *testing.T) {
	a, b, u := begin(t)
	for _, lesson := range maps.Lessons()[:2] {
		choose(u, "menu", "Lessons  ›", lesson.Title)
	}
	u.Press(ebiten.KeySpace, ebiten.KeySpace)
	if path, _ := a.lesson.Sitting().Game().Kept(); path != "" || a.inPlay != b {
		t.Errorf("the lesson took the battle's place, or was autosaved to %q", path)
	}
	u.Click("Leave")
	if a.Window.Screen() != b {
		t.Error("the battle is not back")
	}
}

func TestABattleLeftInTheEditorIsContinuedThere(t *testing.T) {
	a, b, u := begin(t)
	paneltest.Do(t, b.Sitting(), "gm place Ram A1")
	choose(u, "menu", "Edit the map…")
	a.Close()
	a.Start()
	u.Click("Continue")
	screen, editing := a.Window.Screen().(*editor.Screen)
	if !editing || a.inPlay == b || screen.Game().Length() != 1 {
		t.Errorf("the screen reads: %s", u.Reads())
	}
}

func TestAReplayFromTheSimulationLeavesTheBattleInPlay(t *testing.T) {
	a, b, u := begin(t)
	choose(u, "chart", "Run")
	u.Until("some battles are over", func() bool { return strings.Contains(u.Reads(), "WINS") })
	if strings.Contains(u.Reads(), "Cancel") {
		u.Click("Cancel")
	}
	u.Until("the run is over", func() bool { return strings.Contains(u.Reads(), "WATCH A TYPICAL") })
	u.ClickAt(u.Find("WATCH A TYPICAL").Middle().Add(image.Pt(0, 28)))
	u.Until("the replay is under way", func() bool {
		replay, playing := a.Window.Screen().(*battle.Screen)
		return playing && replay.Sitting().Game().Position() > 0
	})
	choose(u, "Back to the simulation", "Back to the battle")
	if a.Window.Screen() != b || a.inPlay != b || b.Sitting().Game().Length() != 0 {
		t.Errorf("the screen reads: %s", u.Reads())
	}
}

func TestTheTableViewStaysOnFromSceneToScene(t *testing.T) {
	a, _, u := begin(t)
	u.Press(ebiten.KeyV)
	g := paneltest.Open(t, "sunken-city")
	if shown := a.Play(g).Sitting().Table().Characters; len(shown) == len(g.Battle().Table().Characters) {
		t.Error("the ambush is on show")
	}
}

func TestADroppedSceneWaitsForAnEditedSheet(t *testing.T) {
	a, b, u := begin(t)
	u.RightClickAt(u.Find("Ram").Middle())
	choose(u, "Sheet…", "plus")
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

func TestTheEditorLeadsToTheStartScreenAndBack(t *testing.T) {
	a, b, u := begin(t)
	choose(u, "menu", "Edit the map…", "menu", "Back to the start screen", "Editing")
	if screen, editing := a.Window.Screen().(*editor.Screen); !editing || screen.Game() != b.Sitting().Game() {
		t.Errorf("the screen reads: %s", u.Reads())
	}
}
