package battle

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/panel/paneltest"
	"knockback/render/internal/shell/shelltest"
	"knockback/render/internal/tv"
	"knockback/render/internal/ui/uitest"
)

func TestTheTableViewTellsWhoIsUpAndWhatHappenedAtEverySize(t *testing.T) {
	p := play(t)
	p.Click("eye")
	paneltest.Do(t, p.sitting, paneltest.Shot)
	for _, size := range []image.Point{{1024, 640}, {1920, 1080}, {3840, 2160}} {
		p.Resize(size.X, size.Y)
		p.MoveTo(image.Pt(1, 1))
		p.Sees("Now", "Next", "clean through")
		p.WantLegible(fmt.Sprint("at ", size))
	}
}

func TestTheTableViewOpensNothingThatHasTheGMsSecrets(t *testing.T) {
	for _, way := range [][]string{
		{"menu", "Edit the map…"}, {"GM", "Edit the map…"}, {"chart"}, {"bot", "Simulate…"}, {"bot", "Villains  ›"},
		{"tv", "Fog in this battle"},
	} {
		t.Run(strings.Join(way, " "), func(t *testing.T) {
			w := shelltest.Window(t)
			leave := func(*Screen) { t.Error("it has led to another screen") }
			b := New(w, paneltest.Alley(t), Links{Edit: leave, Simulate: leave, TV: tv.New(w)})
			b.Show()
			p := player{uitest.At(t, w), b, t}
			p.Click("eye")
			p.Click(way...)
			p.Sees("That would show the GM’s secrets.")
			if p.wantCommands(0); w.Covered() {
				t.Errorf("the screen reads: %s", p.Reads())
			}
		})
	}
}

func TestTheLogKeepsNeitherTheWordsNorTheRoomOfTheHidden(t *testing.T) {
	p := play(t)
	paneltest.Do(t, p.sitting, "gm add Lurker A1 side=villains hidden=yes", paneltest.Shot, "gm place Ram A3", "gm place Ram A4")
	p.Click("Open (L)")
	p.Sees("Lurker arrives")
	p.Press(ebiten.KeyV)
	p.SeesNo("Lurker")
	afresh := playAt(t, p.sitting)
	afresh.Click("Open (L)")
	if got, want := p.Find("The battle begins."), afresh.Find("The battle begins."); got != want {
		t.Errorf("the first entry is at %v, and at %v in a log that the GM never saw", got, want)
	}
}

func TestTheTableViewOffersToKeepNoSecretSheet(t *testing.T) {
	p := play(t)
	for _, secret := range []bool{false, true} {
		p.Click("menu", "Keep for next week  ›")
		if !p.Shows("Heroes") || p.Shows("Villains") == secret {
			t.Errorf("with the table view %v, the screen reads: %s", secret, p.Reads())
		}
		p.Press(ebiten.KeyEscape, ebiten.KeyV)
	}
}
