package battle

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
	"knockback/render/internal/panel/paneltest"
	"knockback/render/internal/stage/place"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/uitest"
)

// wantLegible fails for each line that is cut off or runs into another, on the panels or on the map.
func (p player) wantLegible(when string) {
	p.t.Helper()
	p.WantLegible(when)
	for _, sign := range p.stage.Signs() {
		if !p.floor.Free(ui.Canvas{Scale: 1}.Logical(sign.Box)) {
			p.t.Errorf("%s, a panel lies on %q", when, sign.Text)
		}
	}
	for i, box := range p.floor.Panels {
		for _, other := range p.floor.Panels[:i] {
			if box.Meets(other) && box.Overlap(other) != box {
				p.t.Errorf("%s, the panel at %v lies on that at %v", when, box, other)
			}
		}
	}
}

func TestNothingIsCutOffOrOverlaps(t *testing.T) {
	scenes := map[string]func(*testing.T) *game.Sitting{}
	for _, rules := range []string{"hero6", "faserip"} {
		scenes["fifty in "+rules] = func(t *testing.T) *game.Sitting { return paneltest.Crowd(t, rules) }
	}
	for _, name := range []string{"testdata/armoury.toml", "bank-job", "street-corner", "burning-tower"} {
		scenes[name] = func(t *testing.T) *game.Sitting { return game.NewSitting(paneltest.Open(t, name)) }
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
				if p.shows("Options") {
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
			"loading-dock":  game.NewSitting(paneltest.Open(t, "loading-dock")),
			"bank-job":      game.NewSitting(paneltest.Open(t, "bank-job")),
			"stampede":      game.NewSitting(paneltest.Open(t, "stampede")),
			"street-corner": game.NewSitting(paneltest.Open(t, "street-corner")),
			"high-rise":     game.NewSitting(paneltest.Open(t, "high-rise")),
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
			if p.shows("SIDE VIEW") {
				want -= 0.05 // Both cards at once are more than ordinary play.
			}
			if idle < least || aiming < want {
				t.Errorf("%s at %v leaves too little clear", name, size)
			}
			if p.shows("Options") {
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
		for _, label := range way {
			p.Click(label)
		}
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
	p.Until("there is a suggestion", func() bool { return p.shows("Do it") })
	p.wantLegible("with a suggestion")
}

func TestTheLongestNameIsWholeOnItsPlateItsLineAndItsCard(t *testing.T) {
	name := strings.TrimSpace(strings.Repeat("Thunderclap ", 10))
	p := play(t)
	p.Resize(1024, 640)
	paneltest.Do(t, p.sitting, fmt.Sprintf("gm add %q C9 side=heroes", name))
	whole := func(where string) {
		t.Helper()
		p.Look()
		var left []string
		for _, mark := range p.Marks() {
			if mark.Box.Meets(p.layout[Left]) && !mark.Cut {
				left = append(left, mark.Text)
			}
		}
		if !strings.Contains(strings.Join(left, " "), name) {
			t.Errorf("%s reads %q", where, left)
		}
	}
	whole("the roster")
	if !slices.ContainsFunc(p.stage.Signs(), func(s place.Sign) bool { return strings.ReplaceAll(s.Text, "\n", " ") == name }) {
		t.Errorf("the map has only %v", p.stage.Signs())
	}
	p.sitting.ActOutOfTurn(name)
	p.Wait(time.Second)
	whole("the card")
}

func TestTheSideViewAndTheMapAgreeOnTheChanceOfStaying(t *testing.T) {
	p := playAt(t, game.NewSitting(paneltest.Open(t, "street-corner")))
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

func TestTheBriefingHidesNobodyOnTheSmallestScreen(t *testing.T) {
	for _, name := range []string{"loading-dock", "street-corner", "bank-job"} {
		p := playAt(t, game.NewSitting(paneltest.Open(t, name)))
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
