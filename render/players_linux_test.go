package render

import (
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"knockback/render/internal/panel/paneltest"
	"knockback/render/internal/screen/battle"
	"knockback/render/internal/tv"
	"knockback/render/internal/tv/feed"
)

// The players' screen is this test program again.
func init() {
	if line, _ := tv.Answer(); line != nil {
		insteadOfTests = func() error { return Run(nil) }
	}
}

// playersWindow gives the X window of the players' screen, or "".
func playersWindow() string {
	out, _ := exec.Command("xdotool", "search", "--onlyvisible", "--classname", "^knockback-players$").Output()
	return strings.TrimSpace(string(out))
}

// openPlayers opens it by the menu, moves it out of the mouse's way, and gives its process.
func (p player) openPlayers() *os.Process {
	p.t.Helper()
	p.click("tv")
	p.click("Open the second window")
	p.until("it shows the map", func() bool { return !shared.app.TV.Seen().Empty() && playersWindow() != "" })
	p.xdotool("windowmove", playersWindow(), "2000", "0")
	out, _ := exec.Command("xdotool", "getwindowpid", playersWindow()).Output()
	id, err := strconv.Atoi(strings.TrimSpace(string(out)))
	if err != nil || id == os.Getpid() {
		p.t.Fatalf("the players' screen is the process %q", out)
	}
	process, err := os.FindProcess(id)
	if err != nil {
		p.t.Fatal(err)
	}
	return process
}

func (p player) untilPlayersSee(b *battle.Screen, cell string) {
	p.t.Helper()
	at := paneltest.Cell(p.t, cell)
	p.until("the players see "+cell, func() bool {
		spot, seen := b.Sitting().Table().Map.Grid.Centre(at), shared.app.TV.Seen()
		return spot.X > seen.From.X && spot.X < seen.To.X && spot.Y > seen.From.Y && spot.Y < seen.To.Y
	})
}

func (p player) signal(process *os.Process, signal syscall.Signal) {
	p.t.Helper()
	if err := process.Signal(signal); err != nil {
		p.t.Fatal(err)
	}
}

func TestThePlayersScreenOpensFollowsIsKilledAndOpensAgain(t *testing.T) {
	p := atWindow(t)
	b := p.play()
	do := func(line string) { p.look(func() { b.Sitting().Do(line) }) }
	t.Cleanup(func() { p.look(shared.app.TV.Close) })
	process := p.openPlayers()
	p.find("Players’ screen · following")
	p.untilPlayersSee(b, "F2")
	do("gm place Ram F14")
	p.untilPlayersSee(b, "F14")

	p.signal(process, syscall.SIGSTOP)
	do("gm place Ram F1")
	p.logged(b, 2)
	p.signal(process, syscall.SIGCONT)
	p.untilPlayersSee(b, "F1")

	p.signal(process, syscall.SIGKILL)
	p.until("the GM is told", func() bool { return strings.Contains(shared.Remarks.Saying(), "has closed") })
	do("gm place Ram F2")
	p.logged(b, 3)
	p.openPlayers()
	p.untilPlayersSee(b, "F2")

	var alley feed.Part
	p.look(func() { alley = shared.app.TV.Seen() })
	next := paneltest.Open(t, "bank-job")
	p.look(func() { b = shared.app.Play(next) })
	p.until("the next scene is shown", func() bool { return shared.app.TV.Seen().To.X > alley.To.X+3 })

	p.click("tv")
	p.click("Close the second window")
	p.until("it has gone", func() bool { return playersWindow() == "" })
}
