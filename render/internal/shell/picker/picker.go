// Package picker is the dialog in which a file is chosen to open or to save.
package picker

import (
	"path/filepath"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
)

// A Request says what is to be picked.
type Request struct {
	Title, Folder string
	Extensions    []string
	// Tickable, if it is set, says which files may be picked together, to be the storeys of one building.
	Tickable func(path string) bool
	// Leave takes the dialog off the window, and comes before Picked.
	Leave  func()
	Picked func(paths []string)
}

type picker struct {
	*game.Picker
	request Request
	saving  bool
	places  []game.PickerEntry

	ticked []string
	// ctrl says that a click would tick.
	ctrl bool

	field *ui.Field
	// name is what the field held at the last tick.
	name string
	// replaces is what the file that is in the way would be kept as.
	replaces string
	lit      int
	reveal   bool
	clicked  time.Time
	scroll   ui.Scroll
}

const rowHeight = 26

// ToOpen makes the dialog for a file to read.
func ToOpen(r Request) ui.Layer { return newPicker(r, false) }

// ToSave makes the dialog for a file to write. If one is in the way, a copy is kept before it is picked.
func ToSave(r Request, name string) ui.Layer {
	p := newPicker(r, true)
	p.setName(name)
	return p
}

func newPicker(r Request, saving bool) *picker {
	return &picker{
		Picker: game.NewPicker(r.Folder, r.Extensions, saving), request: r, saving: saving,
		places: game.UsualFolders(), field: ui.NewField("Type a name or a path"), lit: -1,
	}
}

func (p *picker) setName(name string) {
	p.field.SetText(name)
	p.field.SelectAll()
	p.name, p.replaces = name, p.Replaces(name)
}

func (p *picker) enter(folder string) {
	p.Enter(folder)
	p.entered()
}

func (p *picker) goUp() { p.enter(filepath.Dir(p.Folder)) }

func (p *picker) entered() {
	p.lit, p.scroll.Offset, p.ticked = -1, 0, nil
	if p.saving {
		p.setName(p.name)
	} else {
		p.setName("")
	}
}

func (p *picker) light(index int) {
	p.lit, p.ticked = index, nil
	if !p.Entries[index].Folder {
		p.setName(p.Entries[index].Name)
	}
}

func (p *picker) accept() {
	if len(p.ticked) > 0 {
		p.finish(p.ticked)
		return
	}
	if p.lit >= 0 && p.Entries[p.lit].Folder {
		p.enter(p.Entries[p.lit].Path)
		return
	}
	path := p.Choose(p.name)
	if path == "" {
		if p.Trouble == "" {
			p.name = ""
			p.entered()
		}
		return
	}
	if p.saving {
		if _, err := game.KeepOld(path); err != nil {
			p.Trouble = err.Error()
			return
		}
	}
	p.finish([]string{path})
}

func (p *picker) finish(paths []string) {
	p.request.Leave()
	p.request.Picked(paths)
}

func (p *picker) Update(in *ui.Input, _ bool) {
	p.field.Edit(in)
	p.ctrl = in.Ctrl || in.Shift
	if typed := p.field.Text(); typed != p.name {
		p.name, p.replaces = typed, p.Replaces(typed)
		p.lit, p.Trouble, p.ticked = -1, "", nil
	}
	switch way := in.Axis(ebiten.KeyArrowUp, ebiten.KeyArrowDown); {
	case in.Alt && way < 0:
		p.goUp()
	case way != 0 && len(p.Entries) > 0:
		p.light(min(max(p.lit+way, 0), len(p.Entries)-1))
		p.reveal = true
	case in.Enter():
		p.accept()
	case in.Pressed(ebiten.KeyEscape):
		p.request.Leave()
	}
}

