package battle

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
	"knockback/render/internal/panel/paneltest"
	"knockback/render/internal/ui"
)

// crowd sits down to fifty characters, some of them agents and some with long names.
func crowd(t *testing.T, rules string) *game.Sitting {
	var file strings.Builder
	fmt.Fprintf(&file, "format = 1\nname = \"The Siege of the Municipal Waterworks\"\nrules = %q\nseed = 1\n", rules)
	file.WriteString("[map]\ngrid = \"hex\"\ncolumns = 24\nrows = 18\n")
	names := []string{"Professor Thunderclap %c", "Agent %c", "Ox %c", "Wilhelmina von %cardenberg", "Moth-%c"}
	for i := range 50 {
		name := fmt.Sprintf(names[i%5], "A0AAA"[i%5]+byte(i/5))
		side := []string{"heroes", "villains"}[min(i%5, 1)]
		fmt.Fprintf(&file, "[[character]]\nname = %q\nside = %q\nat = \"%c%d\"\n", name, side, 'C'+i/5*2, 4+i%5*2)
		if rules != "faserip" {
			fmt.Fprintf(&file, "str = 50\ndex = %d\nspd = %d\nstun = 120\nend = 100\nflight = 15\n", 30-i%5*3, 2+i%7)
			file.WriteString("attack = [{name = \"Thunderous detonation\", dice = \"12d6\", ranged = true}]\n")
		}
	}
	path := filepath.Join(t.TempDir(), "crowd.toml")
	if err := os.WriteFile(path, []byte(file.String()), 0o600); err != nil {
		t.Fatal(err)
	}
	return game.NewSitting(paneltest.Open(t, path))
}

// wantLegible fails for each line that is cut off or runs into another.
func (p player) wantLegible(when string) {
	p.t.Helper()
	p.Look()
	marks := p.Marks()
	if len(marks) == 0 {
		p.t.Fatalf("%s, the screen is blank", when)
	}
	for i, mark := range marks {
		if mark.Under {
			continue
		}
		if mark.Cut {
			p.t.Errorf("%s, %q is cut off", when, mark.Text)
		}
		for _, other := range marks[:i] {
			if !other.Under && mark.Ink.Meets(other.Ink) {
				p.t.Errorf("%s, %q runs into %q", when, mark.Text, other.Text)
			}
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

// Whatever the window and its scale, the layout has from 1024 × 640 to 2048 × 1152 units at 16:10 or 16:9.
func TestNothingIsCutOffOrOverlaps(t *testing.T) {
	sizes := []image.Point{{1024, 640}, {1280, 800}, {1536, 864}, {2048, 1152}}
	scenes := map[string]func(*testing.T) *game.Sitting{}
	for _, rules := range []string{"hero6", "champions1", "faserip"} {
		scenes["fifty in "+rules] = func(t *testing.T) *game.Sitting { return crowd(t, rules) }
	}
	for _, name := range []string{"testdata/armoury.toml", "bank-job", "stampede", "burning-tower"} {
		scenes[name] = func(t *testing.T) *game.Sitting { return game.NewSitting(paneltest.Open(t, name)) }
	}
	for name, open := range scenes {
		for _, size := range sizes {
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
			})
		}
	}
}

func TestARemarkKeepsOffARefusal(t *testing.T) {
	p := play(t)
	p.Resize(1024, 640)
	p.ClickAt(p.at("A14"))
	p.window.Say("Nobody has been knocked back yet, so there is nothing to step through.")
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
			"fifty":         crowd(t, "hero6"),
		} {
			p := playAt(t, s)
			p.Resize(size.X, size.Y)
			p.Press(ebiten.KeyEscape)
			share := p.clearShare()
			p.Press(ebiten.KeyTab)
			t.Logf("%s at %v: %.1f%% is clear, and %.1f%% beside a forecast", name, size, 100*share, 100*p.clearShare())
			if share < least {
				t.Errorf("%s at %v leaves %.1f%% clear", name, size, 100*share)
			}
		}
	}
}
