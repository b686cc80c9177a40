package battle

import (
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/panel/paneltest"
)

func TestThePanelsWaitForTheAnimation(t *testing.T) {
	p := play(t)
	p.window.Settings.Animate = true
	p.ClickAt(p.at("F6"))
	p.Sees("NOW Ram", "skip ahead")
	p.SeesNo("Step by step")
	p.Press(ebiten.KeyEnter)
	p.Sees("Step by step")
	p.wantCommands(1)
}

func TestThePanelsFollowAHolderWhoCutsIn(t *testing.T) {
	p := play(t)
	p.Type("h")
	p.Sees("NOW Post")
	p.Wait(3 * time.Second)
	p.Click("HOLDING")
	p.Sees("NOW Ram")
}

func TestABotPlaysItsSideUntilItIsPaused(t *testing.T) {
	p := play(t)
	p.sitting.SetBots(true, "Ram", "Post")
	before := p.sitting.Game().Position()
	p.Until("a bot has played", func() bool { return p.sitting.Game().Position() > before })
	p.Type("z")
	paused := p.sitting.Game().Position()
	p.Wait(10 * time.Second)
	p.wantCommands(paused)
	p.Sees("Resume bots (Z)")
}

func TestAReplayRunsToTheEnd(t *testing.T) {
	p := play(t)
	paneltest.Do(t, p.sitting, "gm place Ram A1")
	p.Click("Open (L)")
	p.Click("► Replay")
	p.wantCommands(0)
	p.Wait(2 * time.Second)
	p.Sees("► Replay", "1 / 1")
}

func TestRealDiceAreChosenForEveryoneAtOnce(t *testing.T) {
	p := play(t)
	for _, want := range [][]string{p.sitting.Table().Sides, nil} {
		p.Type("g")
		p.Click("Everyone")
		if got := p.sitting.RealDice(); !slices.Equal(got, want) {
			t.Errorf("%q roll their own dice, not %q", got, want)
		}
	}
}
