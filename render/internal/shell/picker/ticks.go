package picker

import (
	"fmt"
	"image"
	"image/color"
	"slices"

	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
)

func (p *picker) tickable(entry game.PickerEntry) bool {
	return p.request.Tickable != nil && !entry.Folder && p.request.Tickable(entry.Path)
}

func (p *picker) tick(entry game.PickerEntry) {
	if i := slices.Index(p.ticked, entry.Path); i >= 0 {
		p.ticked = slices.Delete(p.ticked, i, i+1)
	} else {
		p.ticked = append(p.ticked, entry.Path)
	}
	p.lit, p.Trouble = -1, ""
	p.setName("")
}

// tickWithLit counts the file that was clicked before in, as other programs do with Ctrl.
func (p *picker) tickWithLit(entry game.PickerEntry) {
	if len(p.ticked) == 0 && p.lit >= 0 && p.Entries[p.lit] != entry && p.tickable(p.Entries[p.lit]) {
		p.tick(p.Entries[p.lit])
	}
	p.tick(entry)
}

func (p *picker) aboutTicks() string {
	switch {
	case len(p.ticked) > 1:
		return fmt.Sprintf("%d files are ticked. Their names say which storey is which.", len(p.ticked))
	case slices.ContainsFunc(p.Entries, p.tickable):
		return "Tick several maps of one size to make them the storeys of a building."
	}
	return ""
}

// drawFile draws a file's icon, or the box in which it is ticked.
func (p *picker) drawFile(c ui.Canvas, entry game.PickerEntry, icon ui.Box, colour color.NRGBA) {
	if !p.tickable(entry) {
		c.Outline(icon.Centred(11, 14), 2, 1, colour)
		return
	}
	box := icon.Centred(16, 16)
	c.Add(ui.Zone{Box: icon.Centred(30, rowHeight), Click: func() { p.tick(entry) }})
	c.Outline(box, 3, 1.5, colour)
	if slices.Contains(p.ticked, entry.Path) {
		c.Fill(box, 3, paint.Accent)
		c.Stroke(2, paint.Ink, image.Pt(box.X+4, box.Y+8), image.Pt(box.X+7, box.Y+12), image.Pt(box.X+12, box.Y+4))
	}
}
