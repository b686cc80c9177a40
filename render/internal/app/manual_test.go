package app

import (
	"image"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
	"knockback/render/internal/panel/paneltest"
	"knockback/render/internal/ui/uitest"
	"knockback/rules/view"
)

// A reader does what the manual says. With -pictures, these tests make its pictures: see cmd/release/record.sh.
type reader struct {
	*uitest.User
	app    *App
	camera *camera
}

func newReader(t *testing.T) reader {
	a := launch(t)
	a.Start()
	c := &camera{Window: a.Window, t: t}
	return reader{uitest.At(t, c), a, c}
}

// cell is where a cell is on the screen.
func (r reader) cell(name string) image.Point {
	return r.app.inPlay.Stage().Position(paneltest.Cell(r.camera.t, name))
}

// edge is the point between two cells.
func (r reader) edge(a, b string) image.Point { return r.cell(a).Add(r.cell(b)).Div(2) }

// show takes a picture, once any message has faded.
func (r reader) show(name string, part image.Rectangle) {
	r.Wait(10 * time.Second)
	r.camera.photograph(name, part)
}

var wholeScreen = image.Rect(0, 0, uitest.Width, uitest.Height)

func TestTheManualsFirstFight(t *testing.T) {
	r := newReader(t)
	r.startAMap()
	r.buildAShop()
	r.addCharacters()
	r.Click("Save…", "Keep this scene", "Play")
	r.Wait(10 * time.Second)
	r.MoveTo(r.cell("H7"))
	r.Sees("Click to attack Bruiser with Bolt.")
	r.show("forecast", wholeScreen)
	r.attackWithRealDice()
	if !slices.ContainsFunc(r.app.inPlay.Sitting().Table().Map.Sections, func(s view.Section) bool { return s.Broken }) {
		t.Errorf("no wall is broken. The screen reads: %s", r.Reads())
	}
	r.Click("menu", "Back to the start screen")
	r.UntilSees("My scenes · 1")
	r.UntilSees("My characters · 1")
}

func (r reader) startAMap() {
	r.Click("New map")
	r.Type("Jewel heist")
	r.Click("Champions 1e", "HERO 5e", "An empty map", "A street")
	r.MoveTo(r.Find("Create").Middle().Add(image.Pt(24, 4)))
	r.show("new-map", image.Rect(390, 250, 890, 540))
	r.Click("Create")
}

func (r reader) buildAShop() {
	r.Click("Room")
	r.Drag(r.edge("B3", "C4"), r.edge("J10", "K11"))
	r.Drag(r.edge("J3", "K4"), r.edge("N10", "O11"))
	r.Click("Door")
	r.ClickAt(r.edge("H10", "I11"))
	r.Click("Window")
	r.Drag(r.edge("C10", "D11"), r.edge("F10", "G11"))
	r.Click("Prop", "Safe")
	r.ClickAt(r.cell("M5"))
	r.Click("Tree")
	r.ClickAt(r.cell("C14"))
	r.ClickAt(r.cell("M14"))
	r.Click("Car")
	r.ClickAt(r.cell("R6"))
	r.MoveTo(r.cell("U10"))
	r.show("editor", wholeScreen)
}

func (r reader) addCharacters() {
	r.Press(ebiten.KeyEscape)
	r.Click("Counter", "Heroes", "Blaster")
	r.ClickAt(r.cell("D7"))
	r.Click("Villains", "Bruiser")
	r.ClickAt(r.cell("H7"))
	r.ClickAt(r.cell("D7"))
	r.ClickAt(r.Find("Name").Middle().Add(image.Pt(0, 22)))
	r.Type("Lapwing")
	r.Click("Bolt:", "Double knockback")
	r.show("sheet", image.Rect(20, 10, 1260, 470))
	r.Click("Keep in My characters")
}

func (r reader) attackWithRealDice() {
	r.Click("die", "Heroes")
	r.Press(ebiten.KeyEscape)
	r.ClickAt(r.cell("H7"))
	r.Type("11")
	r.Press(ebiten.KeyTab)
	r.Type("36/10")
	r.show("real-dice", image.Rect(0, 626, 970, 800))
	r.Press(ebiten.KeyTab)
	r.Type("7")
	r.Press(ebiten.KeyEnter)
	r.MoveTo(image.Pt(1150, 560))
	r.show("knockback", wholeScreen)
}

func TestTheReadmesFallThroughABuilding(t *testing.T) {
	r, seed := newReader(t), int64(2)
	g, err := game.Open("high-rise", &seed)
	if err != nil {
		t.Fatal(err)
	}
	r.app.Window.Settings.NoShake = true // A shake changes every pixel, which makes the film far larger.
	b := r.app.Play(g)
	r.Wait(20 * time.Second)
	r.MoveTo(r.cell("K3"))
	r.Wheel(2)
	r.Wait(time.Second)
	target, _ := b.Stage().CounterPosition("Deadweight")
	for _, away := range []int{200, 170, 130, 90, 55, 30, 12, 0} {
		r.MoveTo(target.Add(image.Pt(away, away/2)))
		r.camera.film(frameTime)
	}
	r.camera.film(2 * time.Second)
	side := r.Find("SIDE VIEW")
	r.show("side-view", image.Rect(side.X-22, side.Y-12, side.X+272, side.Y+206))
	r.ClickAt(target)
	r.MoveTo(image.Pt(1150, 560))
	for b.Acting() {
		r.camera.film(frameTime)
	}
	if who, _ := b.Sitting().Table().Character("Deadweight"); who.Altitude != 0 {
		t.Errorf("he ends %d up. The screen reads: %s", who.Altitude, r.Reads())
	}
}
