package battle

import (
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/panel/paneltest"
)

func armoury(t *testing.T) player {
	return playScene(t, "testdata/armoury.toml")
}

func TestPowersAreUsedByMouse(t *testing.T) {
	const me, brute, leech = "F5", "F6", "J6"
	for _, c := range []struct {
		action, option, value string
		clicks                []string
		// sees is on the screen before the last click.
		sees, want string
	}{
		{"Pulse rifle", "Shots", "3", []string{leech}, "Mean hits", `Leech with="Pulse rifle" shots=3`},
		{"Arc", "Spread", "2", []string{leech}, "Polymath → Leech", "Leech with=Arc spread=2"},
		{"Arc", "Targets", "3", []string{leech, brute, leech}, "Hits Brute", "Leech also=Brute also=Leech with=Arc"},
		{"Grab", "Then", "throw", []string{brute, "F10"}, "towards F10", "Brute to=F10 maneuver=grab then=throw"},
		{"Grab", "Then", "squeeze", []string{brute}, "Polymath → Brute", "Brute maneuver=grab then=squeeze"},
		{"Mesmerism", "Level", "EGO+20", []string{leech}, "It works", "Leech with=Mesmerism level=20"},
		{"Flame cone", "", "", []string{"F8"}, "Hits Brute", `F8 with="Flame cone"`},
		{"Concussion grenade", "", "", []string{"H6"}, "Hits Leech", `H6 with="Concussion grenade"`},
		{"Stimulant", "", "", []string{me}, "use Stimulant on Polymath", "Polymath with=Stimulant"},
		{"Dispel", "", "", []string{leech}, "The GM rules", "Leech with=Dispel"},
		{"Storm call", "", "", []string{leech}, "Only out of doors", `Leech with="Storm call"`},
		{"Trip", "", "", []string{brute}, "Polymath → Brute", "Brute maneuver=trip"},
		{"Shove", "", "", []string{brute}, "Shoved", "Brute maneuver=shove"},
	} {
		t.Run(strings.TrimSpace(c.action+" "+c.option), func(t *testing.T) {
			p := armoury(t)
			p.choose(c.action)
			if c.option != "" {
				p.set(c.action+": "+c.option, c.value)
			}
			for i, cell := range c.clicks {
				p.Wait(time.Second)
				p.MoveTo(p.at(cell))
				if i == len(c.clicks)-1 {
					p.Sees(c.sees)
				}
				p.wantCommands(0)
				p.ClickAt(p.at(cell))
			}
			p.wantLast("attack Polymath " + c.want)
		})
	}
}

func TestAPickedAttackHasTheRowOfOptions(t *testing.T) {
	p := armoury(t)
	p.choose("Pulse rifle")
	p.Sees("Shots")
}

func TestEscTakesBackOneTargetAtATime(t *testing.T) {
	p := armoury(t)
	p.choose("Arc")
	p.set("Arc: Targets", "2")
	p.ClickAt(p.at("J6"))
	p.MoveTo(p.Find("More").Middle())
	p.Sees("Click target 2 of 2")
	p.Press(ebiten.KeyEscape)
	p.Sees("Click target 1 of 2")
	p.wantCommands(0)
}

func TestAMultipowerIsSwitchedFromMore(t *testing.T) {
	p := armoury(t)
	p.choose("Force field on")
	p.wantLast(`power Polymath "Force field" on`)
	p.Wait(time.Second)
	p.choose("Sonic lance")
	p.Sees("NOT DONE", "Gadgets")
	p.choose("Force field off")
	p.Wait(time.Second)
	p.choose("Sonic lance")
	p.ClickAt(p.at("J6"))
	p.wantLast(`attack Polymath Leech with="Sonic lance"`)
}

func TestTheCardShowsAReserveAndAnAid(t *testing.T) {
	p := armoury(t)
	paneltest.Do(t, p.sitting, "attack Polymath Polymath with=Stimulant damage=10", "end Leech", "end Brute")
	p.Wait(time.Second)
	p.Sees("Battery", "STR +5")
}

func TestTheForecastCountsImpactsAndRecoil(t *testing.T) {
	p := armoury(t)
	p.MoveTo(p.at("J6"))
	p.Sees("Impacts and falls")
	p.choose("Move Through")
	p.MoveTo(p.at("J6"))
	p.Sees("Mean recoil")
}

func dojo(t *testing.T) player {
	return playScene(t, "testdata/dojo.toml")
}

func TestAMartialDefenceHasThePlaceAndTheKeyOfThePlainOne(t *testing.T) {
	p := dojo(t)
	paneltest.Do(t, p.sitting, "end Spider")
	p.Wait(3 * time.Second)
	p.Sees("Dodge 7 martial Block 8 martial")
	p.Press(ebiten.KeyDigit7)
	p.wantLast(`dodge Crane with="Willow bends"`)
	p.Ctrl(ebiten.KeyZ)
	p.Wait(3 * time.Second)
	p.Click("More")
	p.Click("Block")
	p.wantLast("block Crane")
}

func TestABlowAtAnEntangleHasItsChanceOfBreakingIt(t *testing.T) {
	p := dojo(t)
	paneltest.Do(t, p.sitting, "attack Spider Crane with=Web hit=3 damage=3,3")
	p.Wait(3 * time.Second)
	p.MoveTo(p.at("F6"))
	// DEF 2 and 2 BODY take 4 BODY, which 4d6 roll in 875 ways of 1,296.
	p.Sees("Breaks the entangle 68%")
}
