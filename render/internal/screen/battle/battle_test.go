package battle

import (
	"image"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
	"knockback/render/internal/panel/paneltest"
	"knockback/render/internal/shell/shelltest"
	"knockback/render/internal/ui/uitest"
)

// A player sits at the battle in the alley.
type player struct {
	*uitest.User
	*Screen
	t *testing.T
}

func play(t *testing.T) player { return playAt(t, paneltest.Alley(t)) }

func playAt(t *testing.T, s *game.Sitting) player {
	w := shelltest.Window(t)
	b := New(w, s, Links{})
	b.Show()
	return player{uitest.At(t, w), b, t}
}

func (p player) at(cell string) image.Point { return p.stage.Position(paneltest.Cell(p.t, cell)) }

func (p player) wantCommands(want int) {
	p.t.Helper()
	if got := p.sitting.Game().Position(); got != want {
		p.t.Fatalf("%d commands have been given, not %d. The screen reads: %s", got, want, p.Reads())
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

func TestAllowItGivesARefusedClickAgain(t *testing.T) {
	p := play(t)
	p.ClickAt(p.at("A14"))
	p.wantCommands(0)
	p.Click("Allow it")
	if ram, _ := p.sitting.Table().Character("Ram"); ram.At.String() != "A14" {
		t.Errorf("Ram is at %s", ram.At)
	}
}

func TestThePanelsFollowAHolderWhoCutsIn(t *testing.T) {
	p := play(t)
	p.Type("h")
	p.Sees("NOW Post")
	p.Wait(3 * time.Second)
	p.Click("HOLDING")
	p.Sees("NOW Ram")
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

func TestADoorIsClickedThroughWhoeverStandsAtIt(t *testing.T) {
	p := playAt(t, game.NewSitting(paneltest.Open(t, "testdata/doorway.toml")))
	p.choose("Open door")
	p.ClickAt(p.at("C3"))
	if !p.sitting.Table().Map.Sections[0].Open {
		t.Errorf("it is still shut. The screen reads: %s", p.Reads())
	}
}
