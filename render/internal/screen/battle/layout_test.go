package battle

import (
	"fmt"
	"image"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
	"knockback/render/internal/panel/paneltest"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/uitest"
)

func TestNothingIsCutOffOrOverlaps(t *testing.T) {
	scenes := map[string]func(*testing.T) *game.Sitting{}
	for _, rules := range []string{"hero6", "faserip"} {
		scenes["fifty in "+rules] = func(t *testing.T) *game.Sitting { return paneltest.Crowd(t, rules) }
	}
	for _, name := range []string{"testdata/armoury.toml", "bank-job", "street-corner", "burning-tower"} {
		scenes[name] = func(t *testing.T) *game.Sitting { return paneltest.Sit(t, name) }
	}
	for name, open := range scenes {
		for _, size := range uitest.Layouts {
			t.Run(fmt.Sprint(name, " ", size), func(t *testing.T) {
				p := playAt(t, open(t))
				p.Resize(size.X, size.Y)
				p.wantLegible("at the start")
				if p.sitting.Actor() == "" {
					p.Press(ebiten.KeyEnter) // Initiative.
					p.Wait(5 * time.Second)
				}
				p.Press(ebiten.KeyEscape, ebiten.KeyTab)
				p.wantLegible("aiming")
				if at, _ := p.sitting.Pointer(); p.forecast.Box().Has(p.stage.Position(at.Cell)) {
					t.Errorf("the forecast hides %s", at.Who)
				}
				p.Type("m")
				p.wantLegible("under More")
				p.Press(ebiten.KeyEscape)
				p.Press(ebiten.KeySpace)
				p.Wait(5 * time.Second)
				p.wantLegible("after a click")
				p.Type("n")
				p.wantLegible("looking at another")
				p.Press(ebiten.KeyEscape)
				if p.Shows("Options") {
					p.Click("Options")
					p.wantLegible("with every option")
				}
				p.Type("l")
				p.wantLegible("with the log open")
				p.Type("l")
				p.Press(ebiten.KeyV)
				p.wantLegible("in the table view")
			})
		}
	}
}

// clearShare is how much of the screen no panel covers.
func (p player) clearShare() float64 {
	const stride = 4
	screen, free, all := p.layout[whole], 0, 0
	for y := 0; y < screen.H; y += stride {
		for x := 0; x < screen.W; x += stride {
			all++
			if p.floor.Free(ui.Box{X: x, Y: y, W: 1, H: 1}) {
				free++
			}
		}
	}
	return float64(free) / float64(all)
}

func TestThePanelsLeaveMostOfTheMapClear(t *testing.T) {
	// A window of 1920 × 1080 is laid out as 1536 × 864, and scaled up.
	for size, least := range map[image.Point]float64{{1536, 864}: 0.7, {1280, 800}: 0.6} {
		for name, s := range map[string]*game.Sitting{
			"loading-dock":  paneltest.Sit(t, "loading-dock"),
			"bank-job":      paneltest.Sit(t, "bank-job"),
			"stampede":      paneltest.Sit(t, "stampede"),
			"street-corner": paneltest.Sit(t, "street-corner"),
			"high-rise":     paneltest.Sit(t, "high-rise"),
			"fifty":         paneltest.Crowd(t, "hero6"),
		} {
			p := playAt(t, s)
			p.Resize(size.X, size.Y)
			p.Press(ebiten.KeyEscape)
			idle := p.clearShare()
			p.Press(ebiten.KeyTab)
			aiming := p.clearShare()
			t.Logf("%s at %v: %.1f%% is clear, and %.1f%% beside a forecast", name, size, 100*idle, 100*aiming)
			want := least
			if p.Shows("SIDE VIEW") {
				want -= 0.05 // Both cards at once are more than ordinary play.
			}
			if idle < least || aiming < want {
				t.Errorf("%s at %v leaves too little clear", name, size)
			}
			if p.Shows("Options") {
				t.Errorf("%s at %v has options folded away: %d of them in all", name, size, len(p.sitting.Steppers()))
			}
		}
	}
}

func TestMenusAndDialogsAreLegibleOnTheSmallestScreen(t *testing.T) {
	p := playAt(t, paneltest.Crowd(t, "hero6"))
	p.Resize(1024, 640)
	actor := p.sitting.Actor()
	for _, way := range [][]string{
		{"menu"}, {"menu", "Briefing and goals"}, {"menu", "Mouse and keys"}, {"menu", "Type a command"},
		{"menu", "Bots and simulation  ›"}, {"menu", "Keep for next week  ›"}, {"menu", "Export…"}, {"menu", "Save as…"},
		{"GM"}, {"GM", "A character  ›"}, {"GM", "A character  ›", actor + "  ›"},
		{"GM", "A character  ›", actor + "  ›", "Set values…"}, {"GM", "Rest…"}, {"die"},
	} {
		p.Click(way...)
		p.wantLegible(fmt.Sprint("under ", way))
		p.Press(ebiten.KeyEscape)
	}
	who, _ := p.sitting.Table().Character(actor)
	p.RightClickAt(p.stage.Position(who.At))
	p.wantLegible("under a counter's menu")
	p.Click("Matchups…")
	p.wantLegible("among the matchups")
	p.Press(ebiten.KeyEscape)
	p.window.Settings.RealDice = []string{"heroes"}
	p.Press(ebiten.KeyTab, ebiten.KeySpace)
	p.Sees("REAL DICE")
	p.Type("5")
	p.Press(ebiten.KeyTab)
	p.wantLegible("among real dice")
	p.Press(ebiten.KeyEscape)
	p.Type("q")
	p.Until("there is a suggestion", func() bool { return p.Shows("Do it") })
	p.wantLegible("with a suggestion")
}
