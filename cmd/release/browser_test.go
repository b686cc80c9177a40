package main

import (
	"bytes"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/google/go-cmp/cmp"

	"knockback/game"
)

// TestInTheBrowser is one visit, since starting is the slow part. Each step needs those before it.
func TestInTheBrowser(t *testing.T) {
	v := visit(t)
	v.photograph("start")
	for _, step := range []struct {
		name string
		take func(visitor)
	}{
		{"a battle and a setting outlive a reload", playsAndContinues},
		{"a save is dropped and its picture downloaded", takesADrop},
		{"a character chosen with a scenario joins it, unless the scenario has them", takesACharacter},
		{"a scenario is downloaded with its picture", sendsAScenario},
		{"recorded battles give the desktop's log", logsAsOnTheDesktop},
		{"a full store is explained", explainsAFullStore},
	} {
		if !t.Run(step.name, func(t *testing.T) { v.T = t; step.take(v) }) {
			return
		}
	}
}

func playsAndContinues(v visitor) {
	folder := v.TempDir()
	yard, face := filepath.Join(folder, "yard.toml"), filepath.Join(folder, "faces", "ram.png")
	check(v.T, writeFolder(folder, []file{
		{name: "yard.toml", data: must(os.ReadFile("cmd/release/testdata/yard.toml"))(v.T)}, {name: "faces/ram.png", data: iconPNG(64)},
	}))
	v.open(face, yard)
	v.sees("Yard")
	toggleAnimation := []string{kb.F10, kb.ArrowUp, kb.ArrowUp, kb.Enter, kb.ArrowDown, kb.Enter, kb.Escape}
	v.press(toggleAnimation...)
	v.keeps("animate = false")
	v.click(602, 280)
	v.keeps("attack Ram Post")
	v.keeps("sha256")
	v.photograph("played")

	v.load()
	v.press(kb.Enter)
	v.sees("Yard")
	v.press(toggleAnimation...)
	v.keeps("animate = true")
	v.shortcut("s")
	saved := must(game.Open(v.downloaded("Yard.knockback"), nil))(v.T)

	desktop := must(game.Open(yard, nil))(v.T)
	must(desktop.Do("attack Ram Post with=Cannon"))(v.T)
	if diff := cmp.Diff(desktop.Log(true), saved.Log(true)); diff != "" {
		v.Errorf("the logs differ (-desktop +browser):\n%s", diff)
	}
	if !bytes.Equal(saved.Picture("faces/ram.png"), iconPNG(64)) {
		v.Error("the portrait has not come through")
	}
}

func takesADrop(v visitor) {
	path := filepath.Join(v.TempDir(), "friday night.knockback")
	check(v.T, must(game.Open("loading-dock", nil))(v.T).Saving()(path))
	v.drop(path)
	v.sees("Loading dock")
	v.press(kb.F12)
	picture := must(os.ReadFile(v.downloaded("knockback-*.png")))(v.T)
	if size := must(png.Decode(bytes.NewReader(picture)))(v.T).Bounds().Size(); size.X != 1024 || size.Y != 640 {
		v.Errorf("the screenshot is %v", size)
	}
	v.photograph("dropped")
}

func takesACharacter(v visitor) {
	folder := v.TempDir()
	check(v.T, writeFolder(folder, []file{
		{name: "quarry.hdc", data: must(os.ReadFile("maps/testdata/quarry-5e.hdc"))(v.T)},
		{name: "lancer.hdc", data: must(os.ReadFile("maps/testdata/lancer-6e.hdc"))(v.T)},
		{name: "mat.png", data: iconPNG(64)},
		{name: "notes.toml", data: []byte("name = 'Nobody'")},
		{name: "pit.toml", data: []byte(pit)},
	}))
	v.open(must(filepath.Glob(filepath.Join(folder, "*")))(v.T)...)
	v.sees("Pit")
	v.photograph("unused")
	v.press(kb.Escape, kb.Escape)
	v.shortcut("s")
	if cast := must(game.Open(v.downloaded("Pit.knockback"), nil))(v.T).Battle().Table().Characters; len(cast) != 2 {
		v.Errorf("there are %d characters, want the one named and the one chosen", len(cast))
	}
}

func sendsAScenario(v visitor) {
	v.press(kb.F10, kb.ArrowDown, kb.ArrowDown, kb.ArrowDown, kb.ArrowDown, kb.ArrowDown, kb.ArrowDown, kb.Enter)
	v.sees("Editing Pit")
	v.shortcut("s")
	v.downloaded("pit.toml")
	v.downloaded("image-*.png")
	v.until("the window has taken the files' names", func() bool { return v.ask(`files.sent.length`) == "0" })
	v.settle()
	v.photograph("sent")
}

const pit = `name = "Pit"
rules = "hero6"
map = {columns = 8, rows = 8, image = "mat.png"}
character = [{from = "quarry.hdc", at = "A1"}]
`

func logsAsOnTheDesktop(v visitor) {
	folder := v.TempDir()
	check(v.T, writeFolder(folder, []file{{name: "knockback.exe", data: must(installed())(v.T), runs: true}}))
	for _, battle := range []string{"loading-dock", "sky-race", "stampede"} {
		script := file{name: battle + ".txt", data: must(os.ReadFile("game/testdata/" + battle + ".txt"))(v.T)}
		check(v.T, writeFolder(folder, []file{script}))
		call := []string{"run", battle, script.name, "--seed=1", "--why"}
		if diff := cmp.Diff(output(v.T, folder, filepath.Join(folder, "knockback.exe"), call...), v.commandLine(script, call...)); diff != "" {
			v.Errorf("the logs of %s differ (-desktop +browser):\n%s", battle, diff)
		}
	}
}

func explainsAFullStore(v visitor) {
	must(chromedp.Call(v.tab, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: v.origin, QuotaSize: new(1.0)}))(v.T)
	// The window's words are only pixels, so the same failure is read from the command line.
	v.until("the store is said to be full", func() bool {
		said := v.commandLine(file{name: "nothing.txt"}, "run", "loading-dock", "--save=/.kept/full.knockback")
		return strings.Contains(said, "the browser has no more room for this page")
	})
	v.press(kb.Enter)
	v.photograph("full")
}
