package battle

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/panel/paneltest"
	"knockback/render/internal/stage/place"
)

// inTheDepot plays the scene that game's tests of storeys use.
func inTheDepot(t *testing.T, lines ...string) player {
	s := paneltest.Sit(t, "../../../../game/testdata/depot.toml")
	paneltest.Do(t, s, lines...)
	return playAt(t, s)
}

func (p player) wantStorey(want int) {
	p.t.Helper()
	if p.Look(); p.stage.Storey() != want {
		p.t.Fatalf("the map shows the storey at %d, not %d", p.stage.Storey(), want)
	}
}

func TestTheSwitchAndTheKeysChangeTheStorey(t *testing.T) {
	p := inTheDepot(t)
	p.Click("Roof")
	p.wantStorey(4)
	p.Type("[")
	p.wantStorey(2)
	p.MoveTo(p.at("E6"))
	p.Sees("Click to move Ace to E6 on the 1st floor.", "along the move")
	p.Type("[")
	p.Type("]")
	p.wantStorey(2)
	play(t).SeesNo("Ground")
}

func TestTheSideViewShowsFloorsAndFallsBeforeAndAfter(t *testing.T) {
	p := inTheDepot(t, "gm place Crag F6@4", "gm place Ace F6@8")
	p.window.Settings.Animate = true
	p.Press(ebiten.KeyTab)
	p.Sees("SIDE VIEW", "along the knockback", "Roof at 4″ breaks")
	p.wantLegible("aiming down")

	p.Press(ebiten.KeyEscape)
	paneltest.Do(t, p.sitting, "gm place Ace E6@4", "gm place Crag H6@4")
	p.Wait(5 * time.Second)
	p.Press(ebiten.KeyTab)
	p.Sees("Then falls 4″: 4d6")
	p.wantLegible("aiming off the roof")

	p.Press(ebiten.KeyEscape)
	p.SeesNo("SIDE VIEW")
	p.Press(ebiten.KeyK)
	p.ClickAt(p.at("H6"))
	p.Click("Down")
	p.Sees("Roof at 4″ breaks")
	p.Press(ebiten.KeyEnter)
	p.Sees("as it happened", "skip ahead")
	p.Wait(15 * time.Second)
	p.SeesNo("SIDE VIEW")
	p.wantStorey(2)
}

func TestALevelFightHasNoSideView(t *testing.T) {
	p := inTheDepot(t, "gm place Ace K3@0", "gm place Crag K5@0")
	p.Press(ebiten.KeyTab)
	p.Sees("Ace → Crag")
	p.SeesNo("SIDE VIEW")
}

func TestTheSwitchAndTheSideViewFitEveryScreen(t *testing.T) {
	for _, name := range []string{"street-corner", "high-rise"} {
		for _, size := range []image.Point{{1024, 640}, {1280, 800}, {1536, 864}} {
			p := playScene(t, name)
			p.Resize(size.X, size.Y)
			p.Press(ebiten.KeyEscape, ebiten.KeyTab)
			p.Sees("Ground", "Roof", "SIDE VIEW")
			p.wantLegible(name + " at " + size.String())
			p.Type("l")
			p.wantLegible(name + " with the log open at " + size.String())
		}
	}
}

func TestATallSideViewShrinksToFitASmallScreen(t *testing.T) {
	p := playScene(t, "high-rise")
	p.Resize(1024, 640)
	p.Press(ebiten.KeyEscape, ebiten.KeyTab)
	p.Type("[")
	p.Sees("SIDE VIEW")
	p.wantLegible("a storey down")
}

func TestTheSideViewAndTheMapAgreeOnTheChanceOfStaying(t *testing.T) {
	p := playScene(t, "street-corner")
	p.Press(ebiten.KeyEscape, ebiten.KeyTab)
	signs := p.stage.Signs()
	i := slices.IndexFunc(signs, func(s place.Sign) bool { return strings.HasPrefix(s.Text, "stays") })
	if i < 0 {
		t.Fatalf("the map has only %v", signs)
	}
	p.Sees("SIDE VIEW", signs[i].Text)
	before := p.Find("SIDE VIEW")
	p.window.Settings.Animate = true
	paneltest.Do(t, p.sitting, p.sitting.Plan().Command+" hit=3 damage=50/15 knockback=2")
	if after := p.Find("SIDE VIEW"); after.X != before.X {
		t.Errorf("at the click the side view jumps from %v to %v", before, after)
	}
}
