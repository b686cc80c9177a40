package render

import (
	"image"
	"testing"

	"knockback/render/internal/ui"
	"knockback/rules/grid"
)

func TestTheMouseBuildsARoomAndEditsASheet(t *testing.T) {
	p := atWindow(t)
	b := p.play()
	var shop *workshop
	var before int
	p.look(func() { shop, before = b.workshop(), len(b.sitting.Table().Map.Sections) })
	p.until("the editor is drawn", func() bool { return shop.mat.W > 0 })
	moveTo := func(cell grid.Cell) {
		var at image.Point
		p.look(func() { at = b.mat.Position(cell) })
		p.moveTo(at)
	}

	p.xdotool("key", "2")
	p.until("the room tool is up", func() bool { return shop.editor.Tool() == "Room" })
	moveTo(grid.Cell{})
	p.xdotool("mousedown", "1")
	p.until("the drag begins", func() bool { return shop.drawing })
	moveTo(grid.Cell{Column: 2, Row: 2})
	p.xdotool("mouseup", "1")
	p.until("the room is built", func() bool { return len(shop.editor.Table().Map.Sections) > before })

	var sheet *form
	var name ui.Box
	p.look(func() {
		shop.open(shop.editor.Sheet("Ram"))
		sheet, _ = shop.window.top().(*form)
	})
	p.until("the sheet is drawn", func() bool { name = sheet.boxes["form/name"]; return name.W > 0 })
	p.click(&name)
	p.until("the name has the keyboard", func() bool { return sheet.field != nil })
	p.xdotool("type", "ewe")
	p.until("the name is replaced", func() bool { return sheet.field.Text() == "ewe" })
	p.xdotool("key", "Return")
	p.until("the sheet is accepted", func() bool {
		_, renamed := shop.editor.Table().Character("ewe")
		return renamed
	})
}
