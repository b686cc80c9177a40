// Package charsheet is the dialog in which a character is edited: their sheet in words at the left,
// and at the right the page of whichever line is open.
package charsheet

import (
	"cmp"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game/editor"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/form"
	"knockback/render/internal/shelf"
	"knockback/render/internal/shell"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
)

// A Dialog is an open sheet.
type Dialog struct {
	window *shell.Window
	editor *editor.Editor
	source *editor.Form
	sheet  *editor.Sheet
	done   func()

	entries *form.Entries
	paper   paper
	page    page
	shield  shield
	// refusal is why the last try to accept the sheet failed, if no value was at fault.
	refusal string
}

// Open shows a character's form as their sheet, and calls done after a change.
func Open(w *shell.Window, ed *editor.Editor, source *editor.Form, done func()) *Dialog {
	d := &Dialog{window: w, editor: ed, source: source, sheet: source.Sheet(), done: done}
	d.entries = form.NewEntries(w, func() []editor.Group { return groupsOf(d.sheet.Page()) })
	d.entries.KeepPicturesIn(ed)
	d.entries.Counter = func() paint.Counter { return counterOf(d.sheet) }
	d.paper = paper{sheet: d.sheet, entries: d.entries}
	d.page = page{sheet: d.sheet, entries: d.entries}
	w.Dialogs.Open(d)
	return d
}

// PointWith lets cells be shown on the map, where there is one in sight.
func (d *Dialog) PointWith(point func(editor.Entry)) { d.entries.PointWith(point) }

// settled is a click that first hands over whatever is being typed.
func settled(entries *form.Entries, act func()) func() {
	return func() {
		entries.Settle()
		act()
	}
}

// Unkept makes the dialog a dialog.Draft.
func (d *Dialog) Unkept() (title string, changed bool) {
	return d.source.Title, d.sheet.Changed() || d.entries.Unsettled()
}

func (d *Dialog) cancel() { d.window.Drafts.Dismiss(d) }

// accept makes the changes and closes the dialog, unless they are refused.
func (d *Dialog) accept() bool {
	d.entries.Settle()
	d.refusal = ""
	if err := d.source.Accept(); err != nil {
		if len(d.source.Problems()) == 0 {
			d.refusal = err.Error()
		}
		d.turnToFault()
		return false
	}
	d.window.Dialogs.Close()
	d.done()
	return true
}

func (d *Dialog) turnToFault() {
	for _, line := range d.sheet.Lines() {
		if line.Faulty {
			line.Open()
			return
		}
	}
}

func (d *Dialog) keep() {
	d.entries.Settle()
	if who, _ := d.sheet.Character(); d.accept() {
		shelf.KeepCharacter(d.window, d.editor.Game(), who.Name)
	}
}

func (d *Dialog) remove() {
	d.window.Dialogs.Close()
	d.window.Dialogs.Complain(d.source.Remove())
	d.done()
}

func (d *Dialog) Update(in *ui.Input, _ bool) {
	leaving := in.Pressed(ebiten.KeyEscape)
	switch {
	case (d.entries.Typing() || d.entries.Choosing()) && (leaving || in.Enter()):
		d.entries.Settle()
	case leaving:
		d.cancel()
	case in.Enter():
		d.accept()
	case in.Pressed(ebiten.KeyTab):
		d.entries.Tab(in.Way(), &d.page.scroll, d.page.body)
	case in.Shortcut("z") && !d.entries.Typing():
		d.sheet.Undo()
	default:
		d.entries.Type(in)
	}
}

func (d *Dialog) Draw(c ui.Canvas) {
	const widest, tallest, footHeight, margin = 1240, 800, 52, 14
	c.Dim()
	c.Add(ui.Zone{Box: c.Box, Click: d.entries.Settle})
	box := c.Box.Centred(min(widest, c.Box.W-20), min(tallest, c.Box.H-20))
	c.Sheet(box, paint.Panel)
	box = box.Inset(margin, 0)
	box.CutTop(margin)
	d.drawButtons(c, box.CutBottom(footHeight).Inset(0, 10))
	d.paper.draw(c, box.CutLeft(box.W*35/100))
	box.CutLeft(margin - 4)
	d.drawComplaint(c, &box)
	d.page.draw(c, box)
	d.entries.DrawPad(c)
	d.shield.draw(c, layout{d.sheet.Page().ID, len(d.sheet.Page().Tags), d.entries.Choosing()})
}

func (d *Dialog) drawComplaint(c ui.Canvas, room *ui.Box) {
	complaint := cmp.Or(form.Complaint(d.source.Problems()), d.refusal)
	if complaint == "" {
		return
	}
	words := func(c ui.Canvas, column *ui.Box) { c.Paragraph(ui.Label.In(paint.White), complaint, column) }
	measure := room.Inset(pageMargin, 0)
	widget.Card(c, room.CutBottom(widget.CardBox(c, &measure, words).H).Inset(pageMargin, 0), paint.DeepRed, words)
	room.CutBottom(widget.CardGap)
}

func (d *Dialog) drawButtons(c ui.Canvas, row ui.Box) {
	undo := widget.Button{Label: "Undo", Tip: ui.Tip{Text: "Take back the last change to this sheet."}}
	undo.Click = settled(d.entries, d.sheet.Undo)
	if _, changed := d.Unkept(); !changed {
		undo.Look = widget.Greyed
	}
	row.CutRight(pageMargin)
	widget.AtRight(c, &row, undo, widget.Button{Label: "Cancel", Click: d.cancel},
		widget.Button{Label: "OK", Look: widget.Primary, Click: func() { d.accept() }})
	if d.source.Remove == nil { // They are on no map, but in My characters already.
		return
	}
	tip := ui.Tip{Text: "As OK, and a copy goes in My characters, for any other scene."}
	widget.AtLeft(c, &row, widget.Button{Label: "Keep in My characters", Tip: tip, Click: d.keep},
		widget.Button{Label: "Remove from the map", Click: d.remove})
}
