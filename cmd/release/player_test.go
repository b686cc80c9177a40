package main

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/google/go-cmp/cmp"

	"knockback/game"
)

// A player sits at a desk, where some build has testdata/yard.toml open. They know nothing of
// the layout: they find counters by their colours, and the items of menus by typing their names.
type player struct {
	*desk
	build
}

// A build is the program as it runs on one system.
type build interface {
	// settle waits until it has taken all that was pressed or typed.
	settle()
	// holds reports whether an autosave, a setting or a kept character has some text.
	holds(text string) bool
}

const (
	yardWindow    = "^Yard .* Knockback"
	playersWindow = "Players.*screen"
)

var post, lurker = color.RGBA{0xff, 0, 0xff, 0xff}, color.RGBA{0, 0xff, 0xff, 0xff}

func plain(c color.Color) []byte {
	var data bytes.Buffer
	_ = png.Encode(&data, image.NewPaletted(image.Rect(0, 0, 8, 8), color.Palette{c})) // Memory takes any picture.
	return data.Bytes()
}

func yardFiles(t *testing.T) []file {
	return []file{
		{name: "faces/post.png", data: plain(post)}, {name: "faces/lurker.png", data: plain(lurker)},
		{name: "yard.toml", data: read(t, os.DirFS("cmd/release/testdata"), "yard.toml")},
	}
}

// yardIn writes the scenario in a folder, and gives its path.
func yardIn(t *testing.T, folder string) string {
	t.Helper()
	check(t, writeFolder(folder, yardFiles(t)))
	return filepath.Join(folder, "yard.toml")
}

// A counter is where one is on the screen. It has no width if it is not there.
type counter struct{ x, y, width int }

// find takes the longest line of a colour for the middle of a counter.
func (p player) find(c color.RGBA) (found counter) {
	const shortest = 12
	screen := p.picture()
	for y := range deskHeight {
		width := 0
		for x := range deskWidth {
			if width++; !resembles(screen.RGBAAt(x, y), c) {
				width = 0
			}
			if width > max(found.width, shortest) {
				found = counter{x - width/2, y + width/4, width} // A square counter is at its widest well above its middle.
			}
		}
	}
	return found
}

// resembles allows for a counter that is faded, as a hidden one is.
func resembles(seen, pure color.RGBA) bool {
	least, most := int(min(seen.R, seen.G, seen.B)), int(max(seen.R, seen.G, seen.B))
	fits := func(has, want uint8) bool { return (int(has) > most-25) == (want > 0) }
	return most-least > 90 && fits(seen.R, pure.R) && fits(seen.G, pure.G) && fits(seen.B, pure.B)
}

// postIs waits until Post is in sight and as described.
func (p player) postIs(what string, so func(counter) bool) (at counter) {
	p.Helper()
	p.until("Post is "+what, func() bool {
		at = p.find(post)
		return at.width > 0 && so(at)
	})
	return at
}

// still waits for the map to come to rest, and finds Post.
func (p player) still() counter {
	p.Helper()
	return p.postIs("still", func(at counter) bool {
		p.settle()
		return p.find(post) == at
	})
}

// fit shows the whole map, with the mouse out of the way.
func (p player) fit() counter {
	p.Helper()
	p.xdotool("mousemove", "10", strconv.Itoa(deskHeight/2))
	p.press("f")
	return p.still()
}

func (p player) press(keys ...string) {
	p.Helper()
	for _, key := range keys {
		p.xdotool("key", key)
		p.settle()
	}
}

// write types in a box or a menu.
func (p player) write(text string) {
	p.Helper()
	p.xdotool("type", text)
	p.settle()
}

func (p player) enter(line string) {
	p.Helper()
	p.write(line)
	p.press("Return")
}

// menu takes an item of the main menu, and then of each menu that follows.
func (p player) menu(names ...string) {
	p.Helper()
	p.press("F10")
	for _, name := range names {
		p.enter(name)
	}
}

// command gives one in the console, and waits until it is in the autosave.
func (p player) command(line string) {
	p.Helper()
	p.press("slash")
	p.enter(line)
	p.keeps(line)
	p.press("Escape")
}

func (p player) keeps(text string) {
	p.Helper()
	p.until(text+" is kept", func() bool { return p.holds(text) })
}

func (p player) pointAt(c counter) {
	p.Helper()
	p.xdotool("mousemove", strconv.Itoa(c.x), strconv.Itoa(c.y))
	p.settle()
}

// everywhere is what is tried in each build that has a window. It leaves the keyboard French, and Post attacked.
func (p player) everywhere() []step {
	return []step{
		{"a menu changes a setting", p.stopsAnimation},
		{"the wheel zooms", p.turnsTheWheel},
		{"a French keyboard pans, types and undoes", p.typesInFrench},
		{"the players have a window with no secrets", p.showsThePlayers},
		{"a click attacks", p.attacks},
	}
}

func (p player) stopsAnimation() {
	p.face(yardWindow)
	p.still()
	p.menu("animation", "animation")
	p.keeps("animate = false")
	p.press("Escape")
}

func (p player) turnsTheWheel() {
	const up, down = "4", "5"
	whole := p.fit()
	p.pointAt(whole)
	p.xdotool("click", up, "click", up)
	p.postIs("larger", func(at counter) bool { return at.width > whole.width*10/9 })
	near := p.still()
	p.xdotool("click", down, "click", down)
	p.postIs("smaller", func(at counter) bool { return at.width < near.width*9/10 })
}

func (p player) typesInFrench() {
	// X numbers keys by their places. This is an American W, and a French Z.
	const z = "25"
	output(p.T, "", "setxkbmap", "fr")
	whole := p.fit()
	p.postIs("panned down", func(at counter) bool {
		p.xdotool("key", "--delay", "100", z)
		p.settle()
		return p.find(post).y > at.y
	})
	p.fit()
	p.command("gm place Post F4")
	p.postIs("moved", func(at counter) bool { return at.x > whole.x+whole.width })
	p.press("ctrl+" + z)
	p.postIs("back", func(at counter) bool { return at.x < whole.x+whole.width })
}

func (p player) showsThePlayers() {
	p.until("the GM sees Lurker", func() bool { return p.find(lurker).width > 0 })
	p.menu("players")
	p.write("open")
	p.xdotool("key", "Return") // The new window may take the keyboard, so there is no settling after this.
	p.face(playersWindow)
	p.until("the players see Post and not Lurker", func() bool {
		p.xdotool("windowsize", p.window(playersWindow), "100%", "100%")
		p.xdotool("windowmove", p.window(playersWindow), "0", "0")
		return p.find(post).width > 0 && p.find(lurker).width == 0
	})
	p.face(yardWindow)
	p.menu("players", "close")
	p.until("it is closed", func() bool { return p.window(playersWindow) == "" })
	p.face(yardWindow)
}

func (p player) attacks() {
	p.pointAt(p.fit())
	p.xdotool("click", "1")
	p.keeps("attack Ram Post")
}

// hasTheAttack checks a save against the same attack, made with no window.
func (p player) hasTheAttack(path string) {
	p.Helper()
	saved, plainly := must(game.Open(path, nil))(p.T), must(game.Open(yardIn(p.T, p.TempDir()), nil))(p.T)
	must(plainly.Do("attack Ram Post with=Cannon"))(p.T)
	if diff := cmp.Diff(plainly.Log(true), saved.Log(true)); diff != "" {
		p.Errorf("the logs differ (-here +saved):\n%s", diff)
	}
	if !bytes.Equal(saved.Picture("faces/post.png"), plain(post)) {
		p.Error("the portrait has not come through")
	}
}
