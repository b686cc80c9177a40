package battle

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/panel/paneltest"
	"knockback/render/internal/stage/place"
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
	return playAt(t, paneltest.Scene(t, scene))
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
	p.Until("there is a suggestion", func() bool { return p.Shows("Do it") })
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
