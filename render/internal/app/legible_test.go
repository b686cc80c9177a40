package app

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/maps"
	"knockback/render/internal/panel/paneltest"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/uitest"
)

// A tour goes from screen to screen with fifty characters, and checks each at every size.
type tour struct {
	*uitest.User
	*App
	t *testing.T
}

func setOut(t *testing.T) tour {
	a := launch(t)
	a.Window.Settings.Animate = false
	a.Play(paneltest.Crowd(t, "hero6").Game())
	return tour{uitest.At(t, a.Window), a, t}
}

func (u tour) check(where string) {
	u.t.Helper()
	for _, size := range slices.Backward(uitest.Layouts) {
		u.Resize(size.X, size.Y)
		u.WantLegible(fmt.Sprint(where, " at ", size))
	}
}

// visit clicks its way to a screen, and checks it.
func (u tour) visit(labels ...string) {
	u.t.Helper()
	u.Click(labels...)
	u.Window.Chores.Wait()
	u.Wait(time.Second)
	u.check(fmt.Sprint(labels))
}

func TestTheStartScreenAndItsShelvesAreLegible(t *testing.T) {
	u := setOut(t)
	u.visit("menu", "Keep for next week  ›", "Keep this scene")
	u.visit("menu", "Next scene with these heroes…")
	u.Press(ebiten.KeyEscape)
	u.Click("menu", "Keep for next week  ›", "Heroes")
	u.Window.Chores.Wait()
	u.visit("menu", "Back to the start screen")
	for _, shelf := range []string{"My characters", "My scenes"} {
		i := slices.IndexFunc(u.Marks(), func(mark ui.Mark) bool { return strings.HasPrefix(mark.Text, shelf) })
		if i < 0 {
			t.Fatalf("there is no way to %s: %s", shelf, u.Reads())
		}
		u.visit(u.Marks()[i].Text)
		u.Press(ebiten.KeyEscape)
	}
}

func TestTheSheetIsLegible(t *testing.T) {
	u := setOut(t)
	u.RightClickAt(u.Find("OCV").Middle())
	u.visit("Sheet…")
}

func TestTheEditorIsLegible(t *testing.T) {
	u := setOut(t)
	u.visit("menu", "Edit the map…")
	for _, tool := range "123456789" {
		u.Type(string(tool))
		u.check("with tool " + string(tool))
	}
	u.visit("Story and goals…")
	u.visit("+  Add goal")
}

func TestTheSimulationIsLegible(t *testing.T) {
	u := setOut(t)
	u.visit("chart")
	alley := paneltest.Alley(t) // Fifty would take too long to fight it out.
	paneltest.Do(t, alley, fmt.Sprintf("gm add %q C9 side=heroes like=Ram", paneltest.LongName))
	u.Play(alley.Game())
	simulate(u.User)
	u.check("with results")
}

func TestEveryLessonIsLegible(t *testing.T) {
	u := setOut(t)
	u.Play(paneltest.Alley(t).Game())
	u.visit("menu", "Lessons  ›", maps.Lessons()[0].Title)
	for _, lesson := range maps.Lessons() { // On the smallest screen.
		u.Click("menu", "Lessons  ›", lesson.Title)
		for step := 0; !u.Shows("Finish"); step++ {
			if step == 60 {
				t.Fatalf("%s never ends. The screen reads: %s", lesson.Title, u.Reads())
			}
			u.Press(ebiten.KeySpace)
			u.WantLegible(fmt.Sprint(lesson.Title, ", after ", step+1, " presses"))
		}
	}
}
