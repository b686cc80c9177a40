package battle

import (
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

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

func TestADragMovesAndAClickAttacks(t *testing.T) {
	p := play(t)
	p.Drag(p.at("F2"), p.at("F4"))
	p.wantCommands(1)
	p.MoveTo(p.at("F6"))
	p.Sees("Ram → Post")
	p.ClickAt(p.at("F6"))
	p.wantCommands(2)
	p.Sees("Step by step")
	p.Ctrl(ebiten.KeyZ)
	p.SeesNo("Step by step")
}

func TestAllowItGivesARefusedClickAgain(t *testing.T) {
	p := play(t)
	p.ClickAt(p.at("A14"))
	p.wantCommands(0)
	p.Click("Allow it")
	if ram, _ := p.sitting.Table().Character("Ram"); ram.At.String() != "A14" {
		t.Errorf("Ram is at %s", ram.At)
	}
}

func TestADoorIsClickedThroughWhoeverStandsAtIt(t *testing.T) {
	p := playScene(t, "testdata/doorway.toml")
	p.choose("Open door")
	p.ClickAt(p.at("C3"))
	if !p.sitting.Table().Map.Sections[0].Open {
		t.Errorf("it is still shut. The screen reads: %s", p.Reads())
	}
}

func TestADragOnAVehicleDrivesIt(t *testing.T) {
	p := inTheDepot(t, "gm freeplay on")
	p.Drag(p.at("L11"), p.at("P11"))
	if van, _ := p.sitting.Table().Character("Van"); van.At.String() != "P11" {
		t.Errorf("the van is at %s. The screen reads: %s", van.At, p.Reads())
	}
}
