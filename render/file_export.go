package render

import (
	"bytes"
	"image"
	"image/png"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
	"knockback/render/internal/stage"
)

func (b *battle) openExports() {
	w := b.window
	w.openMenu(b.layout.menuButton, []item{
		{label: "EXPORT"},
		{label: "The log as text…", take: func() { b.exportLog(false) }},
		{label: "The log with its dice and arithmetic…", take: func() { b.exportLog(true) }},
		{label: "The map as a PNG picture…", help: "The whole map as it stands, with the counters.", take: b.exportMap},
		{label: "A screenshot", detail: "F12", take: func() { w.photograph = true }},
	})
}

func (b *battle) exportLog(why bool) {
	b.window.pickSave("Export the log", game.FileName(b.shown.Name)+" log.txt", func(path string) {
		text := b.sitting.Game().Log(why) + "\n"
		b.window.export(path, func() ([]byte, error) { return []byte(text), nil })
	})
}

func (b *battle) exportMap() {
	b.window.pickSave("Export the map", game.FileName(b.shown.Name)+" map.png", func(path string) {
		const pixelsPerInch, longestSide = 70, 4000
		table := b.sitting.Table()
		size := table.Map.Grid.Size()
		scale := min(pixelsPerInch, longestSide/max(size.X, size.Y))
		drawn := stage.Thumbnail(table, b.album(), int(size.X*scale), int(size.Y*scale))
		defer drawn.Deallocate()
		b.window.export(path, asPNG(drawn))
	})
}

// asPNG takes an image's pixels now, and gives the slow work of encoding them.
func asPNG(drawn *ebiten.Image) func() ([]byte, error) {
	picture := image.NewRGBA(drawn.Bounds())
	drawn.ReadPixels(picture.Pix)
	return func() ([]byte, error) {
		var file bytes.Buffer
		err := png.Encode(&file, picture)
		return file.Bytes(), err
	}
}

func (w *window) export(path string, encode func() ([]byte, error)) {
	w.inBackground(func() func() {
		data, err := encode()
		if err == nil {
			err = game.WriteFile(path, data)
		}
		if err != nil {
			return func() { w.open(newMessage(w, "That was not saved", err.Error()+".")) }
		}
		return func() { w.say(savedAs(path)) }
	})
}
