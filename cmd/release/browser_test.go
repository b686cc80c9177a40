package main

import (
	"bytes"
	"fmt"
	"image/png"
	"os"
	"strconv"

	"knockback/game"
)

// A visitor is a player at the browser build.
type visitor struct {
	player
	page visit
}

func visitorAt(page visit) visitor { return visitor{player{page.desk, page}, page} }

// inAnyBrowser is one visit, since starting is the slow part. It ends with Pit open.
func (v visitor) inAnyBrowser() {
	v.take(step{"a scenario is dropped with its pictures", func() {
		v.page.load()
		v.page.drop(yardFiles(v.T)...)
		v.page.sees("Yard")
	}})
	v.take(v.everywhere()...)
	v.take(
		step{"a battle and a setting outlive a reload", v.continues},
		step{"two tabs lose nothing of each other's", v.usesTwoTabs},
		step{"a save is dropped and its picture downloaded", v.dropsASave},
		step{"a character that comes with a scenario joins it, unless the scenario has them", v.dropsACharacter},
		step{"a scenario is downloaded with its picture", v.sendsAScenario},
		step{"recorded battles give the same logs", func() { logsAlike(v.T, v.page.commandLine) }},
	)
}

func (v visitor) continues() {
	v.keeps(`"faces/post.png","sha256"`)
	v.keeps(`"faces/lurker.png","sha256"`)
	v.page.load()
	v.press("Return")
	v.page.sees("Yard")
	v.press("ctrl+s")
	v.hasTheAttack(v.page.downloaded("Yard.knockback"))
	for _, setting := range []string{"animate = true", "animate = false"} {
		v.menu("animation", "animation")
		v.keeps(setting)
		v.press("Escape")
	}
}

// usesTwoTabs has both go on from one autosave, and both keep a character of one name.
func (v visitor) usesTwoTabs() {
	v.command("gm place Post G1")
	second := visitorAt(visit{v.page.another(), v.desk, v.page.site})
	second.page.load()
	second.press("Return")
	second.page.sees("Yard")
	var made []string
	for i, in := range []visitor{v, second} {
		in.page.raise()
		in.settle() // The keyboard comes to a tab a little after it is raised.
		command, dex := fmt.Sprint("gm place Post G", 2+i), fmt.Sprint("dex = ", 41+i)
		in.command(command)
		in.menu("back")
		in.page.drop(file{name: "ember.toml", data: []byte("rules = 'hero5'\n[[character]]\nname = 'Ember'\n" + dex)})
		in.keeps(dex)
		made = append(made, command, dex)
	}
	second.page.visit("about:blank")
	v.page.raise()
	for _, text := range made {
		if !v.holds(text) {
			v.Error(text, "is lost")
		}
	}
}

func (v visitor) dropsASave() {
	folder, name := v.TempDir(), "friday night.knockback"
	check(v.T, must(game.Open("loading-dock", nil))(v.T).Saving()(folder+"/"+name))
	v.page.drop(file{name: name, data: read(v.T, os.DirFS(folder), name)})
	v.page.sees("Loading dock")
	v.press("F12")
	picture := must(os.ReadFile(v.page.downloaded("knockback-*.png")))(v.T)
	if got := must(png.DecodeConfig(bytes.NewReader(picture)))(v.T).Width; strconv.Itoa(got) != v.page.ask("innerWidth") {
		v.Errorf("the screenshot is %d pixels wide", got)
	}
}

const pit = `name = "Pit"
rules = "hero6"
map = {columns = 8, rows = 8, image = "mat.png"}
character = [{from = "quarry.hdc", at = "A1"}]
`

func (v visitor) dropsACharacter() {
	samples := os.DirFS("maps/testdata")
	v.page.drop(
		file{name: "lancer.hdc", data: read(v.T, samples, "lancer-6e.hdc")},
		file{name: "mat.png", data: iconPNG(64)},
		file{name: "notes.toml", data: []byte("name = 'Nobody'")},
		file{name: "pit.toml", data: []byte(pit)},
		file{name: "quarry.hdc", data: read(v.T, samples, "quarry-5e.hdc")},
	)
	v.page.sees("Pit")
	v.press("Escape", "Escape", "ctrl+s")
	if cast := must(game.Open(v.page.downloaded("Pit.knockback"), nil))(v.T).Battle().Table().Characters; len(cast) != 2 {
		v.Errorf("there are %d characters, want the one named and the one dropped", len(cast))
	}
}

func (v visitor) sendsAScenario() {
	v.menu("edit")
	v.page.sees("Editing Pit")
	v.press("ctrl+s")
	v.page.downloaded("pit.toml")
	v.page.downloaded("image-*.png")
	v.until("the window has taken the files' names", func() bool { return v.page.ask(`files.sent.length`) == "0" })
	v.press("Escape")
}