func (p *picker) Draw(c ui.Canvas) {
	c.Dim()
	box := c.Box.Centred(min(760, c.Box.W-40), min(560, c.Box.H-2*widget.FrameMargin))
	c.Add(ui.Zone{Box: c.Box})
	box = widget.Frame(c, box, p.request.Title).Inset(20, 0)
	p.drawButtons(c, box.CutBottom(62).Inset(0, 14))
	p.drawName(c, box.CutBottom(32))
	box.CutBottom(10)

	places := box.CutLeft(130)
	for _, place := range p.places[:min(len(p.places), places.H/34)] {
		button := widget.Button{Label: place.Name, Tip: ui.Tip{Text: place.Path}, Click: func() { p.enter(place.Path) }}
		if place.Path == p.Folder {
			button.Look = widget.Chosen
		}
		button.Draw(c, places.CutTop(30))
		places.CutTop(4)
	}
	box.CutLeft(12)
	head := box.CutTop(30)
	up := widget.Button{Label: "↑ Up", Tip: ui.Tip{Text: "The folder that holds this one: Alt-Up"}, Click: p.goUp}
	up.Draw(c, head.CutLeft(52))
	c.Text(ui.Body, c.End(ui.Body, p.Folder, head.W-20), head.Inset(10, 0))
	box.CutTop(4)
	p.drawEntries(c, box)
}

func (p *picker) drawName(c ui.Canvas, row ui.Box) {
	c.Text(ui.Label.Right(), "Name", row.CutLeft(142).Inset(12, 0))
	c.Fill(row, 6, paint.Backdrop)
	c.Outline(row, 6, 1, paint.Accent)
	p.field.Draw(c, row.Inset(8, 0))
}

func (p *picker) drawButtons(c ui.Canvas, row ui.Box) {
	verb, note, style := "Open", p.Trouble, ui.Small.In(paint.Red)
	if p.replaces != "" {
		verb = "Replace"
	} else if p.saving {
		verb = "Save"
	}
	if p.replaces != "" && note == "" {
		note = "There is a file of that name. It will be kept as “" + p.replaces + "”."
		style = ui.Small.In(paint.Accent)
	}
	if note == "" {
		note, style = p.aboutTicks(), ui.Small
	}
	widget.AtRight(c, &row, widget.Button{Label: "Cancel", Click: p.request.Leave},
		widget.Button{Label: verb, Look: widget.Primary, Click: p.accept})
	c.Block(style, note, row.Inset(0, -12))
}

func (p *picker) drawEntries(c ui.Canvas, box ui.Box) {
	c.Fill(box, 6, paint.Backdrop)
	box = box.Inset(0, 4)
	if len(p.Entries) == 0 {
		c.Text(ui.Small.Centred(), "Nothing of that kind is in this folder.", box)
	}
	if p.reveal {
		p.reveal = false
		p.scroll.Offset = max(min(p.scroll.Offset, p.lit*rowHeight), (p.lit+1)*rowHeight-box.H, 0)
	}
	p.scroll.Draw(c, box, len(p.Entries)*rowHeight, func(c ui.Canvas, column *ui.Box) {
		for i := range p.Entries {
			if row := column.CutTop(rowHeight); c.Shows(row) {
				p.drawEntry(c, i, row)
			}
		}
	})
}

func (p *picker) drawEntry(c ui.Canvas, index int, row ui.Box) {
	entry, name, lesser, folder := p.Entries[index], ui.Body, paint.Dim, paint.Accent
	if index == p.lit {
		c.Fill(row, ui.ButtonRadius, paint.Cream)
		name, lesser, folder = name.In(paint.Ink), paint.Slate, paint.Ink
	} else if c.Hovered(row) {
		c.Fill(row, ui.ButtonRadius, paint.Card)
	}
	var tip ui.Tip
	if c.Width(name, entry.Name) > row.W-154 {
		tip.Text = entry.Name
	}
	c.Add(ui.Zone{Box: row, Tip: tip, Click: func() {
		if (p.ctrl || len(p.ticked) > 0) && p.tickable(entry) {
			p.tickWithLit(entry)
			return
		}
		twice := index == p.lit && time.Since(p.clicked) < ui.TwoClicks
		p.light(index)
		p.clicked = time.Now()
		if twice {
			p.accept()
		}
	}})
	if icon := row.CutLeft(30).Centred(16, 12); entry.Folder {
		c.Fill(icon, 2, folder)
		c.Fill(ui.Box{X: icon.X, Y: icon.Y - 2, W: 7, H: 4}, 1, folder)
	} else {
		p.drawFile(c, entry, icon, lesser)
		changed := entry.Changed.Local().Format("2 Jan 2006, 15:04")
		c.Text(ui.Small.In(lesser).Right(), changed, row.CutRight(124).Inset(6, 0))
	}
	c.Fitted(name, entry.Name, row)
}
