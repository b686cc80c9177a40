package extra

import (
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/fog"
	"knockback/render/internal/panel"
	"knockback/render/internal/panel/tools"
	"knockback/render/internal/stage"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
	"knockback/rules/command"
	"knockback/rules/grid"
)

// A fogBrush covers and uncovers the map by hand.
type fogBrush struct {
	tool
	stroke int
	// While dragging, the box runs between two cells.
	dragging bool
	from, to grid.Cell
	grip     stage.Grip
}

// fogStrokes are what a drag may do.
var fogStrokes = []struct {
	label, help string
	verb        command.Verb
}{
	{"Uncover", "Drag a box to show it to the players, whatever is in the way.", "gm fog uncover"},
	{"Cover", "Drag a box to keep it from the players, even in plain sight.", "gm fog cover"},
	{"By sight", "Drag a box to leave it to what their characters can see.", "gm fog reset"},
}

func newFogBrush(h *Host) *fogBrush {
	fog.Lay(h.Stage)
	return &fogBrush{tool: tool{Host: h}}
}

func (f *fogBrush) foggy() bool { return f.Sitting.Table().Map.Fog != nil }

const fogHelp = "The players see only what their characters can, and remember the ground."

func (f *fogBrush) items() []ui.Item {
	if f.Lesson {
		return nil
	}
	const toggle command.Verb = "gm fog"
	turn := func(word string) func() {
		return f.Private(func() { f.give(toggle, word) })
	}
	if !f.foggy() {
		return []ui.Item{{Label: "FOG"}, {Label: "Fog in this battle", Help: fogHelp, Take: turn("on")}}
	}
	return []ui.Item{
		{Label: "FOG"},
		{Label: "Fog in this battle", Help: fogHelp, Ticked: true, Take: turn("off")},
		{Label: "Cover and uncover by hand", Take: func() { f.take(true) }},
	}
}

func (f *fogBrush) give(verb command.Verb, word string) {
	f.Sitting.Do(command.New(verb, "", command.Word(word)).String())
}

func (f *fogBrush) rail() []tools.Button {
	if !f.foggy() {
		return nil
	}
	tip := ui.Tip{Title: "Fog", Text: "Cover and uncover the map by hand."}
	return []tools.Button{{Icon: "fog", Tip: tip, On: f.inHand, Click: func(ui.Box) { f.take(!f.inHand) }}}
}

func (f *fogBrush) take(inHand bool) {
	f.hold(inHand)
	f.dragging = false
}

func (f *fogBrush) keys(in *ui.Input) (used bool) {
	if !f.inHand || !in.Pressed(ebiten.KeyEscape) && !in.Enter() {
		return false
	}
	f.take(f.dragging)
	return true
}

func (f *fogBrush) mouse(in *ui.Input, overMap bool) (used bool) {
	view := f.Stage
	if f.inHand = f.held() && f.foggy(); !f.inHand {
		return false
	}
	f.to = f.cellAt(in.Pixel)
	switch {
	case !overMap:
	case in.Left.Pressed:
		f.dragging, f.from = true, f.to
	case in.Right.Pressed:
		f.dragging = false
		f.grip.Take(in, &in.Right)
	case in.Middle.Pressed:
		f.grip.Take(in, &in.Middle)
	case in.Wheel != 0:
		view.Wheel(in)
	}
	f.grip.Pull(in, view)
	if f.dragging && !in.Left.Held {
		f.dragging = false
		f.paint(f.box())
	}
	return true
}

// cellAt is the nearest cell of the map, so that a drag may run over its edge.
func (f *fogBrush) cellAt(pixel image.Point) grid.Cell {
	g := f.Sitting.Table().Map.Grid
	c := g.CellAt(f.Stage.Inches(pixel))
	return grid.Cell{Column: max(0, min(c.Column, g.Columns-1)), Row: max(0, min(c.Row, g.Rows-1))}
}

func (f *fogBrush) box() (first, last grid.Cell) {
	a, b := f.from, f.to
	return grid.Cell{Column: min(a.Column, b.Column), Row: min(a.Row, b.Row)},
		grid.Cell{Column: max(a.Column, b.Column), Row: max(a.Row, b.Row)}
}

func (f *fogBrush) paint(first, last grid.Cell) {
	region := first.String() + ":" + last.String()
	if f.storeyed() {
		region += fmt.Sprint("@", f.Stage.Storey())
	}
	f.give(fogStrokes[f.stroke].verb, region)
}

func (f *fogBrush) storeyed() bool { return len(f.Sitting.Table().Map.Storeys) > 0 }

func (f *fogBrush) hint() string {
	if !f.inHand {
		return ""
	}
	return fogStrokes[f.stroke].help
}

func (f *fogBrush) draw(c ui.Canvas, floor *panel.Floor) {
	const width, margin = 250, 12
	if !f.inHand {
		return
	}
	if f.dragging {
		first, last := f.box()
		t := f.Stage.Tracing(c)
		outlineBox(t, t.Centre(first).Off(-t.Zoom/2, -t.Zoom/2), t.Centre(last).Off(t.Zoom/2, t.Zoom/2), paint.Accent)
	}
	card := new(f.Room()).CutRight(width)
	card.H = c.Height(width-2*margin, f.drawChoices) + 2*margin
	floor.Take(card)
	c.Float(card, paint.Panel)
	f.drawChoices(c, new(card.Inset(margin, margin)))
}

func (f *fogBrush) drawChoices(c ui.Canvas, column *ui.Box) {
	var strokes []widget.Button
	for i, stroke := range fogStrokes {
		button := widget.Button{Label: stroke.label, Click: func() { f.stroke = i }}
		if i == f.stroke {
			button.Look = widget.Chosen
		}
		strokes = append(strokes, button)
	}
	c.Text(ui.Caption, "FOG", column.CutTop(18))
	widget.Buttons(c, column.CutTop(28), strokes...)
	column.CutTop(6)
	g := f.Sitting.Table().Map.Grid
	whole := "The whole map"
	if f.storeyed() {
		whole = "All of this storey"
	}
	widget.Buttons(c, column.CutTop(28),
		widget.Button{Label: whole, Click: func() { f.paint(grid.Cell{}, g.Cell(g.Count()-1)) }},
		widget.Button{Label: "Done", Look: widget.Primary, Tip: ui.Tip{Text: "Esc"}, Click: func() { f.take(false) }},
	)
}
