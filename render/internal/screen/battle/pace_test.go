package battle

import (
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
	"knockback/render/internal/panel/paneltest"
)

// Each step is one click, on a cell or a word. None of these may come to take more.
func TestCommonDeedsTakeFewClicks(t *testing.T) {
	for name, c := range map[string]struct {
		clicks []string
		want   string
	}{
		"a move and a shot": {[]string{"F4", "F6"}, paneltest.Shot},
		"a Move Through":    {[]string{"Move Through", "F6"}, "attack Ram Post maneuver=move-through"},
		"a hold":            {[]string{"Hold"}, "hold Ram"},
		"an abort":          {[]string{"Post aborts…", "Dodge"}, "abort Post dodge"},
	} {
		t.Run(name, func(t *testing.T) {
			p := play(t)
			p.MoveTo(p.at("F6"))
			for _, click := range c.clicks {
				p.Wait(time.Second)
				if len(click) == len("F6") {
					p.ClickAt(p.at(click))
				} else {
					p.Click(click)
				}
			}
			p.wantLast(c.want)
		})
	}
}

func TestABattleIsWonByKeyboardAlone(t *testing.T) {
	for _, scene := range []string{"testdata/armoury.toml", "testdata/scuffle.toml"} {
		p := playAt(t, game.NewSitting(paneltest.Open(t, scene)))
		for phases := 0; p.sitting.Banner() == nil || !p.sitting.Banner().Won; phases++ {
			if phases == 100 {
				t.Fatalf("nobody has won %s. The screen reads: %s", scene, p.Reads())
			}
			before := p.sitting.Game().Position()
			p.Wait(3 * time.Second)
			p.Press(ebiten.KeyTab)
			for range p.sitting.Table().Characters {
				if at, _ := p.sitting.Pointer(); p.isOut(at.Who) {
					p.Press(ebiten.KeyTab)
				}
			}
			p.Press(ebiten.KeySpace)
			if p.sitting.Game().Position() == before {
				p.Wait(3 * time.Second)
				p.Press(ebiten.KeyEscape, ebiten.KeyEnter)
			}
		}
		p.Wait(time.Second)
		p.Sees("Victory for")
		p.Press(ebiten.KeyEscape)
		p.SeesNo("Play on")
	}
}

func (p player) isOut(name string) bool {
	who, _ := p.sitting.Table().Character(name)
	return who.Out()
}

func TestAnAidReachesItsUserByKeyboard(t *testing.T) {
	p := armoury(t)
	p.Type("m")
	p.Type("stim")
	p.Press(ebiten.KeyEnter)
	p.Press(ebiten.KeyTab, ebiten.KeySpace)
	p.wantLast("attack Polymath Polymath with=Stimulant")
}
