package battle

import (
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/panel/paneltest"
)

func TestABattleIsWonByKeyboardAlone(t *testing.T) {
	for _, scene := range []string{"testdata/armoury.toml", "testdata/scuffle.toml"} {
		p := playScene(t, scene)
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

func TestAPanelHearsItsKeyUnlessAMenuIsOpen(t *testing.T) {
	p := play(t)
	p.Type("m")
	p.Sees("ROLLS")
	p.Type("g")
	p.SeesNo("REAL DICE FOR")
	p.Press(ebiten.KeyEscape)
	p.Type("g")
	p.Sees("REAL DICE FOR")
}

func TestTheKeyboardChangesARollAndScrollsTheLog(t *testing.T) {
	p := play(t)
	p.Resize(1024, 640)
	paneltest.Do(t, p.sitting, paneltest.Shot)
	p.Wait(3 * time.Second)
	p.Type("l")
	top := p.Reads()
	for range 5 {
		p.Ctrl(ebiten.KeyArrowDown)
	}
	if p.Reads() == top {
		t.Error("the log has not scrolled")
	}
	p.Type("j")
	p.Press(ebiten.KeyEnter)
	p.Type("18")
	p.Press(ebiten.KeyEnter)
	p.Sees("rolls 18")
}
