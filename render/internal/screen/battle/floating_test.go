package battle

import (
	"image"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/ui"
)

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
		p := playScene(t, name)
		p.Resize(size.X, size.Y)
		p.Press(ebiten.KeyEscape)
		for range 3 {
			p.Press(ebiten.KeyTab)
			cards := []ui.Box{p.forecast.Box()}
			if p.Shows("SIDE VIEW") {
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
	p := playScene(t, "loading-dock")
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
	p := playScene(t, "high-rise")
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

func TestARemarkKeepsOffARefusal(t *testing.T) {
	p := play(t)
	p.Resize(1024, 640)
	p.ClickAt(p.at("A14"))
	p.window.Remarks.Say("Nobody has been knocked back yet, so there is nothing to step through.")
	p.Sees("Allow it", "nothing to step through")
	if remark := p.Marks()[len(p.Marks())-1]; !p.floor.Free(remark.Box) {
		t.Errorf("%q is on a panel", remark.Text)
	}
}

func TestTheBriefingHidesNobodyOnTheSmallestScreen(t *testing.T) {
	for _, name := range []string{"loading-dock", "street-corner", "bank-job"} {
		p := playScene(t, name)
		p.Resize(1024, 640)
		p.Wait(3 * time.Second)
		p.Sees("BRIEFING")
		for _, who := range p.sitting.Table().Characters {
			if at := p.stage.Position(who.At); !p.floor.Free(ui.Box{X: at.X, Y: at.Y, W: 1, H: 1}) {
				t.Errorf("in %s, %s is under a panel", name, who.Name)
			}
		}
	}
}
