package battle

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
	"knockback/render/internal/panel/paneltest"
	"knockback/render/internal/ui"
)

// longest is a name of the most letters allowed, but for its last.
const longest = "His Most Serene Excellency Professor Wolfgang Thunderclap, Warden of the Western Marches and Keeper of the " +
	"Great Seals "

// grandees sits down to a scene in which every name is as long as can be.
func grandees(t *testing.T) player {
	scene := fmt.Sprintf("name = %q\nrules = 'hero5'\nseed = 1\nmap = {grid = 'hex', columns = 24, rows = 18}\n", longest+"Z")
	for i, side := range []string{"heroes", "heroes", "villains"} {
		scene += fmt.Sprintf("[[character]]\nname = '%s%c'\nside = %q\nat = 'J%d'\ndex = %d\nstun = 90\n",
			longest, 'A'+i, side, 4+3*i, 30-i)
		scene += "attack = [{name = 'Blast', dice = '8d6', ranged = true}]\n"
	}
	path := filepath.Join(t.TempDir(), "grandees.toml")
	if err := os.WriteFile(path, []byte(scene), 0o600); err != nil {
		t.Fatal(err)
	}
	return playAt(t, game.NewSitting(paneltest.Open(t, path)))
}

func TestTheLongestNamesAreWholeOnTheSmallestScreen(t *testing.T) {
	p := grandees(t)
	p.Resize(1024, 640)
	p.wantLegible("at the start")
	p.Sees("Now: "+longest+"A", "Next: "+longest+"B")
	p.Type("h")
	p.wantLegible("at a hand-over")
	p.Wait(3 * time.Second)
	p.Type("n")
	p.wantLegible("looking at another")
	p.Press(ebiten.KeyEscape)
	p.Type("q")
	p.Until("there is a suggestion", func() bool { return p.shows("Do it") })
	p.wantLegible("with a suggestion")
	p.Press(ebiten.KeyEscape, ebiten.KeyTab)
	p.wantLegible("aiming")
	p.window.Settings.RealDice = []string{"heroes"}
	p.Press(ebiten.KeySpace)
	p.wantLegible("asked for dice")
	p.Type("5")
	p.Press(ebiten.KeyTab)
	p.wantLegible("told of a hit")
	p.Press(ebiten.KeyEnter)
	p.Wait(3 * time.Second)
	p.wantLegible("after a blow")
	p.Type("l")
	p.wantLegible("with the log open")
	p.Type("l")
	p.Type("c")
	p.wantLegible("with the panels hidden")
	p.Type("c")
	p.Press(ebiten.KeyV)
	p.wantLegible("in the table view")
}

// hiddenBy names the counters and the map's labels that lie under a box.
func (p player) hiddenBy(box ui.Box) (things []string) {
	for _, who := range p.sitting.Table().Characters {
		if at, _ := p.stage.CounterPosition(who.Name); box.Has(at) {
			things = append(things, who.Name)
		}
	}
	for _, label := range p.floor.Labels {
		if box.Has(label.Middle()) {
			things = append(things, "a label")
		}
	}
	return things
}

func TestTheCardsHideNoCounterAndNoLabel(t *testing.T) {
	for name, size := range map[string]image.Point{
		"street-corner": {1536, 864}, "high-rise": {1536, 864}, "burning-tower": {1280, 800},
	} {
		p := playAt(t, game.NewSitting(paneltest.Open(t, name)))
		p.Resize(size.X, size.Y)
		p.Press(ebiten.KeyEscape)
		for range 3 {
			p.Press(ebiten.KeyTab)
			cards := []ui.Box{p.forecast.Box()}
			if p.shows("SIDE VIEW") {
				title := p.Find("SIDE VIEW")
				cards = append(cards, p.floor.Panels[slices.IndexFunc(p.floor.Panels, title.Meets)])
			}
			for _, card := range cards {
				if things := p.hiddenBy(card); things != nil {
					t.Errorf("in %s, the card at %v hides %q", name, card, things)
				}
			}
		}
	}
}

func TestAForecastLiesLowWhereATallOneWouldHideSomeone(t *testing.T) {
	p := playAt(t, game.NewSitting(paneltest.Open(t, "loading-dock")))
	p.Resize(1024, 640)
	p.Press(ebiten.KeyEscape)
	low := false
	for range 3 {
		p.Press(ebiten.KeyTab)
		p.wantLegible("aiming")
		card := p.forecast.Box()
		if low = low || card.W > card.H; p.hiddenBy(card) != nil {
			t.Errorf("the card at %v hides %q", card, p.hiddenBy(card))
		}
	}
	if !low {
		t.Error("no card lay low")
	}
}

func TestTheSideViewLeavesTheRosterItsLines(t *testing.T) {
	p := playAt(t, game.NewSitting(paneltest.Open(t, "high-rise")))
	p.Press(ebiten.KeyEscape, ebiten.KeyTab)
	p.Sees("SIDE VIEW", "Lintel", "Firedamp")
	if side := p.Find("SIDE VIEW"); !side.Meets(p.layout[Left]) {
		t.Errorf("the side view is at %v", side)
	}
}

func TestARemarkFindsTheOneGapAmongNamesAndMenus(t *testing.T) {
	var d desk
	d.layout[Map] = ui.Box{W: 800, H: 600}
	names, menu := ui.Box{W: 800, H: 100}, ui.Box{Y: 200, W: 800, H: 400}
	d.floor.Signs = []ui.Box{names}
	if remark := d.PlaceFor(ui.Box{X: 200, Y: 450, W: 400, H: 40}, menu); remark.Meets(names) || remark.Meets(menu) {
		t.Errorf("it is at %v", remark)
	}
}
