package app

import (
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/maps"
	"knockback/render/internal/panel/paneltest"
	"knockback/render/internal/screen/battle"
	"knockback/render/internal/screen/editor"
	"knockback/render/internal/shell/shelltest"
	"knockback/render/internal/ui/uitest"
)

// launch starts the program with the usual settings, and no screen yet.
func launch(t *testing.T) *App {
	shelltest.Home(t)
	a := New()
	t.Cleanup(a.Close)
	return a
}

// simulate runs a simulation from a battle's screen, until it has some results.
func simulate(u *uitest.User) {
	u.Click("chart", "Run")
	u.UntilSees("WINS")
	if u.Shows("Cancel") {
		u.Click("Cancel")
	}
	u.UntilSees("WATCH A TYPICAL")
}

// begin starts the program on the battle in the alley.
func begin(t *testing.T) (*App, *battle.Screen, *uitest.User) {
	a := launch(t)
	a.Window.Settings.Animate = false
	b := a.Play(paneltest.Alley(t).Game())
	return a, b, uitest.At(t, a.Window)
}

func TestALessonLeavesTheBattleAlone(t *testing.T) {
	a, b, u := begin(t)
	for _, lesson := range maps.Lessons()[:2] {
		u.Click("menu", "Lessons  ›", lesson.Title)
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
	u.Click("menu", "Edit the map…")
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
	simulate(u)
	u.ClickAt(u.Find("WATCH A TYPICAL").Middle().Add(image.Pt(0, 28)))
	u.Until("the replay is under way", func() bool {
		replay, playing := a.Window.Screen().(*battle.Screen)
		return playing && replay.Sitting().Game().Position() > 0
	})
	u.Click("Back to the simulation", "Back to the battle")
	if a.Window.Screen() != b || a.inPlay != b || b.Sitting().Game().Length() != 0 {
		t.Errorf("the screen reads: %s", u.Reads())
	}
}

func TestTheVictoryThatEndsAReplayLeadsBackToTheSimulation(t *testing.T) {
	a, _, u := begin(t)
	back := false
	a.watch(paneltest.Alley(t).Game(), "A typical win", func() { back = true })
	u.Press(ebiten.KeyEscape)
	paneltest.Do(t, a.Window.Screen().(*battle.Screen).Sitting(), "gm set Post stun=-40")
	u.UntilSees("Play on")
	row := u.Find("Restart").Middle().Y
	for _, mark := range u.Marks() {
		if mark.Text == "Back to the simulation" && mark.Box.Middle().Y == row && !mark.Cut {
			u.ClickAt(mark.Box.Middle())
		}
	}
	if !back {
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

func TestTheEditorLeadsToTheStartScreenAndBack(t *testing.T) {
	a, b, u := begin(t)
	u.Click("menu", "Edit the map…", "menu", "Back to the start screen", "Editing")
	if screen, editing := a.Window.Screen().(*editor.Screen); !editing || screen.Game() != b.Sitting().Game() {
		t.Errorf("the screen reads: %s", u.Reads())
	}
}

func TestTheTableViewAsksBeforeASceneOpensInTheEditor(t *testing.T) {
	ways := map[string]func(*App, *uitest.User){
		"a file": func(a *App, _ *uitest.User) {
			g := paneltest.Alley(t).Game()
			g.SetEditing(true)
			a.Continue(g)
		},
		"the next scene": func(_ *App, u *uitest.User) {
			u.Click("menu", "Next scene with these heroes…", "An empty map", "Begin")
		},
	}
	for name, way := range ways {
		for answer, opens := range map[string]bool{"Cancel": false, "Open the editor": true} {
			a, b, u := begin(t)
			u.Press(ebiten.KeyV)
			if way(a, u); a.Window.Screen() != b {
				t.Fatalf("%s has opened unasked", name)
			}
			u.Click(answer)
			if _, editing := a.Window.Screen().(*editor.Screen); editing != opens {
				t.Errorf("after %s and %s, the screen reads: %s", name, answer, u.Reads())
			}
		}
	}
}

func TestNotOpeningTheEditorAtLaunchLeavesTheStartScreen(t *testing.T) {
	a, g := launch(t), paneltest.Alley(t).Game()
	a.Window.Settings.TableView = true
	g.SetEditing(true)
	if a.Continue(g); a.Window.Screen() == nil {
		t.Fatal("the window is empty")
	}
	u := uitest.At(t, a.Window)
	u.Click("Cancel")
	u.Sees("New map")
}

func TestTheTableViewOfALessonIsNotTheNextScenes(t *testing.T) {
	a, _, u := begin(t)
	u.Press(ebiten.KeyV)
	u.Click("menu", "Lessons  ›", maps.Lessons()[0].Title, "eye", "eye")
	if a.lesson.Sitting().TableView() || !a.Play(paneltest.Alley(t).Game()).Sitting().TableView() {
		t.Error("leaving it in the lesson has given the next scene away")
	}
}

func TestTheTableViewTakesNoSecretSideToTheNextScene(t *testing.T) {
	for _, tableView := range []bool{false, true} {
		_, b, u := begin(t)
		b.Sitting().SetTableView(tableView)
		u.Click("menu", "Next scene with these heroes…", "An empty map")
		if u.Sees("On to"); u.Shows("Villains") == tableView {
			t.Errorf("with the table view %v, the screen reads: %s", tableView, u.Reads())
		}
	}
}
